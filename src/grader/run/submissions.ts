// Finding the files that are a student's own work.
import { existsSync, readdirSync, statSync, type Dirent } from 'node:fs';
import { join, resolve } from 'node:path';
import { decodeLeniently } from './encoding.js';
import { readFile } from './files.js';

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
