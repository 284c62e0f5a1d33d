// The JavaScript launcher. It runs a whole program, as grader/run/programs/launcher.ts describes. Its
// arguments are the program's main file, the student's folder, and a folder for its own use.
const { realpathSync, renameSync, writeFileSync } = require('node:fs');
const { createRequire } = require('node:module');
const { basename, join, sep } = require('node:path');
const { inspect } = require('node:util');
const { translate } = require('../compile.cjs');
const { Loader, readSource } = require('../loader.cjs');
const { InvalidSource, oneLine, placeOf, studentPaths } = require('../messages.cjs');
const { installRandom, seed } = require('../random.cjs');
const time = require('../time.cjs');
const { installDialogs, packages } = require('./packages.cjs');
const { announce, end, installStreams, keyboard } = require('./streams.cjs');

/** After this many, a program that is listening gets a line, since its timers may never stop. */
const MAX_TIMERS_BEFORE_INPUT = 2_000;
/** Reading the clock moves it on, which ends a loop that sleeps by watching it. */
const MS_PER_READING = 1;
const BROWSER_NAME = /^(document|window|localStorage|navigator|\$|jQuery)(?= is not defined$)/;
const MISSING_MODULE = /(?<=^Cannot find module ')[^']+/;

const realSetImmediate = setImmediate;
let timersRun = 0;

/** Gives undefined if the program is over. */
function nextStep() {
  const hasTimer = [...time.waiting].some((timer) => timer.keepsAlive);
  if (keyboard.isListenedTo && (!hasTimer || timersRun >= MAX_TIMERS_BEFORE_INPUT)) {
    timersRun = 0;
    return () => keyboard.typeLine();
  }
  timersRun++;
  return hasTimer ? time.runNextTimer : undefined;
}

/** Whenever Node has nothing left to do, a timer runs, a line is typed, or the program ends. */
function installEventLoop() {
  const start = Date.now();
  let readings = 0;
  function elapsed() {
    readings++;
    return time.msSkippedByTimers() + readings * MS_PER_READING;
  }
  time.installClocks(() => start + Math.floor(elapsed()), elapsed);
  time.installTimers();
  process.on('beforeExit', () => {
    const step = nextStep();
    // This revives the event loop, so there will be another `beforeExit`.
    if (step) realSetImmediate(step);
  });
}

/** Gives the event with which an uncaught error ends the run, and its text. */
function explain(error) {
  if (!(error instanceof Error)) return ['crashed', `threw ${inspect(error)}`];
  if (error instanceof InvalidSource) {
    const place = error.line ? `${error.fileName}, line ${error.line}` : error.fileName;
    return ['invalid', `It does not compile: SyntaxError: ${error.reason} (${place})`];
  }
  const message = String(error.message);
  const [missing] = MISSING_MODULE.exec(message) ?? [];
  if (missing) return ['unrunnable', `It needs ${missing}, which the grader does not have.`];
  const [name] = BROWSER_NAME.exec(message) ?? [];
  if (name) return ['unrunnable', `It uses ${name}, so it needs a web page and not a console.`];
  return ['crashed', `threw ${error.name}: ${message}`];
}

function report(error, root) {
  const [event, text] = explain(error);
  const place = event === 'crashed' ? placeOf(error) : undefined;
  const where = place ? ` (${basename(place.path)}, line ${place.line})` : '';
  end(event, oneLine(text.replaceAll(root + sep, '')) + where);
}

/** `root` is the student's folder, whose path is left out of messages. */
function reportFailures(root) {
  // A program may have handlers of its own, and then it goes on.
  const isHandled = (event) => process.listenerCount(event) > 1;
  process.on('uncaughtException', (error) => {
    if (!isHandled('uncaughtException')) report(error, root);
  });
  process.on('unhandledRejection', (error) => {
    if (!isHandled('unhandledRejection')) throw error;
  });
}

/** An ES module is told by its syntax, since a package.json may not have been handed in. */
function translateStrictly(source, path) {
  const program = translate(source, path);
  const isModule = program.isAsync || path.endsWith('.mjs');
  return isModule ? translate(source, path, { sourceType: 'module' }) : program;
}

/** Loads a program as strictly as Node would. */
class ProgramLoader extends Loader {
  constructor(main, work) {
    super({ main }, packages);
    this.work = work;
  }

  /** The program is started for every game, so the first start saves its work for the rest. */
  translate(source, path) {
    const savedPath = join(this.work, `${basename(path)}.translated`);
    const saved = JSON.parse(readSource(savedPath) ?? '{}');
    if (saved.source === source) return saved.program;
    const program = translateStrictly(source, path);
    // The grader may end the process at any moment, and must not leave half a file.
    const partialPath = `${savedPath}.${process.pid}`;
    writeFileSync(partialPath, JSON.stringify({ source, program }));
    renameSync(partialPath, savedPath);
    return program;
  }

  run(file) {
    studentPaths.add(file.path);
    if (file.path === this.candidate.main) {
      file.module.parent = null;
      this.mainModule = file.module;
    }
    super.run(file);
  }

  locate(specifier, from) {
    return createRequire(from).resolve(specifier);
  }

  checkImport(file, { specifier, pairs }, namespace) {
    for (const [name] of pairs) {
      if (name === '*' || name in namespace) continue;
      throw new InvalidSource(`The module '${specifier}' has no export named '${name}'`, file.path);
    }
  }
}

const [main, root, work] = process.argv.slice(2).map((path) => realpathSync(path));
process.argv = [process.execPath, main];
process.execArgv = [];

installStreams();
installDialogs();
installEventLoop();
installRandom();
seed(Number(process.env.GRIDRULES_SEED ?? 0));
reportFailures(root);

announce({ event: 'started' });
// A failure is left uncaught, like any other in the program.
new ProgramLoader(main, work).load(main);
