// Writing the files that the user asks for, so that nothing which they had is lost.
import { randomUUID } from 'node:crypto';
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, parse, resolve } from 'node:path';
import { describeFileError, UsageError } from '../run/errors.js';
import { firstFreePath } from '../run/files.js';

const PERMISSIONS = 0o777;

/**
 * Writes a temporary file and renames it, so that an earlier file stays whole if the run is stopped
 * or the disk fills. An earlier file that differs may have been edited, so unless `keepsEarlier` is
 * false, it is kept under another name. The result is a sentence that says so.
 */
export function saveFile(
  path: string,
  content: string | Buffer,
  { keepsEarlier = true } = {},
): string[] {
  checkWritable(path);
  try {
    const kept = replace(path, Buffer.from(content), keepsEarlier);
    return kept === undefined
      ? []
      : [`${path} has changed, so the earlier one is kept as ${kept}.`];
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

/** A pipe, a device or one of the process's own streams holds nothing to lose, and must not be renamed. */
export function isStream(path: string): boolean {
  return /^\/dev\/(?:std|fd\/)/.test(path) || (existsSync(path) && !statSync(path).isFile());
}

/** Gives the path at which an earlier file was kept. */
function replace(path: string, bytes: Buffer, keepsEarlier: boolean): string | undefined {
  if (isStream(path)) {
    writeFileSync(path, bytes, { flag: 'a' });
    return undefined;
  }
  const earlier = statSync(path, { throwIfNoEntry: false });
  if (earlier?.size === bytes.length && readFileSync(path).equals(bytes)) return undefined;
  // If the path is a link, it stays one.
  const target = earlier ? realpathSync(path) : path;
  const { dir, name, ext } = parse(target);
  const kept =
    keepsEarlier && earlier?.size ? firstFreePath(join(dir, `${name} (earlier)${ext}`)) : undefined;
  const draft = join(dir, `.gridrules-${randomUUID()}`);
  try {
    writeToDisk(draft, bytes, earlier && earlier.mode & PERMISSIONS);
    if (kept !== undefined) renameSync(target, kept);
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
  return kept && (resolve(path) === target ? join(dirname(path), parse(kept).base) : kept);
}

/** Some file systems report a full disk only when they are made to write. */
function writeToDisk(path: string, bytes: Buffer, mode: number | undefined): void {
  const file = openSync(path, 'wx', mode);
  try {
    writeFileSync(file, bytes);
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/** Makes a file's folder, and checks that the file can be written, so that a slip is known early. */
export function checkWritable(path: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

function cannotWrite(path: string, error: unknown): UsageError {
  return new UsageError(`Cannot write ${path}: ${describeFileError(error)}`);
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
