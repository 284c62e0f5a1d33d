// Writes one student's work into a folder, with its zips opened and its notebooks as source files.
import { copyFileSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, extname, join, posix } from 'node:path';
import { MAX_DATA_BYTES } from '../../run/data-files.js';
import { checkSize, UnreadableError } from '../../run/errors.js';
import { firstFreeName, safeName, stemOf } from '../../run/files.js';
import {
  contentOf,
  isNotebook,
  isZip,
  MAX_UNPACKED_BYTES,
  openZip,
  type Upload,
} from './entries.js';
import { readNotebook } from './notebook.js';

/** Limit: files that are unpacked for one student. */
const MAX_UNPACKED_FILES = 5_000;
/** Limit: a student's zip archives, one inside another. */
const MAX_ARCHIVE_DEPTH = 3;

const OTHER_ARCHIVE = /\.(?:rar|7z|tar|tgz|tar\.(?:gz|bz2|xz))$/i;
/** The errors that the file system gives for a name, and not for a fault of the machine. */
const BAD_NAME = new Set(['EEXIST', 'EISDIR', 'ENOTDIR', 'ENAMETOOLONG', 'EILSEQ', 'EINVAL']);

export function needsOpening(name: string): boolean {
  return isZip(name) || isNotebook(name) || OTHER_ARCHIVE.test(name);
}

export class Unpacker {
  /** A sentence for each file that could not be opened. */
  readonly problems: string[] = [];
  /** What the student needs to know to make sense of file names and line numbers. */
  readonly notes: string[] = [];
  private fileCount = 0;
  private byteCount = 0;

  /** Fills `folder`, which is empty. */
  unpack(uploads: readonly Upload[], folder: string): void {
    // A larger file, such as a video, would be neither graded nor copied to where the work runs.
    const isUsable = ({ name, size }: Upload): boolean =>
      needsOpening(name) || size <= MAX_DATA_BYTES;
    const usable = uploads.filter(isUsable);
    this.attempt('The submission', () => {
      // If nothing else was handed in, the sizes are the reason to give.
      this.charge(usable.length > 0 ? usable : uploads);
      for (const upload of inWritingOrder(usable)) {
        this.attempt(upload.name, () => {
          this.write(upload, folder, 0);
        });
      }
    });
  }

  private attempt(name: string, action: () => void): void {
    try {
      action();
    } catch (error) {
      this.problems.push(`${name} could not be opened: ${causeOf(error)}.`);
    }
  }

  /** All of a student's archives share one allowance, which is checked before any of each is inflated. */
  private charge(uploads: readonly Upload[]): void {
    const packed = uploads.filter(({ path }) => path === undefined);
    const fileCount = this.fileCount + packed.length;
    const byteCount = packed.reduce((sum, { size }) => sum + size, this.byteCount);
    checkSize(fileCount, MAX_UNPACKED_FILES, 'files');
    checkSize(byteCount, MAX_UNPACKED_BYTES, 'bytes to unpack');
    this.fileCount = fileCount;
    this.byteCount = byteCount;
  }

  /** `depth` counts the student's archives that hold the upload. */
  private write(upload: Upload, folder: string, depth: number): void {
    const target = pathIn(folder, upload.name);
    mkdirSync(dirname(target), { recursive: true });
    if (OTHER_ARCHIVE.test(upload.name)) throw new UnreadableError('only .zip archives are read');
    if (isZip(upload.name)) this.writeZip(upload, target, depth + 1);
    else if (isNotebook(upload.name)) this.writeNotebook(upload, dirname(target));
    else if (upload.path === undefined) writeFileSync(target, upload.read());
    else copyFileSync(upload.path, target);
  }

  /** The folder has the archive's own name, which nothing beside it can have. */
  private writeZip(zip: Upload, folder: string, depth: number): void {
    if (depth > MAX_ARCHIVE_DEPTH) {
      throw new UnreadableError(`archives may be nested only ${MAX_ARCHIVE_DEPTH} deep`);
    }
    const { root, unsafeNames } = openZip(zip);
    if (unsafeNames.length > 0) {
      throw new UnreadableError(`the path ${unsafeNames[0]} leads outside the archive`);
    }
    const uploads = root.uploads();
    this.charge(uploads);
    try {
      for (const upload of inWritingOrder(uploads)) this.writeInner(upload, folder, depth);
    } catch (error) {
      // Half of a project would be graded as if it were all of it.
      rmSync(folder, { recursive: true, force: true });
      throw error;
    }
  }

  /** A bad archive or notebook does not spoil the archive that holds it. */
  private writeInner(upload: Upload, folder: string, depth: number): void {
    const write = (): void => {
      this.write(upload, folder, depth);
    };
    if (needsOpening(upload.name)) this.attempt(upload.name, write);
    else write();
  }

  private writeNotebook(upload: Upload, folder: string): void {
    const { ending, code, written } = readNotebook(contentOf(upload));
    const name = posix.basename(upload.name);
    this.charge([...written].map(([file, text]) => textUpload(file, text)));
    for (const [file, text] of written) writeBeside(pathIn(folder, posix.normalize(file)), text);
    const source = writeBeside(pathIn(folder, stemOf(name) + ending), code);
    this.notes.push(`The code cells of ${name} were joined into ${source}.`);
  }
}

/** Every file is written to such a path, which is inside `folder` whatever the name. */
function pathIn(folder: string, name: string): string {
  return join(folder, ...name.split('/').map(safeName));
}

function textUpload(name: string, text: string): Upload {
  return { name, size: text.length, read: () => Buffer.from(text) };
}

/** Notebooks come last, so that their code does not take the name of another file. */
function inWritingOrder(uploads: readonly Upload[]): Upload[] {
  return uploads.toSorted((a, b) => Number(isNotebook(a.name)) - Number(isNotebook(b.name)));
}

/** Writes a file without replacing another, and gives the name that it got. */
function writeBeside(wanted: string, text: string): string {
  const pathOf = (stem: string): string => join(dirname(wanted), stem + extname(wanted));
  const path = pathOf(firstFreeName(stemOf(wanted), (stem) => existsSync(pathOf(stem))));
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return basename(path);
}

/** A fault of the machine, such as a full disk, is rethrown so that the student is not blamed. */
function causeOf(error: unknown): string {
  if (error instanceof UnreadableError) return error.message;
  const { code = '' } = error as NodeJS.ErrnoException;
  if (BAD_NAME.has(code)) return `a name in it is too long, not allowed or used twice (${code})`;
  throw error;
}
