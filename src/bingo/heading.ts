// The letters above a typed card.
import { describeValue, fail } from '../errors.js';
import { cleanText, graphemesOf } from '../internal/text.js';
import { isEntry } from './entries.js';
import type { BingoFormat } from './card/formats.js';
import { filledCells, type Line, type Row } from './split-text.js';

/** One letter, such as an emoji, can take many UTF-16 code units, but not more than this. */
const MAX_LETTER_LENGTH = 29;

/** The letters in the line above a card, or none if that line is a title. */
export function headingIn(line: Line, cols: number, format?: BingoFormat): string[] {
  const words = filledCells(line);
  if (words.length === 1) return headingInWord(words[0], cols);
  if (!words.every(isLetter)) return [];
  const isDecoration = words.every((word) => word === words[0] && isEntry(word));
  if (isDecoration) return [];
  const typed = describeValue(words.join(''));
  if (format && format.heading.length > 0 && !spellsHeading(words, format)) {
    const wanted = describeValue(format.heading.join(''));
    fail('invalid-board', `The heading is ${typed}, but should be ${wanted}.`);
  }
  if (!format && words.length !== cols) {
    fail(
      'invalid-board',
      `The heading ${typed} has ${words.length} letters, but row 0 has ${cols} cells.`,
    );
  }
  return words;
}

/** A single word is a heading only if it is in capitals and has one letter for each column. */
function headingInWord(word: string, cols: number): string[] {
  if (word.length > cols * MAX_LETTER_LENGTH || word !== word.toUpperCase()) return [];
  const letters = graphemesOf(word);
  return letters.length === cols && letters.every(isLetter) ? letters : [];
}

/** Whether a cell is one letter, symbol or emoji. */
export function isLetter(cell: string): boolean {
  return cell.length <= MAX_LETTER_LENGTH && graphemesOf(cell).length === 1 && !/[\d\s]/.test(cell);
}

export function spellsHeading(letters: Row, { heading }: BingoFormat): boolean {
  const normalized = (each: readonly string[]): string =>
    cleanText(each.join('')).normalize().toUpperCase();
  return normalized(letters) === normalized(heading);
}
