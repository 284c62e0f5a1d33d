// Reading and naming files.
import {
  createReadStream,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, extname, join, parse, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { checkLimit } from '../../internal/checks.js';
import { decodeLeniently } from './encoding.js';
import { describeFileError, UsageError } from './errors.js';

/** Limit: bytes in each source file of a submission. */
export const MAX_SOURCE_BYTES = 1_000_000;

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** Whether `path` is `folder`, or is at any depth inside it. */
export function isWithin(path: string, folder: string): boolean {
  return (resolve(path) + sep).startsWith(join(resolve(folder), sep));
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

export function readSource(path: string): string {
  return decodeLeniently(readFile(path, MAX_SOURCE_BYTES));
}

/** Opens a file, a pipe, or `-` for standard input. */
export function openInput(path: string): AsyncIterable<Buffer> {
  return path === '-' ? process.stdin : createReadStream(path);
}

/** Reads all that {@link openInput} opens. A pipe has no size to check first, and may never end. */
export async function readInput(path: string, maxBytes: number): Promise<Buffer> {
  const stream = openInput(path);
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

/** The paths of the files at any depth of a folder, in order. Links are not followed. */
export function filesIn(folder: string): string[] {
  const entries = readdirSync(folder, { withFileTypes: true });
  return entries
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? filesIn(path) : entry.isFile() ? [path] : [];
    });
}

/** The content of each file at any depth of a folder, by its path there, with `/` between the parts. */
export function readTree(folder: URL): Map<string, Buffer> {
  const root = fileURLToPath(folder);
  const nameOf = (path: string): string => relative(root, path).replaceAll(sep, '/');
  return new Map(filesIn(root).map((path) => [nameOf(path), readFileSync(path)]));
}

/** For the grader's own temporary files. */
export function writeTree(files: Iterable<[string, Buffer]>, folder: string): void {
  for (const [name, content] of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/** For a temporary folder, which is not worth an error. On Windows, an ended process lets go of it slowly. */
export function removeFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // The system clears its temporary folder in time.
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

/** The path, with a number before its ending if a file is there already. */
export function firstFreePath(wanted: string): string {
  const { dir, name, ext } = parse(wanted);
  const pathOf = (stem: string): string => join(dir, stem + ext);
  return pathOf(firstFreeName(name, (stem) => existsSync(pathOf(stem))));
}
