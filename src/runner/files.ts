import { closeSync, openSync, readSync } from 'node:fs';
import { checkLimit } from '../internal/limits.js';
import { messageOf, UsageError } from './errors.js';

/** Reads a file, or `-` for standard input, in UTF-8, UTF-16 or Windows' Western encoding. */
export function readText(path: string, mostBytes: number): string {
  const chunks: Buffer[] = [];
  let total = 0;
  try {
    const file = path === '-' ? 0 : openSync(path, 'r');
    for (let size = 1; size > 0 && total <= mostBytes; total += size) {
      const chunk = Buffer.allocUnsafe(65_536);
      size = readWaiting(file, chunk);
      chunks.push(Buffer.from(chunk.subarray(0, size)));
    }
    if (file > 0) closeSync(file);
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${messageOf(error)}`);
  }
  checkLimit(total, mostBytes, `bytes in ${path}`);
  return decode(Buffer.concat(chunks));
}

/** A terminal or a pipe may have nothing to give yet. */
function readWaiting(file: number, chunk: Buffer): number {
  for (;;) {
    try {
      return readSync(file, chunk);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
    }
  }
}

function decode(bytes: Buffer): string {
  const mark = bytes.subarray(0, 2).toString('hex');
  try {
    return new TextDecoder(mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : 'utf-8', {
      fatal: true,
    }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** A word that a POSIX shell takes as it is. */
export function shellWord(word: string): string {
  const safe = word.startsWith('-') ? `./${word}` : word;
  return /^[\w./+=:@-]+$/.test(safe) ? safe : `'${safe.replaceAll("'", `'\\''`)}'`;
}
