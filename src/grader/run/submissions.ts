// The files that are a student's own work, and the source files among them.
import { isUtf8 } from 'node:buffer';
import {
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
  type Dirent,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { normalizeEncoding } from '@exodus/bytes/encoding.js';
import type { ParsedAssignment } from '../assignment/parsed.js';
import { normaliseNames } from '../assignment/values.js';
import { decodeLeniently } from './encoding.js';
import { UnrunnableError } from './errors.js';
import { isFolder, readFile, stemOf } from './files.js';
import { BUILT_IN, endingsOf, languageOf } from './languages/language.js';

/** Limit: bytes in each source file of a submission. */
export const MAX_SOURCE_BYTES = 1_000_000;
/** Limit: folders of a submission, one inside another. */
export const MAX_FOLDER_DEPTH = 12;

export interface Submission {
  readonly name: string;
  /** A file or a folder. */
  readonly path: string;
}

/** Hidden files, and what operating systems and package managers leave behind. */
const CLUTTER =
  /^(\.|__MACOSX$|__pycache__$|node_modules$|bower_components$|(site|dist)-packages$|Thumbs\.db$|desktop\.ini$)/;
/** A folder that holds one of these is a Python environment, whatever it is called. */
export const ENVIRONMENT_SIGNS = ['pyvenv.cfg', 'conda-meta', 'bin/activate', 'Scripts/activate'];

export function isClutter(name: string): boolean {
  return CLUTTER.test(name);
}

/** Drops the clutter from a folder's entries, and sorts the rest by name. */
export function tidy<T extends { readonly name: string }>(entries: readonly T[]): T[] {
  return entries.filter(({ name }) => !isClutter(name)).sort((a, b) => (a.name < b.name ? -1 : 1));
}

export function entriesOf(folder: string): Dirent[] {
  return tidy(readdirSync(folder, { withFileTypes: true }));
}

/** The absolute paths of a submission's files. Links inside a folder are not followed. */
export function filesOf({ path }: Submission): string[] {
  return statSync(path).isDirectory() ? filesIn(resolve(path), MAX_FOLDER_DEPTH) : [resolve(path)];
}

function filesIn(folder: string, depthLeft: number): string[] {
  return entriesOf(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isFile()) return [path];
    if (!entry.isDirectory() || depthLeft === 0) return [];
    const isEnvironment = ENVIRONMENT_SIGNS.some((sign) => existsSync(join(path, sign)));
    return isEnvironment ? [] : filesIn(path, depthLeft - 1);
  });
}

export function readSource(path: string): string {
  return decodeLeniently(readFile(path, MAX_SOURCE_BYTES));
}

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
