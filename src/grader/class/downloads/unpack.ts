// Makes a student's clean folder: a copy of their files and no one else's, with zips opened,
// notebooks as source files, and source files in UTF-8. Later code sees only this folder.
import { isUtf8 } from 'node:buffer';
import { copyFileSync, existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import { decodeSource } from '../../run/encoding.js';
import { checkSize, UnreadableError } from '../../run/errors.js';
import { firstFreePath, isFolder, safeName, stemOf } from '../../run/files.js';
import { dialectOf } from '../../run/languages/index.js';
import {
  contentOf,
  filesOf,
  isNotebook,
  isOtherArchive,
  isZip,
  MAX_FOLDER_DEPTH,
  MAX_UNPACKED_BYTES,
  needsOpening,
  type Entry,
} from './entries.js';
import { readNotebook } from './notebook.js';
import { isSource, type Expected } from './student.js';
import { openZip } from './zip.js';

/** Limit: files that are unpacked for one student. */
const MAX_UNPACKED_FILES = 5_000;
/** Limit: bytes in one of those files, unless it is in an archive of the student's. */
const MAX_DATA_BYTES = 20_000_000;
/** Limit: a student's zip archives, one inside another. */
const MAX_ARCHIVE_DEPTH = 3;

/** The errors that the file system gives for one file, and not for a fault of the machine. */
const BAD_NAME = new Set(['EEXIST', 'EISDIR', 'ENOTDIR', 'ENAMETOOLONG', 'EILSEQ', 'EINVAL']);
const NOT_ALLOWED = 'EACCES';

export class Unpacker {
  /** A sentence for each file that may be the work, but could not be opened. */
  readonly problems: string[] = [];
  /** A sentence for each other file that is not in the folder. */
  readonly leftOut: string[] = [];
  /** What the student needs to know to make sense of file names and line numbers. */
  readonly notes: string[] = [];
  private fileCount = 0;
  private byteCount = 0;

  constructor(private readonly expected: Expected) {}

  /** Fills `folder`, which is empty. */
  async unpack(files: readonly Entry[], folder: string): Promise<void> {
    for (const file of this.inWritingOrder(files)) {
      await this.attempt(file, () => {
        if (!needsOpening(file.name)) checkSize(file.size, MAX_DATA_BYTES, 'bytes');
        // Of an archive on the disk, only the contents take any room.
        if (file.path === undefined || !isZip(file.name)) this.charge([file]);
        return this.write(file, folder, 0);
      });
    }
  }

  /**
   * Code comes first and small files next, so that a video cannot use up the limits. Notebooks
   * follow other code, so that theirs does not take the name of another file.
   */
  private inWritingOrder(all: readonly Entry[]): Entry[] {
    const newest = new Map(all.map((file) => [file.name, file]));
    const usable = all.filter((file) => {
      const cause =
        newest.get(file.name) === file
          ? whyUnusable(file)
          : 'it was replaced by a newer file of that name';
      if (cause) this.leaveOut(file, cause);
      return !cause;
    });
    const rankOf = (file: Entry): number =>
      this.isCode(file) ? Number(isNotebook(file.name)) : 2 + file.size;
    return usable.sort((a, b) => rankOf(a) - rankOf(b));
  }

  private isCode(file: Entry): boolean {
    return isSource(file, this.expected) || needsOpening(file.name);
  }

  private leaveOut({ name }: Entry, cause: string): void {
    this.leftOut.push(`${name} was left out: ${cause}.`);
  }

  private async attempt(file: Entry, action: () => Promise<void>): Promise<void> {
    try {
      await action();
    } catch (error) {
      if (!this.isCode(file)) this.leaveOut(file, causeOf(error));
      else this.problems.push(`${file.name} could not be opened: ${causeOf(error)}.`);
    }
  }

  /** All of a student's files share one allowance, which is checked before any of an archive is inflated. */
  private charge(files: readonly { readonly size: number }[]): void {
    const fileCount = this.fileCount + files.length;
    const byteCount = files.reduce((sum, { size }) => sum + size, this.byteCount);
    checkSize(fileCount, MAX_UNPACKED_FILES, 'files');
    checkSize(byteCount, MAX_UNPACKED_BYTES, 'bytes to unpack');
    this.fileCount = fileCount;
    this.byteCount = byteCount;
  }

  /** `depth` counts the student's archives that hold the file. */
  private async write(file: Entry, folder: string, depth: number): Promise<void> {
    const target = pathIn(folder, file.name);
    mkdirSync(dirname(target), { recursive: true });
    if (isOtherArchive(file.name)) throw new UnreadableError('only .zip archives are read');
    // Names that differ may be the same to the file system, as when it ignores case.
    if (existsSync(target)) this.leaveOut(file, 'another file has its name');
    else if (isZip(file.name)) await this.writeZip(file, target, depth + 1);
    else if (isNotebook(file.name)) await this.writeNotebook(file, dirname(target));
    else await this.writeFile(file, target);
  }

  private async writeFile(file: Entry, target: string): Promise<void> {
    const { name, path } = file;
    if (dialectOf(name) === 'javascript' && path !== undefined) {
      linkPackages(dirname(path), dirname(target));
    }
    if (this.expected.isForAdapter(name)) {
      const bytes = await file.read();
      writeFileSync(target, isUtf8(bytes) ? bytes : decodeSource(bytes, this.expected.encoding));
    } else if (path === undefined) {
      writeFileSync(target, await file.read());
    } else {
      // This keeps a script executable.
      copyFileSync(path, target);
    }
  }

  /** The folder has the archive's own name, which nothing beside it can have. */
  private async writeZip(zip: Entry, folder: string, depth: number): Promise<void> {
    if (depth > MAX_ARCHIVE_DEPTH) {
      throw new UnreadableError(`archives may be nested only ${MAX_ARCHIVE_DEPTH} deep`);
    }
    const { root, unsafeNames, close } = await openZip(zip);
    try {
      if (unsafeNames.length > 0) {
        throw new UnreadableError(`the path ${unsafeNames[0]} leads outside the archive`);
      }
      const files = this.inWritingOrder(filesOf(root));
      this.charge(files);
      for (const file of files) {
        const write = (): Promise<void> => this.write(file, folder, depth);
        // A bad archive or notebook does not spoil the archive that holds it.
        await (needsOpening(file.name) ? this.attempt(file, write) : write());
      }
    } catch (error) {
      // Half of a project would be graded as if it were all of it.
      rmSync(folder, { recursive: true, force: true });
      throw error;
    } finally {
      close();
    }
  }

  private async writeNotebook(file: Entry, folder: string): Promise<void> {
    const { ending, code, written } = readNotebook(await contentOf(file), this.expected.encoding);
    const name = posix.basename(file.name);
    this.charge([...written.values()].map((text) => ({ size: text.length })));
    for (const [path, text] of written) writeBeside(pathIn(folder, posix.normalize(path)), text);
    const source = writeBeside(pathIn(folder, stemOf(name) + ending), code);
    this.notes.push(`The code cells of ${name} were joined into ${source}.`);
  }
}

/** A link could lead to another student's work, or to the instructor's files. */
function whyUnusable({ kind }: Entry): string | undefined {
  if (kind === 'folder') return `it is more than ${MAX_FOLDER_DEPTH} folders deep`;
  return kind === 'other' ? 'it is a link, or cannot be read' : undefined;
}

/** Every file is written to such a path, which is inside `folder` whatever the name. */
export function pathIn(folder: string, name: string): string {
  return join(folder, ...name.split('/').map(safeName));
}

/** The nearest packages that are installed at or above a folder serve its copy too. */
function linkPackages(original: string, copy: string): void {
  const [packages, link] = [original, copy].map((folder) => join(folder, 'node_modules'));
  if (existsSync(link)) return;
  if (isFolder(packages)) symlinkSync(packages, link, 'junction');
  else if (dirname(original) !== original) linkPackages(dirname(original), copy);
}

/** Writes a file without replacing another, and gives the name that it got. */
function writeBeside(wanted: string, text: string): string {
  const path = firstFreePath(wanted);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return basename(path);
}

/** A fault of the machine, such as a full disk, is rethrown so that the student is not blamed. */
function causeOf(error: unknown): string {
  if (error instanceof UnreadableError) return error.message;
  const { code = '' } = error as NodeJS.ErrnoException;
  if (BAD_NAME.has(code)) return `a name in it is too long, not allowed or used twice (${code})`;
  if (code === NOT_ALLOWED) return 'its permissions do not let it be read';
  throw error;
}
