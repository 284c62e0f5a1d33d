// One view of files and folders, whether they are on the disk or in a zip archive.
import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
} from 'node:fs';
import { basename, extname, join, resolve } from 'node:path';
import { decodeLeniently } from '../../run/encoding.js';
import { checkSize, UnreadableError } from '../../run/errors.js';
import { MAX_SOURCE_BYTES } from '../../run/files.js';

/** Limit: bytes that are unpacked for one student. */
export const MAX_UNPACKED_BYTES = 100_000_000;
/** Limit: folders of a submission, one inside another. */
export const MAX_FOLDER_DEPTH = 12;

export interface Entry {
  /** In a list of a student's files, this is its path there, with `/` between the parts. */
  readonly name: string;
  /** The others are links, devices and folders that may not be read. */
  readonly kind: 'file' | 'folder' | 'other';
  readonly size: number;
  /** Its absolute path on the disk, unless it is in an archive. */
  readonly path?: string;
  /** What a folder holds, by name. In an archive, two files may have one name. */
  readonly children: () => Entry[];
  readonly read: () => Promise<Buffer>;
}

/** Hidden files, and what operating systems and package managers leave behind. */
const CLUTTER =
  /^(\.|__MACOSX$|__pycache__$|node_modules$|bower_components$|(site|dist)-packages$|Thumbs\.db$|desktop\.ini$)/;
/** A folder that holds one of these is a Python environment, whatever it is called. */
const ENVIRONMENT_SIGNS = ['pyvenv.cfg', 'conda-meta', 'bin/activate', 'Scripts/activate'];
const OTHER_ARCHIVE = /\.(?:rar|7z|tar|tgz|tar\.(?:gz|bz2|xz))$/i;

export function endingOf(name: string): string {
  return extname(name).toLowerCase();
}

export function isZip(name: string): boolean {
  return endingOf(name) === '.zip';
}

export function isOtherArchive(name: string): boolean {
  return OTHER_ARCHIVE.test(name);
}

export function isNotebook(name: string): boolean {
  return endingOf(name) === '.ipynb';
}

export function needsOpening(name: string): boolean {
  return isZip(name) || isNotebook(name) || isOtherArchive(name);
}

export function isClutter({ name }: Entry): boolean {
  return CLUTTER.test(name);
}

export function byName(a: Entry, b: Entry): number {
  return Number(a.name > b.name) - Number(a.name < b.name);
}

/** If `path` is a link, this is what it leads to. The links inside a folder stay links. */
export function diskEntry(path: string, stats = statSync(path)): Entry {
  const childAt = (child: string): Entry => diskEntry(child, lstatSync(child));
  const isFolder = stats.isDirectory() && mayEnter(path);
  return {
    name: basename(resolve(path)),
    kind: isFolder ? 'folder' : stats.isFile() ? 'file' : 'other',
    size: stats.size,
    path: resolve(path),
    children: () =>
      (isFolder ? readdirSync(path) : []).map((name) => childAt(join(path, name))).sort(byName),
    read: () => Promise.resolve().then(() => readFileSync(path)),
  };
}

function mayEnter(folder: string): boolean {
  try {
    accessSync(folder, constants.R_OK | constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** For a link that the instructor has made, among the students, to one student's work. */
export function followed(entry: Entry): Entry {
  const { kind, path } = entry;
  return kind === 'other' && path !== undefined && existsSync(path) ? diskEntry(path) : entry;
}

/**
 * What a folder holds at every depth, without clutter. A link or a folder that is too deep is
 * listed, but not entered. Anything but a folder gives itself.
 */
export function filesOf(entry: Entry, depthLeft = MAX_FOLDER_DEPTH): Entry[] {
  if (entry.kind !== 'folder') return [entry];
  const children = entry.children();
  const isInner = depthLeft < MAX_FOLDER_DEPTH;
  if (isInner && ENVIRONMENT_SIGNS.some((sign) => holds(children, sign.split('/')))) return [];
  return children
    .filter((child) => !isClutter(child))
    .flatMap((child) => {
      if (child.kind !== 'folder' || depthLeft === 0) return [child];
      const inside = filesOf(child, depthLeft - 1);
      return inside.map((file) => ({ ...file, name: `${child.name}/${file.name}` }));
    });
}

function holds(entries: readonly Entry[], [first, ...rest]: readonly string[]): boolean {
  const found = entries.find(({ name }) => name === first);
  return found !== undefined && (rest.length === 0 || holds(found.children(), rest));
}

/** Reads a whole file into memory, unless it is too large for that. */
export async function contentOf({ size, read }: Entry): Promise<Buffer> {
  checkSize(size, MAX_UNPACKED_BYTES, 'bytes');
  return read();
}

/** A source file's text, for making a guess. It is empty if the file is huge or cannot be read. */
export async function peek({ kind, size, read }: Entry): Promise<string> {
  if (kind !== 'file' || size > MAX_SOURCE_BYTES) return '';
  return read().then(decodeLeniently, () => '');
}

export async function ifReadable<T>(reading: Promise<T>): Promise<T | undefined> {
  try {
    return await reading;
  } catch (error) {
    if (error instanceof UnreadableError) return undefined;
    throw error;
  }
}
