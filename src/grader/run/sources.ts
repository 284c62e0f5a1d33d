// The source files of a submission.
import { isUtf8 } from 'node:buffer';
import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { normalizeEncoding } from '@exodus/bytes/encoding.js';
import type { ParsedAssignment } from '../assignment/parsed.js';
import { normaliseNames } from '../assignment/values.js';
import { decodeLeniently } from './encoding.js';
import { UnrunnableError } from './errors.js';
import { isFolder, stemOf } from './files.js';
import { BUILT_IN, endingsOf, languageOf } from './languages/endings.js';
import { MAX_SOURCE_BYTES, readSource, type Submission } from './submissions.js';

export interface Source {
  readonly path: string;
  readonly language: string;
  readonly text: string;
  readonly isTest: boolean;
}

/** Such as test_game.py, game.test.js, game.spec.js, GameTest.java and TestGame.java. */
const TEST_FILE = /(?:^|[._-])(?:tests?|spec)[._-]|(?:Tests?|Tester)\.|^Test[A-Z]/;
/** What Canvas and Moodle put before a file's name, and what they and browsers put after it. */
const PLATFORM_PREFIX = /^.*(?:_\d+_\d+_|_assignsubmission_file_)/;
const COPY_NUMBER = /(?:-\d+| ?\(\d+\))+$/;
const OTHER_SOURCE_FILE = /\.(?:c|cc|cpp|cs|go|kt|rb|rs|ts)$/i;
const MAX_FILES_NAMED = 5;

/** The comment with which a Python file declares an encoding other than UTF-8 (PEP 263). */
const CODING_COMMENT = /^(?:.*\r?\n)?[ \t\f]*#.*?coding[:=][ \t]*(?!utf)([-\w.]+)/i;

/** The student's folder. For a submission that is one file, the folder that holds it. */
export function rootOf(submission: Submission): string {
  const path = resolve(submission.path);
  return isFolder(submission.path) ? path : dirname(path);
}

/** Those of the files that are in a language of the assignment's. There is at least one. */
export function readSources(files: readonly string[], assignment: ParsedAssignment): Source[] {
  const all = files.filter((file) => languageOf(file, assignment) !== undefined);
  if (all.length === 0) {
    const other = files.find((file) => OTHER_SOURCE_FILE.test(file));
    const hint = other ? ` For ${basename(other)}, the assignment needs "languages".` : '';
    throw new UnrunnableError(
      `It has no file that ends in ${endingsOf(assignment).join(', ')}.${nameSome(files)}${hint}`,
    );
  }
  // A huge file beside the work is a library or a bundle.
  const usable = all.filter((file) => statSync(file).size <= MAX_SOURCE_BYTES);
  if (usable.length === 0)
    throw new UnrunnableError(`${basename(all[0])} is larger than ${MAX_SOURCE_BYTES} bytes.`);
  return usable.map((path) => ({
    path,
    language: languageOf(path, assignment) ?? '',
    text: readSource(path),
    isTest: TEST_FILE.test(basename(path)),
  }));
}

/** Whether a file is for one of our adapters, which read only UTF-8, and is in another encoding. */
export function needsConverting(path: string, assignment: ParsedAssignment): boolean {
  const isForAdapter = Object.values<unknown>(BUILT_IN).includes(languageOf(path, assignment));
  return isForAdapter && statSync(path).size <= MAX_SOURCE_BYTES && !isUtf8(readFileSync(path));
}

/** Replaces a copy of a source file with one in UTF-8. */
export function convertToUtf8(path: string, encoding: string | undefined): void {
  const bytes = readFileSync(path);
  const declared = normalizeEncoding(CODING_COMMENT.exec(bytes.toString('latin1'))?.[1] ?? '');
  // A copy is read-only if the original was.
  rmSync(path);
  writeFileSync(path, decodeLeniently(bytes, declared ?? encoding));
}

/** The files with that name, in any language: a starter may have been left beside the work. */
export function namedSources<T extends Source>(sources: readonly T[], fileName: string): T[] {
  const wanted = normaliseNames(stemOf(fileName));
  const named = sources.filter(({ path }) => {
    const stem = stemOf(path).replace(PLATFORM_PREFIX, '');
    return [stemOf(path), stem, stem.replace(COPY_NUMBER, '')].map(normaliseNames).includes(wanted);
  });
  if (named.length === 0) {
    const paths = sources.map(({ path }) => path);
    throw new UnrunnableError(`It has no file called ${fileName}.${nameSome(paths)}`);
  }
  return named;
}

/** A sentence to add to an error, with a space before it. It is empty if there are no files. */
function nameSome(files: readonly string[]): string {
  const names = files.slice(0, MAX_FILES_NAMED).map((file) => basename(file));
  return names.length > 0 ? ` Its files include ${names.join(', ')}.` : '';
}
