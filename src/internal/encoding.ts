// Text that arrives as bytes, or that was decoded wrongly. Windows PowerShell writes UTF-16.
import { fail, type ErrorCode } from '../errors.js';

/** In UTF-8, the two bytes of UTF-16's byte order mark become two replacement characters. */
const MISREAD_BYTE_ORDER_MARK = /^\ufffd\ufffd/;
/** In UTF-16, one of the two bytes of each ASCII character is 0. */
const MISREAD_ASCII = /^(?:[^\0]\0|\0[^\0])/;

/** Refuses UTF-16 that was read as UTF-8. Any character in it that is not ASCII has been lost. */
export function checkEncoding(text: string, code: ErrorCode): void {
  if (MISREAD_BYTE_ORDER_MARK.test(text) || MISREAD_ASCII.test(text)) {
    fail(
      code,
      'The text is UTF-16 that was read as UTF-8. Read it as UTF-16, or save it as UTF-8.',
    );
  }
}

export function withoutMisreadMark(text: string): string {
  return text.replace(MISREAD_BYTE_ORDER_MARK, '');
}

/** The bytes of a `Buffer`, a typed array or an `ArrayBuffer`, from any realm. */
export function asBytes(value: unknown): Uint8Array | undefined {
  if (ArrayBuffer.isView(value)) {
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  }
  const isBuffer = Object.prototype.toString.call(value) === '[object ArrayBuffer]';
  return isBuffer ? new Uint8Array(value as ArrayBuffer) : undefined;
}

/** Reads bytes as UTF-8, or as UTF-16 if they begin with its byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  const text = tryDecode(bytes, encoding);
  if (text !== undefined) return text;
  fail('invalid-data', `The bytes cannot be read as ${encoding}. Decode them, and pass the text.`);
}

export function tryDecode(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    // Either the bytes are in some other encoding, or the platform has no decoder for this one.
    return undefined;
  }
}

/** UTF-16 begins with a byte order mark, or else has a zero byte in its first letter. */
export function guessUnicodeEncoding([first, second]: Uint8Array):
  'utf-8' | 'utf-16le' | 'utf-16be' {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return 'utf-8';
}

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'UTF-16LE';
  if (first === 0xfe && second === 0xff) return 'UTF-16BE';
  return 'UTF-8';
}
