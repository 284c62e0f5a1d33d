// The files of the JavaScript adapter, by name. The build inlines them as text.
import browser from './browser.cjs';
import calls from './calls.cjs';
import channel from './channel.cjs';
import codeFile from './code-file.cjs';
import compile from './compile.cjs';
import data from './data.cjs';
import doubts from './doubts.cjs';
import edits from './edits.cjs';
import errors from './errors.cjs';
import files from './files.cjs';
import find from './find.cjs';
import glueUses from './glue-uses.cjs';
import glue from './glue.cjs';
import guards from './guards.cjs';
import interruptions from './interruptions.cjs';
import loader from './loader.cjs';
import main from './main.cjs';
import moduleSyntax from './module-syntax.cjs';
import names from './names.cjs';
import packages from './packages.cjs';
import page from './page.cjs';
import random from './random.cjs';
import rewrite from './rewrite.cjs';
import scopes from './scopes.cjs';
import standIns from './stand-ins.cjs';
import statements from './statements.cjs';
import targets from './targets.cjs';
import terminal from './terminal.cjs';
import time from './time.cjs';
import timers from './timers.cjs';
import tokens from './tokens.cjs';

export const ADAPTER_SOURCES: Readonly<Record<string, string>> = {
  'browser.cjs': browser,
  'calls.cjs': calls,
  'channel.cjs': channel,
  'code-file.cjs': codeFile,
  'compile.cjs': compile,
  'data.cjs': data,
  'doubts.cjs': doubts,
  'edits.cjs': edits,
  'errors.cjs': errors,
  'files.cjs': files,
  'find.cjs': find,
  'glue-uses.cjs': glueUses,
  'glue.cjs': glue,
  'guards.cjs': guards,
  'interruptions.cjs': interruptions,
  'loader.cjs': loader,
  'main.cjs': main,
  'module-syntax.cjs': moduleSyntax,
  'names.cjs': names,
  'packages.cjs': packages,
  'page.cjs': page,
  'random.cjs': random,
  'rewrite.cjs': rewrite,
  'scopes.cjs': scopes,
  'stand-ins.cjs': standIns,
  'statements.cjs': statements,
  'targets.cjs': targets,
  'terminal.cjs': terminal,
  'time.cjs': time,
  'timers.cjs': timers,
  'tokens.cjs': tokens,
};
