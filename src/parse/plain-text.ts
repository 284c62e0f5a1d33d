// Undoes what encodings, terminals and box drawing do to a board, so that later steps see less variety.
import { describeValue } from '../errors.js';
import { cleanText } from '../internal/text.js';
import { throwUnreadable, type Hints } from './grid.js';

/* eslint-disable no-control-regex -- control characters are what these patterns are for */
/** The codes that clear the screen or move the cursor, after which text starts a new line. */
const NEW_SCREEN = /(?:\u001b\[[\d;]{0,9}[HJf]|\u001bc|\f){1,9}/g;
/** The bell, and the box round the digit of a keycap emoji. */
const DECORATION = /[\u0007]|\u20e3/g;
/** What the bytes of UTF-16 give, when they are read as UTF-8, for characters outside ASCII. */
const GARBLED_CHARACTER = /[\u0001-\u0006\u000e-\u0019\ufffd]/;
/* eslint-enable no-control-regex */
/** The byte-order mark of UTF-16, read as UTF-8 or as Latin-1. */
const GARBLED_BYTE_ORDER_MARK = /^(?:\ufffd\ufffd|ÿþ|þÿ)/;
/** "Row" in the label "Row 1", and the heading that `console.table` puts above row labels. */
const LABEL_WORD = /\brow(?= ?\d+ ?[:|])|^row(?= ?\d)|\(index\)/gim;
/** An emoji as chat programs spell it, such as `:red_circle:`. */
const SHORTCODE = /:\w+:/g;
/** What stands in for the empty symbol and for each player's. */
const STAND_INS = '⓪①②③④⑤⑥⑦⑧⑨';

export function toPlainText(text: string): string {
  return cleanText(text.replace(NEW_SCREEN, '\n'))
    .replace(DECORATION, '')
    .replace(/[│┃║┆┊¦]/g, '|')
    .replace(/[─━═┄┈]/g, '-')
    .replace(/[\u2500-\u257f]/g, '+')
    .replace(LABEL_WORD, (word) => ' '.repeat(word.length));
}

/** A shortcode looks like a prompt and like cells between colons, so one character replaces it. */
export function withoutShortcodes(text: string, hints: Hints): [string, Hints] {
  const named = [hints.empty, ...(hints.marks ?? [])];
  if (!named.some((symbol = '') => /^:\w+:$/.test(symbol))) return [text, hints];
  const replace = (source: string): string =>
    source.replace(SHORTCODE, (code) => {
      const index = named.indexOf(code.toLowerCase());
      if (index !== -1) return STAND_INS[index];
      throwUnreadable(
        `${describeValue(code)} is not a known mark. Name it with the marks or empty option`,
      );
    });
  return [
    replace(text),
    { empty: hints.empty && replace(hints.empty), marks: hints.marks?.map(replace) },
  ];
}

/** Java and C print NUL for a cell that was never filled. This gives it a visible symbol. */
export const withVisibleNuls = (text: string): string => text.replaceAll('\0', '␀');

/** Recovers UTF-16 that was read as UTF-8. That leaves a NUL beside each ASCII character. */
export function repairUtf16(text: string): string {
  const body = text.replace(GARBLED_BYTE_ORDER_MARK, '');
  const hasMark = body !== text;
  if (!hasMark && !body.includes('\0')) return text;
  const ascii = body.replaceAll('\0', '');
  const nulsAlternate = !/\0\0|[^\0]{2}/.test(body);
  // Unfilled cells can alternate too, but only with separators or with one mark in a row.
  if (nulsAlternate && (hasMark || /[^\s|,].*[^\s|,]/.test(ascii))) return ascii;
  if (!hasMark && !GARBLED_CHARACTER.test(body)) return text;
  throwUnreadable('the text seems to be UTF-16 that was read as UTF-8. Decode it as UTF-16');
}
