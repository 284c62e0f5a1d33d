// JavaScript runs on the same Node as the grader. The adapter compiles the student's code itself.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ADAPTERS } from '../../adapters.js';
import type { SetUpLanguage } from './language.js';

/** A process can take twice its heap. With the grader, this fits a container of 768 MB. */
const MAX_MEGABYTES = 256;

/** The command that runs a script of ours where it lies, and the student's code within it. */
function nodeCommand(script: string, ...args: string[]): string[] {
  const path = fileURLToPath(new URL(`javascript/${script}`, ADAPTERS));
  return [process.execPath, `--max-old-space-size=${MAX_MEGABYTES}`, path, ...args];
}

export const setUpJavaScript: SetUpLanguage = ({ callables, glue }) =>
  Promise.resolve((candidate, work) => {
    const settings = join(work, 'settings.json');
    writeFileSync(settings, JSON.stringify({ candidate, callables, glue }));
    return Promise.resolve({ command: nodeCommand('main.cjs', settings), usesExtraPipes: true });
  });

export const setUpJavaScriptLauncher: SetUpLanguage = () =>
  Promise.resolve(({ main, root }, work) =>
    Promise.resolve({ command: nodeCommand('program/main.cjs', main, root, work) }),
  );
