// Decoding, cleaning, escaping and measuring text that comes from users and their programs.
import { describeValue, fail } from '../errors.js';

/* eslint-disable no-control-regex -- control characters are what these patterns are for */
/** An ANSI escape sequence, such as the ones that set a terminal's colours. */
export const TERMINAL_CODE = /\u001b\[[0-9;?]{0,40}[A-Za-z]/g;
/** NUL, the end-of-file mark of DOS, zero-width characters, and emoji variation selectors. */
const INVISIBLE = /[\u0000\u001a\u200b\u200e\u200f\u2060\ufeff]|\ufe0e|\ufe0f/g;
/** Control characters other than tab and new line, and code points that XML does not allow. */
const UNPRINTABLE = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f\ufffe\uffff]|\p{Surrogate}/gu;
/* eslint-enable no-control-regex */

/** The line ends of Windows (also when converted twice), of old Macs and of Unicode. */
const OTHER_LINE_END = /\r\r?\n|[\r\u2028\u2029]/g;
const TAB_OR_LINE_END = /[\t\r\n\u2028\u2029]/g;
/** No-break spaces, and spaces of other widths. */
const OTHER_SPACE = /[\u00a0\u2000-\u200a\u202f\u3000]/g;
/** The double-width copies of the ASCII characters, which East Asian keyboards type. */
const FULL_WIDTH_ASCII = /[\uff01-\uff5e]/g;
const XML_SPECIAL = /[&<>"']/g;
/** An emoji, or a Chinese, Japanese, Korean or full-width character. */
const DOUBLE_WIDTH =
  /\p{Emoji_Presentation}|\ufe0f|[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uff01-\uff60]/u;
/** An invisible mark of a place where a word may be hyphenated. */
export const SOFT_HYPHEN = '\u00ad';
const REPLACEMENT_CHARACTER = '\ufffd';

/** Drops colour codes and invisible characters, and turns look-alikes of ASCII into ASCII. */
export function cleanText(text: string): string {
  return text
    .replace(TERMINAL_CODE, '')
    .replace(INVISIBLE, '')
    .replace(OTHER_LINE_END, '\n')
    .replace(OTHER_SPACE, ' ')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(FULL_WIDTH_ASCII, (char) => char.normalize('NFKC'));
}

/** Replaces the characters that would control a terminal, or that XML cannot hold. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, REPLACEMENT_CHARACTER);
}

/** Makes text printable, with spaces in place of its tabs and line ends. */
export function oneLine(text: string): string {
  return printable(text.replace(TAB_OR_LINE_END, ' '));
}

/** Escapes text for XML, SVG and HTML, as content or in a quoted attribute. */
export function escapeXml(text: string): string {
  return printable(text).replace(XML_SPECIAL, (char) => `&#${char.charCodeAt(0)};`);
}

/** A cell of a table without its padding and quotes. */
export function unquote(cell: string): string {
  const text = cell.trim();
  const isQuoted = text.length > 1 && `"'`.includes(text[0]) && text.endsWith(text[0]);
  return isQuoted ? text.slice(1, -1).trim() : text;
}

/** The columns that text takes in a terminal, where emoji and East Asian characters take two. */
export function displayWidth(text: string): number {
  let width = 0;
  for (const grapheme of graphemesOf(text)) width += DOUBLE_WIDTH.test(grapheme) ? 2 : 1;
  return width;
}

/** The bytes of a `Buffer`, a typed array or an `ArrayBuffer`, from any realm. */
export function asBytes(value: unknown): Uint8Array | undefined {
  if (ArrayBuffer.isView(value)) {
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  }
  const isBuffer = Object.prototype.toString.call(value) === '[object ArrayBuffer]';
  return isBuffer ? new Uint8Array(value as ArrayBuffer) : undefined;
}

/** `remedy` tells the caller what to do if the bytes are not in this encoding, or it is unknown. */
export function decode(bytes: Uint8Array, encoding: string, remedy: string): string {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    fail('invalid-data', `The bytes cannot be read as ${describeValue(encoding)}. ${remedy}`);
  }
}

// Unicode's extended grapheme clusters (UAX #29), for scripts that are in use today. React Native has no
// Intl.Segmenter. A saved bingo heading is split by this rule, so a change can spoil saved games.

/** A sign that stands before its letter or number, in Arabic, Syriac and Malayalam. */
const PREFIX = /[\u0600-\u0605\u06dd\u070f\u0890\u0891\u08e2\u0d4e]/u;
/** A virama and the consonant that it joins on, in the scripts of South and Southeast Asia. */
const CONJUNCT =
  /[\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d\u1039\u17d2\u1a60\u1b44\u1bab\ua9c0\uaaf6]\u200d?\p{Lo}/u;
/** An accent, a vowel sign, a skin tone, or the rest of a Korean syllable that is spelt in letters. */
const MARK = /[\p{M}\p{Grapheme_Extend}\p{Emoji_Modifier}\u0e33\u0eb3\u1160-\u11ff]/u;
/** The marks of Burmese and its neighbours that count as characters of their own. */
const LONE_MARK =
  /[\u102b\u102c\u1038\u1062-\u1064\u1067-\u106d\u1083\u1087-\u108c\u108f\u109a-\u109c\u1a61\u1a63\u1a64\uaa7b\uaa7d]/u;
const JOINED_EMOJI = /\u200d\p{Extended_Pictographic}?/u;

function graphemePattern(): RegExp {
  const tail = `${CONJUNCT.source}|(?!${LONE_MARK.source})${MARK.source}|${JOINED_EMOJI.source}`;
  return new RegExp(`\\r\\n|\\p{RI}{2}|${PREFIX.source}?.(?:${tail})*`, 'gsu');
}

const GRAPHEME = /* @__PURE__ */ graphemePattern();

/** Splits text into what a reader sees as characters: an accented letter or an emoji is one. */
export function graphemesOf(text: string): string[] {
  return text.match(GRAPHEME) ?? [];
}
