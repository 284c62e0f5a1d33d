import { isUtf8 } from 'node:buffer';
import { guessUnicodeEncoding } from '../internal/encoding.js';

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

/** Text that is neither UTF-16 nor valid UTF-8 was most likely saved on Windows. */
export function encodingOf(bytes: Buffer): Encoding {
  const unicode = guessUnicodeEncoding(bytes);
  return unicode === 'utf-8' && !isUtf8(bytes) ? 'windows-1252' : unicode;
}

/** The text, without its byte order mark. */
export function decodeText(bytes: Buffer): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}
