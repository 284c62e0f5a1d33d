// Writing the files that the user asked for, without destroying those that they gave.
import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { describeFileError, UsageError } from './errors.js';

/** Writes a file, and makes its folder if need be. */
export function writeOutput(path: string, content: string | Uint8Array): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  } catch (error) {
    throw new UsageError(`Cannot write ${path}: ${describeFileError(error)}`);
  }
}

/** Refuses an `output`, named by `flag`, that is one of the files in use. */
export function checkNotInUse(flag: string, output: string, inUse: readonly string[]): void {
  if (inUse.some((other) => isSameFile(other, output))) {
    throw new UsageError(`--${flag} would overwrite ${output}.`);
  }
}

/** A link, or another letter case, can give one file two paths. */
function isSameFile(first: string, second: string): boolean {
  if (resolve(first) === resolve(second)) return true;
  if (!existsSync(first) || !existsSync(second)) return false;
  const [a, b] = [first, second].map((path) => statSync(path, { bigint: true }));
  return a.isFile() && a.ino !== 0n && a.ino === b.ino && a.dev === b.dev;
}
