// A language that the assignment says how to build and run.
import { dirname, join, resolve, sep } from 'node:path';
import type { ParsedAssignment } from '../../assignment/parsed.js';
import { CompileError } from '../errors.js';
import type { Prepare } from './language.js';

const PLACEHOLDER = /\{(file|out|here)\}/g;
/** A word that becomes one for each of the student's source files. */
const ALL_FILES = '{files}';
const MAX_ERRORS_LENGTH = 2_000;
/** If the driver runs Python, its sets and dictionaries come out the same on every run. */
const ENVIRONMENT = { PYTHONHASHSEED: '0', PYTHONUTF8: '1', OPENBLAS_NUM_THREADS: '1' };

/** `home` is the assignment's folder. */
export function setUpDriver(
  commands: ParsedAssignment['languages'][string],
  home: string,
): Prepare {
  return async ({ main, others }, work, build) => {
    const places: Record<string, string> = {
      file: main,
      out: join(work, 'program'),
      here: resolve(home),
    };
    const fill = (words: readonly string[]): string[] =>
      words.flatMap((word) =>
        word === ALL_FILES
          ? [main, ...others]
          : word.replace(PLACEHOLDER, (_, name: string) => places[name]),
      );
    const errors = commands.build && (await build(fill(commands.build), work));
    if (errors !== undefined) {
      throw new CompileError(
        `It does not compile:\n${errors.replaceAll(dirname(main) + sep, '').slice(0, MAX_ERRORS_LENGTH)}`,
      );
    }
    // A build may leave files where it ran, for the program to find there.
    return { command: fill(commands.run), env: ENVIRONMENT, cwd: commands.build && work };
  };
}
