import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, extname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { checkLimit } from '../../internal/checks.js';
import { decodeFile } from './encoding.js';
import { describeFileError, UsageError } from './errors.js';

const STANDARD_INPUT = 0;
const CHUNK_BYTES = 65_536;
const RETRY_DELAY_MS = 20;

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** A file's name, without its folder and its ending. */
export function stemOf(path: string): string {
  return basename(path, extname(path));
}

/** Reads a file, or `-` for standard input, in UTF-8, UTF-16 or Windows' Western encoding. */
export function readText(path: string, maxBytes: number): string {
  return decodeFile(readInput(path, maxBytes));
}

/** Reads a file, or `-` for standard input. */
export function readInput(path: string, maxBytes: number): Buffer {
  let bytes;
  try {
    bytes = path === '-' ? readBytes(STANDARD_INPUT, maxBytes) : readFile(path, maxBytes);
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${describeFileError(error)}`);
  }
  checkLimit(bytes.length, maxBytes, `bytes in ${path}`);
  return bytes;
}

function readFile(path: string, maxBytes: number): Buffer {
  const file = openSync(path, 'r');
  try {
    return readBytes(file, maxBytes);
  } finally {
    closeSync(file);
  }
}

/** Reads to the end, but stops once it has more than `maxBytes`, since a pipe may never end. */
function readBytes(file: number, maxBytes: number): Buffer {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  const chunks: Buffer[] = [];
  let total = 0;
  while (total <= maxBytes) {
    const size = readWhenReady(file, buffer);
    if (size === 0) break;
    // This makes a copy, as the next read overwrites the buffer.
    chunks.push(Buffer.from(buffer.subarray(0, size)));
    total += size;
  }
  return Buffer.concat(chunks);
}

/** A terminal or a pipe that has nothing to give yet fails with `EAGAIN`, so this tries again. */
function readWhenReady(file: number, buffer: Buffer): number {
  for (;;) {
    try {
      return readSync(file, buffer);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      sleep(RETRY_DELAY_MS);
    }
  }
}

/** Node has no blocking sleep, so this waits, with a timeout, for a change that never comes. */
function sleep(milliseconds: number): void {
  const neverChanged = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  Atomics.wait(neverChanged, 0, 0, milliseconds);
}

/** The content of each file at any depth of a folder, by its path there, with `/` between the parts. */
export function readTree(folder: URL): Map<string, Buffer> {
  const root = fileURLToPath(folder);
  const names = readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((name) => !isFolder(join(root, name)))
    .sort();
  return new Map(names.map((name) => [name.replaceAll(sep, '/'), readFileSync(join(root, name))]));
}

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
