// JavaScript runs on the same Node as the grader. The adapter compiles the student's code itself.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ADAPTER_SOURCES } from '../../adapters/javascript/sources.js';
import type { LanguageOptions, Prepare, SetUpLanguage } from './language.js';

/** A process can take twice its heap. With the grader, this fits a container of 768 MB. */
const MAX_MEGABYTES = 256;

/** The command that runs a script of ours, and the student's code within it. */
export function nodeCommand(...args: string[]): string[] {
  return [process.execPath, `--max-old-space-size=${MAX_MEGABYTES}`, ...args];
}

export function writeSources(sources: Readonly<Record<string, string>>, folder: string): void {
  mkdirSync(folder, { recursive: true });
  for (const [name, source] of Object.entries(sources)) writeFileSync(join(folder, name), source);
}

function setUp({ callables, glue, scratch }: LanguageOptions): Prepare {
  if (glue !== undefined && !existsSync(glue)) throw new Error(`There is no glue file ${glue}.`);
  const gluePath = glue === undefined ? undefined : resolve(glue);
  writeSources(ADAPTER_SOURCES, scratch);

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
