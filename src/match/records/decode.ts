// Record files often declare no encoding, or the wrong one. That affects more than the names: in GBK
// and Shift-JIS, the second byte of a character may be that of `\` or `]`.
import { fail, GridRulesError } from '../../errors.js';
import { guessUnicodeEncoding, tryDecode } from '../../internal/encoding.js';
import { gameTrees } from './sgf-syntax.js';

const WESTERN = 'windows-1252';
const CHINESE = 'gb18030';
const JAPANESE = 'shift_jis';

const DECLARED_ENCODING = /CA\s*\[\s*([\w-]{1,40})\s*\]/i;
const FIRST_NON_ASCII = 0x80;
/** Shift-JIS begins its kana and its common kanji with a byte below this. Common Chinese has none. */
const FIRST_CHINESE_BYTE = 0xa1;
const REPLACEMENT_CODE = 0xfffd;

export function decodeRecords(bytes: Uint8Array): string {
  const unicode = guessUnicodeEncoding(bytes);
  const exact = tryDecode(bytes, unicode);
  if (exact !== undefined) return exact;
  const readings = unicode === 'utf-8' ? possibleReadings(bytes) : [];
  if (readings.length === 0) {
    fail(
      'invalid-data',
      `The bytes cannot be read as ${unicode.toUpperCase()}. Decode them, and pass the text.`,
    );
  }
  // A wrong encoding either breaks the syntax, or hides a `]` and so runs two values together.
  const counts = readings.map(countValues);
  return readings[counts.indexOf(Math.max(...counts))];
}

/** The texts that bytes which are not valid UTF-8 could be, with the most likely first. */
function possibleReadings(bytes: Uint8Array): string[] {
  const damaged = new TextDecoder().decode(bytes);
  const declared = DECLARED_ENCODING.exec(damaged)?.slice(1) ?? [];
  const encodings = new Set([...declared, likelyEncoding(bytes), CHINESE, JAPANESE, WESTERN]);
  const readings = [...encodings].flatMap((encoding) => tryDecode(bytes, encoding) ?? []);
  return isMostlyIntact(damaged) ? [damaged, ...readings] : readings;
}

/** Accented letters mostly stand alone between ASCII ones, where East Asian text has runs of bytes. */
function likelyEncoding(bytes: Uint8Array): string {
  let [total, inRuns, japanese] = [0, 0, 0];
  bytes.forEach((byte, i) => {
    if (byte < FIRST_NON_ASCII) return;
    total++;
    if (bytes[i - 1] >= FIRST_NON_ASCII || bytes[i + 1] >= FIRST_NON_ASCII) inRuns++;
    if (byte < FIRST_CHINESE_BYTE) japanese++;
  });
  if (japanese > total / 3) return JAPANESE;
  return inRuns > total / 2 ? CHINESE : WESTERN;
}

/** Whether most of what is not ASCII was read, as when UTF-8 has one character cut short. */
function isMostlyIntact(text: string): boolean {
  let balance = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code >= FIRST_NON_ASCII) balance += code === REPLACEMENT_CODE ? -1 : 1;
  }
  return balance > 0;
}

/** The number of SGF values in a text, or 0 if its syntax is wrong. */
function countValues(text: string): number {
  try {
    let count = 0;
    for (const { valueCount } of gameTrees(text)) count += valueCount;
    return count;
  } catch (error) {
    if (error instanceof GridRulesError && error.code === 'invalid-data') return 0;
    throw error;
  }
}
