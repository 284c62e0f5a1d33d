// JavaScript runs on the same Node as the grader. The adapter compiles the student's code itself.
import { existsSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { writeTree } from '../files.js';
import {
  adapterFiles,
  type LanguageOptions,
  type Prepare,
  type SetUpLanguage,
} from './language.js';

/** A process can take twice its heap. With the grader, this fits a container of 768 MB. */
const MAX_MEGABYTES = 256;

/** The command that runs a script of ours, and the student's code within it. */
function nodeCommand(...args: string[]): string[] {
  return [process.execPath, `--max-old-space-size=${MAX_MEGABYTES}`, ...args];
}

function setUp({ callables, glue, scratch }: LanguageOptions): Prepare {
  if (glue !== undefined && !existsSync(glue)) throw new Error(`There is no glue file ${glue}.`);
  const gluePath = glue === undefined ? undefined : resolve(glue);
  writeTree(adapterFiles('javascript'), scratch);

  return (candidate, work) => {
    const settings = join(work, 'settings.json');
    writeFileSync(settings, JSON.stringify({ candidate, callables, glue: gluePath }));
    return Promise.resolve({
      command: nodeCommand(join(scratch, 'main.cjs'), settings),
      usesExtraPipes: true,
    });
  };
}

export const setUpJavaScript: SetUpLanguage = (options) => Promise.resolve(options).then(setUp);

/** The launcher links ES modules itself, with `node:vm`. */
const NODE_OPTIONS = ['--experimental-vm-modules', '--no-warnings'];

export const setUpJavaScriptLauncher: SetUpLanguage = ({ scratch }) => {
  writeTree(adapterFiles('javascript'), scratch);
  const launcher = join(scratch, 'program', 'main.cjs');
  return Promise.resolve(({ main, root }) =>
    Promise.resolve({ command: nodeCommand(...NODE_OPTIONS, launcher, main, root) }),
  );
};
