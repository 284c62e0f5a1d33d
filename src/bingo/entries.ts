// An entry is what a user writes in one cell of a card. Inside the library it becomes an integer:
// the number itself, `FREE` or `BLANK`. In word bingo, a word becomes the number of its ball.
import { FREE } from '../board/marks.js';
import { isIntegerBetween } from '../internal/checks.js';
import type { BingoFormat } from './card/formats.js';
import { findWord, isSameWord } from './card/words.js';

/** A cell of a 90-ball ticket that has no number. In play it counts as free. */
export const BLANK = -1;

/** `F`, `FREE`, `FREE SPACE` or a star, in either case. */
const FREE_TEXT = /^(?:f|free(?: ?space)?|[*★☆])$/i;
/** Nothing, or up to three dots, underscores or dashes. */
const BLANK_TEXT = /^[._–—-]{0,3}$/;
/** A whole number, which a spreadsheet may write as `7.0`. */
const NUMBER_TEXT = /^\d+(?:\.0+)?$/;

/** Whether a cell holds a number. `FREE` and `BLANK` are negative. */
export function isNumberCell(value: number): boolean {
  return value >= 0;
}

/** Reads an entry as a number, `FREE` or `BLANK`. It gives `undefined` for anything else. */
export function readEntry(entry: unknown, format?: BingoFormat): number | undefined {
  if (typeof entry === 'string') return readTextEntry(entry, format);
  if (entry === null) return BLANK;
  // No format has a ball 0, so there it stands for a cell with no number.
  if (entry === 0 && format) return freeOrBlank(format);
  // Math.abs turns -0 into 0.
  return isIntegerBetween(entry, 0, Number.MAX_SAFE_INTEGER) ? Math.abs(entry) : undefined;
}

/** Whether a cell of text can be read as an entry. */
export function isEntry(cell: string, format?: BingoFormat): boolean {
  return readEntry(cell, format) !== undefined;
}

function readTextEntry(entry: string, format?: BingoFormat): number | undefined {
  const text = entry.trim();
  if (format?.words) {
    const index = findWord(text, format.words);
    if (index !== -1) return index + 1;
  }
  if (FREE_TEXT.test(text) || isFreeLabel(text, format)) return freeOrBlank(format);
  if (BLANK_TEXT.test(text)) return BLANK;
  if (NUMBER_TEXT.test(text)) return readEntry(Number(text), format);
  return undefined;
}

/** Whether text is what a word format prints in its free spaces. */
export function isFreeLabel(text: string, format?: BingoFormat): boolean {
  return format?.freeLabel !== undefined && isSameWord(text, format.freeLabel);
}

/** A 90-ball ticket has blanks where other cards have free spaces. */
function freeOrBlank(format?: BingoFormat): number {
  return format?.tickets ? BLANK : FREE;
}
