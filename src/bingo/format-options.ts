// Checks on the options that formats are made from.
import { cellOf, type Cell, type Size } from '../board/cells.js';
import { checkLayout } from '../board/layout.js';
import { describeValue, fail } from '../errors.js';
import { checkInteger, checkLimit, checkText, throwInvalid } from '../internal/checks.js';
import { graphemesOf } from '../internal/text.js';
import { strictSpelling } from './card/words.js';

/** Limit: cells on one bingo card. */
export const MAX_CARD_CELLS = 1_024;
/** Limit: characters in the text of a card, or in one word of word bingo. */
export const MAX_CARD_TEXT = 100_000;

/** One letter of a heading, such as an emoji, can take many UTF-16 code units. */
const MAX_HEADING_LENGTH = 10 * MAX_CARD_CELLS;
const SPACE_OR_CONTROL = /[\s\p{Cc}]/u;

export interface Grid extends Size {
  readonly free: Cell[];
}

/** Checks the size and the free spaces of a card. By default its centre is free, if it has one. */
export function checkGrid(rows: unknown, cols: unknown, givenFree: unknown): Grid {
  const size = { rows: checkInteger(rows, 'rows'), cols: checkInteger(cols, 'cols') };
  const cells = size.rows * size.cols;
  checkLimit(cells, MAX_CARD_CELLS, 'cells on a card');
  const hasCentre = cells % 2 === 1 && cells > 1;
  const defaultFree = hasCentre ? [cellOf((cells - 1) / 2, size.cols)] : [];
  const { free } = checkLayout({ ...size, free: givenFree ?? defaultFree }, 'invalid-rules');
  if (free.length === cells) {
    fail('invalid-rules', `All ${cells} cells are free, which leaves no number.`);
  }
  return { ...size, free: free.map((index) => cellOf(index, size.cols)) };
}

/** Returns the letters of a heading, one for each column. */
export function checkHeading(heading: unknown): string[] {
  const text = checkText(heading, 'heading');
  checkLimit(text.length, MAX_HEADING_LENGTH, 'characters in a heading');
  if (SPACE_OR_CONTROL.test(text)) throwInvalid('heading', 'letters with no spaces', text);
  return graphemesOf(text);
}

/** Returns a copy of the words, once each is known to be text that differs from the others. */
export function checkWords(words: readonly string[]): string[] {
  const seen = new Set<string>();
  for (const word of words) {
    checkText(word, 'Each word');
    checkLimit(word.length, MAX_CARD_TEXT, 'characters in a word');
    const key = strictSpelling(word);
    if (seen.has(key)) fail('invalid-rules', `The word ${describeValue(word)} is listed twice.`);
    seen.add(key);
  }
  return [...words];
}

export function checkFreeLabel(label: unknown): string {
  const text = checkText(label, 'freeLabel');
  checkLimit(text.length, MAX_CARD_TEXT, 'characters in freeLabel');
  return text;
}
