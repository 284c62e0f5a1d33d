// Reading, naming and writing files.
import {
  createReadStream,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, extname, join, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { checkLimit } from '../../internal/checks.js';
import { describeFileError, UsageError } from './errors.js';

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** A file's name, without its folder and its ending. */
export function stemOf(path: string): string {
  return basename(path, extname(path));
}

export function readFile(path: string, maxBytes: number): Buffer {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new Error('it is not a file.');
    checkLimit(stats.size, maxBytes, 'bytes');
    return readFileSync(path);
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${describeFileError(error)}`);
  }
}

/** Reads a file, a pipe, or `-` for standard input. A pipe has no size to check first, and may never end. */
export async function readInput(path: string, maxBytes: number): Promise<Buffer> {
  const stream: AsyncIterable<Buffer> = path === '-' ? process.stdin : createReadStream(path);
  const chunks = [];
  let total = 0;
  try {
    for await (const chunk of stream) {
      chunks.push(chunk);
      total += chunk.length;
      if (total > maxBytes) break;
    }
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${describeFileError(error)}`);
  }
  checkLimit(total, maxBytes, `bytes in ${path}`);
  return Buffer.concat(chunks);
}

/** The content of each file at any depth of a folder, by its path there, with `/` between the parts. */
export function readTree(folder: URL): Map<string, Buffer> {
  const root = fileURLToPath(folder);
  const names = readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((name) => !isFolder(join(root, name)))
    .sort();
  return new Map(names.map((name) => [name.replaceAll(sep, '/'), readFileSync(join(root, name))]));
}

/** For the grader's own files. Unlike in `writeOutput`, a failure is not the user's mistake. */
export function writeTree(files: Iterable<[string, Buffer]>, folder: string): void {
  for (const [name, content] of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/** Quotes a path, if it needs that, so that the platform's shells pass it on as one argument. */
export function shellWord(word: string, platform = process.platform): string {
  // A command would take a leading dash for an option.
  const path = word.startsWith('-') ? `./${word}` : word;
  return platform === 'win32' ? windowsWord(path) : posixWord(path);
}

function posixWord(path: string): string {
  const isPlain = /^[\w./+=:@-]+$/.test(path);
  if (isPlain) return path;
  // Nothing can be escaped inside single quotes, so a quote is written as: close, \', open again.
  const escaped = path.replaceAll("'", "'\\''");
  return `'${escaped}'`;
}

/** Double quotes are the only ones that both cmd.exe and PowerShell remove. No path contains one. */
function windowsWord(windowsPath: string): string {
  // Windows takes either slash, and a backslash at the end would escape the closing quote.
  const path = windowsPath.replaceAll('\\', '/');
  const isPlain = /^[\w./+:-]+$/.test(path);
  if (isPlain) return path;
  // PowerShell acts on these even inside quotes, so a file's name could run a command. No escape
  // suits both shells: cmd.exe keeps the backtick, and merely fails to find the file.
  const escaped = path.replace(/[$`“”„]/g, '`$&');
  return `"${escaped}"`;
}

// Making names for files from text that students chose.

/** Control characters, and those that Windows does not allow in a name. */
const FORBIDDEN = /[\p{Cc}<>:"/\\|?*]/gu;
/** Windows takes these for devices, whatever their ending. */
const DEVICE = /^(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))/i;

/** A name that is one ordinary, visible file on any system. */
export function safeName(name: string): string {
  return name
    .replace(FORBIDDEN, '_')
    .replace(/^\.|^$/, '_')
    .replace(DEVICE, '_');
}

/** `wanted`, or else the first of "wanted (2)", "wanted (3)" and so on that is not taken. */
export function firstFreeName(wanted: string, isTaken: (name: string) => boolean): string {
  let name = wanted;
  for (let count = 2; isTaken(name); count++) name = `${wanted} (${count})`;
  return name;
}

// Writing the files that the user asked for, without destroying those that they gave.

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
