// Turns the bytes of a file into text. A file is UTF-8, or what its byte order mark declares. For
// any other, the user names the encoding with --encoding.
import { isUtf8 } from 'node:buffer';
import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { UsageError } from './errors.js';

/** Every byte is a character in this encoding, so nothing is lost. It is what Excel and Notepad call ANSI. */
const WINDOWS_WESTERN = 'windows-1252';

/** Reads the value of --encoding, if the flag was given. */
export function checkEncoding(name: string | undefined): string | undefined {
  if (name === undefined) return undefined;
  const encoding = normalizeEncoding(name);
  // The Encoding Standard gives this name to those that it refuses to decode.
  if (encoding !== null && encoding !== 'replacement') return encoding;
  throw new UsageError(`--encoding must be a name such as windows-1252 or gbk, not "${name}".`);
}

/** UTF-16 with no byte order mark could pass for UTF-8, but for its zero bytes. */
function isPlainUtf8(bytes: Buffer): boolean {
  return isUtf8(bytes) && !bytes.includes(0);
}

export function encodingOf(bytes: Buffer, named = WINDOWS_WESTERN): string {
  return getBOMEncoding(bytes) ?? (isPlainUtf8(bytes) ? 'utf-8' : named);
}

/** For a file in which a wrong letter could change a result, such as an assignment. */
export function decodeStrictly(bytes: Buffer, path: string, named = 'utf-8'): string {
  const encoding = encodingOf(bytes, named);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const source = path === '-' ? 'standard input' : path;
    throw new UsageError(
      `Cannot read ${source} as ${encoding}. Save it as UTF-8, or name its encoding, as in --encoding windows-1252.`,
    );
  }
}

/** The comment with which a Python file declares an encoding other than UTF-8 (PEP 263). */
const CODING_COMMENT = /^(?:.*\r?\n)?[ \t\f]*#.*?coding[:=][ \t]*(?!utf)([-\w.]+)/i;

/** For source code, where a comment may name the encoding. */
export function decodeSource(bytes: Buffer, named?: string): string {
  const declared = normalizeEncoding(CODING_COMMENT.exec(bytes.toString('latin1'))?.[1] ?? '');
  return decodeLeniently(bytes, declared ?? named);
}

/** For students' files and a gradebook's names, where one odd letter must not stop the grading. */
export function decodeLeniently(bytes: Buffer, named?: string): string {
  return new TextDecoder(encodingOf(bytes, named)).decode(bytes);
}
