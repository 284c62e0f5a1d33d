// Undoes what terminals and box drawing do to a board, so that later steps see less variety.
import { describeValue } from '../errors.js';
import { cleanText } from '../internal/text.js';
import { throwUnreadable, type Hints } from './grid.js';

/* eslint-disable no-control-regex -- control characters are what these patterns are for */
/** The codes that clear the screen or move the cursor, after which text starts a new line. */
const NEW_SCREEN = /(?:\u001b\[[\d;]{0,9}[HJf]|\u001bc|\f){1,9}/g;
/** The bell, and the box round the digit of a keycap emoji. */
const DECORATION = /[\u0007]|\u20e3/g;
/* eslint-enable no-control-regex */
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
