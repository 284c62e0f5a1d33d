import { isUtf8 } from 'node:buffer';
import { guessUnicodeEncoding } from '../../internal/encoding.js';

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

/** Text that is neither UTF-16 nor valid UTF-8 was most likely saved on Windows. */
export function guessEncoding(bytes: Buffer): Encoding {
  const unicode = guessUnicodeEncoding(bytes);
  return unicode === 'utf-8' && !isUtf8(bytes) ? 'windows-1252' : unicode;
}

/** A file's text, in whichever encoding it seems to have, without its byte order mark. */
export function decodeFile(bytes: Buffer): string {
  return new TextDecoder(guessEncoding(bytes)).decode(bytes);
}
