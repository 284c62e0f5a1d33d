// One view of files and folders, whether they are on the disk or in a zip archive.
import { closeSync, existsSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { basename, extname, join, posix, relative, resolve, sep } from 'node:path';
import { groupBy } from '../../../internal/lists.js';
import { decodeLeniently } from '../../run/encoding.js';
import { checkSize, UnreadableError } from '../../run/errors.js';
import { isFolder } from '../../run/files.js';
import {
  entriesOf,
  ENVIRONMENT_SIGNS,
  filesOf,
  isClutter,
  MAX_FOLDER_DEPTH,
  MAX_SOURCE_BYTES,
  tidy,
} from '../../run/submissions.js';
import { leadsOutside, readZip, type Bytes } from './zip-reader.js';

/** Limit: bytes that are unpacked for one student. */
export const MAX_UNPACKED_BYTES = 100_000_000;

export interface Upload {
  /** Its path within the student's work, with `/` between the parts. */
  readonly name: string;
  readonly size: number;
  /** Where it is on the disk, unless it is in an archive. */
  readonly path?: string;
  readonly read: () => Buffer;
}

export interface Entry {
  readonly name: string;
  readonly isFolder: boolean;
  /** Where it is on the disk, unless it is in an archive. */
  readonly path?: string;
  /** What a folder holds, without clutter. */
  readonly children: () => Entry[];
  /** The files at every depth of a folder, without clutter. A file gives itself. */
  readonly uploads: () => Upload[];
}

export interface Archive {
  readonly root: Entry;
  /** The names that lead outside the archive. `root` does not hold those files. */
  readonly unsafeNames: readonly string[];
}

export function endingOf(name: string): string {
  return extname(name).toLowerCase();
}

export function isZip(name: string): boolean {
  return endingOf(name) === '.zip';
}

export function isNotebook(name: string): boolean {
  return endingOf(name) === '.ipynb';
}

export function diskEntry(path: string): Entry {
  const name = basename(resolve(path));
  if (!isFolder(path)) {
    const uploads = (): Upload[] => [diskUpload(name, resolve(path))];
    return { name, isFolder: false, path, children: () => [], uploads };
  }
  const nameOf = (file: string): string => relative(path, file).replaceAll(sep, '/');
  return {
    name,
    isFolder: true,
    path,
    children: () => entriesOf(path).map((child) => diskEntry(join(path, child.name))),
    uploads: () => filesOf({ name, path }).map((file) => diskUpload(nameOf(file), file)),
  };
}

function diskUpload(name: string, path: string): Upload {
  // A broken link must not stop the class from being listed.
  const size = existsSync(path) ? statSync(path).size : 0;
  return { name, size, path, read: () => readFileSync(path) };
}

/** Reads a whole file into memory, unless it is too large for that. */
export function contentOf({ size, read }: Upload): Buffer {
  checkSize(size, MAX_UNPACKED_BYTES, 'bytes');
  return read();
}

/** A source file's text, for making a guess. It is empty if the file is huge or damaged. */
export function peek({ size, read }: Upload): string {
  return size > MAX_SOURCE_BYTES ? '' : (ifReadable(() => decodeLeniently(read())) ?? '');
}

export function ifReadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof UnreadableError) return undefined;
    throw error;
  }
}

export function openZip(zip: Upload): Archive {
  const files = readZip(bytesOf(zip));
  const safe = files
    .filter(({ name }) => !leadsOutside(name))
    .map((file) => ({ ...file, name: posix.normalize(file.name) }));
  return {
    root: packedFolder(zip.name, safe),
    unsafeNames: files.map(({ name }) => name).filter(leadsOutside),
  };
}

function bytesOf(upload: Upload): Bytes {
  const { path, size } = upload;
  if (path !== undefined) return { size, slice: (start, length) => readPart(path, start, length) };
  const content = contentOf(upload);
  return { size, slice: (start, length) => content.subarray(start, start + length) };
}

function readPart(path: string, start: number, length: number): Buffer {
  const buffer = Buffer.alloc(length);
  const file = openSync(path, 'r');
  try {
    readSync(file, buffer, 0, length, start);
  } finally {
    closeSync(file);
  }
  return buffer;
}

/** The names of `files` are relative to the folder. */
function packedFolder(name: string, files: readonly Upload[]): Entry {
  const children = (): Entry[] => {
    const loose = files.filter((file) => !file.name.includes('/'));
    const nested = files.filter((file) => file.name.includes('/'));
    const folders = [...groupBy(nested, (file) => file.name.split('/', 1)[0])].map(
      ([folder, inside]) => packedFolder(folder, inside.map(withoutFirstPart)),
    );
    // Of two files with one name, the later is the newer.
    const newest = new Map(loose.map((file) => [file.name, packedFile(file)]));
    return tidy([...newest.values(), ...folders]);
  };
  return { name, isFolder: true, children, uploads: () => ownUploads(files) };
}

function packedFile(file: Upload): Entry {
  return { name: file.name, isFolder: false, children: () => [], uploads: () => [file] };
}

function withoutFirstPart(file: Upload): Upload {
  return { ...file, name: file.name.slice(file.name.indexOf('/') + 1) };
}

/** Leaves out what `filesOf` leaves out of a folder on the disk. */
function ownUploads(files: readonly Upload[]): Upload[] {
  const shallow = files.filter(({ name }) => name.split('/').length <= MAX_FOLDER_DEPTH + 1);
  const environments = new Set(shallow.flatMap(({ name }) => environmentsOf(name)));
  return shallow.filter(({ name }) => {
    const parts = name.split('/');
    const isInEnvironment = parts.some((_, i) => environments.has(parts.slice(0, i).join('/')));
    return !isInEnvironment && !parts.some(isClutter);
  });
}

/** The folders that this path shows to be Python environments. */
function environmentsOf(path: string): string[] {
  return ENVIRONMENT_SIGNS.map((sign) => `${path}/`.indexOf(`/${sign}/`))
    .filter((end) => end > 0)
    .map((end) => path.slice(0, end));
}
