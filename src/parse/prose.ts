// Finds and removes the title above a printed board, and the prompt or remark below it.
import { describeValue } from '../errors.js';
import {
  isEmptyCsvRow,
  MAX_WORDS_INSPECTED,
  throwUnreadable,
  wordsOf,
  type Hints,
} from './grid.js';
import { countsUp } from './labels.js';
import { isKnownSymbol } from './symbols.js';

/** Two or more letters of any alphabet, taken at most 100 at a time. */
const LETTER_SEQUENCE = /\p{L}{2,100}/gu;
/** A character of Chinese, Japanese or Korean, where two characters make a word. */
const EAST_ASIAN_CHARACTER = /[\u2e80-\ud7a3]/;
/** A title such as "3x3:". */
const SIZE_TITLE = /^\d+[x×]\d+:$/;
/** Any character but spaces, commas, semicolons and what a title is underlined with. */
const CELL_CHARACTER = /[^\s,;=-]/;
const ENDS_WITH_CSV_SEPARATOR = /[,;]$/;
/** A separator at the start of a line, or two together. */
const BLANK_CSV_CELL = /^[,;]|[,;]{2}/;

/** A row of a two-player game has at most two different letters, as RYR has. */
const MAX_DISTINCT_MARKS = 2;
/** A shorter line, such as `***`, is more likely a row of the board. */
const MIN_BANNER_LENGTH = 4;

/** Tells a word from a row of unknown marks, such as RYR, and from the labels ABC. */
function isWord(letters: string, hints: Hints): boolean {
  if (isKnownSymbol(letters, hints) || countsUp(letters.split(''))) return false;
  const distinct = [...new Set(letters.toLowerCase())];
  const unknown = distinct.filter((letter) => !isKnownSymbol(letter, hints));
  if (EAST_ASIAN_CHARACTER.test(unknown.join(''))) return true;
  // One unknown letter among known marks, as in XOQ, is more likely a typing error.
  return distinct.length > MAX_DISTINCT_MARKS && unknown.length > 1;
}

/** Whether a line is text for people to read, and no part of the board. */
export function isProse(line: string, hints: Hints): boolean {
  const isCodeFence = line.includes('```');
  if (isCodeFence || SIZE_TITLE.test(line.replaceAll(' ', ''))) return true;
  for (const [letters] of line.matchAll(LETTER_SEQUENCE)) {
    if (isWord(letters, hints)) return true;
  }
  return false;
}

/** Whether a line is like `=====`, which sets off a title. */
function isBanner(line: string): boolean {
  const text = line.trim();
  return text.length >= MIN_BANNER_LENGTH && '=*#~'.includes(text[0]) && new Set(text).size === 1;
}

/** The lines between any title above and any remark below. */
export function withoutProse(lines: string[], hints: Hints): string[] {
  const hasProse = lines.map((line) => isProse(line, hints));
  const isNextToProse = (i: number): boolean => hasProse[i - 1] || hasProse[i + 1];
  // A caption is a line of prose, or a banner next to one.
  const isCaption = lines.map((line, i) => hasProse[i] || (isNextToProse(i) && isBanner(line)));
  const hasCells = (line: string, i: number): boolean => !isCaption[i] && CELL_CHARACTER.test(line);
  const firstRow = lines.findIndex(hasCells);
  const lastRow = lines.findLastIndex(hasCells);
  if (firstRow === -1) return lines.filter((_, i) => !isCaption[i]);

  const title = isCaption.lastIndexOf(true, firstRow);
  const remark = isCaption.indexOf(true, firstRow);
  if (remark !== -1 && remark < lastRow) {
    throwUnreadable(
      `the line ${describeValue(lines[remark].trim())} is ambiguous: it could part more than one board, or be a row. Give one board at a time, or name its words with the marks and empty options`,
    );
  }

  const start = title === -1 ? 0 : title + 1;
  const end = remark === -1 ? lines.length : remark;
  const boardLines = lines.slice(start, end);
  if (title !== -1 && hasProse[title]) {
    checkHoldsNoRow(lines[title], lines[start], hints);
    if (hints.empty === undefined) checkGapBelowTitle(lines[title], boardLines);
  }
  if (remark !== -1 && hasProse[remark]) checkHoldsNoRow(lines[remark], lines[end - 1], hints);
  return boardLines;
}

/** A spreadsheet saves the gap below a title just as it saves a row of blank cells. */
function checkGapBelowTitle(title: string, [gap, ...rows]: string[]): void {
  const hasBlanksAndMarks = (row: string): boolean => BLANK_CSV_CELL.test(row) && /[XO]/i.test(row);
  if (ENDS_WITH_CSV_SEPARATOR.test(title) && isEmptyCsvRow(gap) && rows.some(hasBlanksAndMarks)) {
    throwUnreadable(
      `the line ${describeValue(gap)} is ambiguous: it could be a row or a gap below the title. If it is a row, say so with empty: ' '`,
    );
  }
}

/** Dropping a line such as "Board: X . O" or "X,emtpy,O" would lose a row unnoticed. */
function checkHoldsNoRow(line: string, adjacentRow: string, hints: Hints): void {
  if (splitsLikeRow(line, adjacentRow, hints) || hasMarksLikeRow(line, adjacentRow, hints)) {
    throwUnreadable(
      `the line ${describeValue(line.trim())} is ambiguous: it could be a remark or a row. Put words on a line of their own, or name them with the marks and empty options`,
    );
  }
}

/** Whether a separator cuts the line into as many cells as the row, one of them a known symbol. */
function splitsLikeRow(line: string, row: string, hints: Hints): boolean {
  return ['|', ';', ',', '\t'].some((separator) => {
    const cells = line.split(separator, MAX_WORDS_INSPECTED);
    const cols = row.split(separator, MAX_WORDS_INSPECTED).length;
    return cells.length === cols && cells.some((cell) => isKnownSymbol(cell.trim(), hints));
  });
}

/** Whether the line holds one sequence of symbols that is laid out as the row is. */
function hasMarksLikeRow(line: string, row: string, hints: Hints): boolean {
  // Numbers are common in titles, so they count only beside a row that has some.
  const rowHasDigits = /\d/.test(row);
  const isCellSymbol = (char: string): boolean =>
    isKnownSymbol(char, hints) && (rowHasDigits || !/\d/.test(char));
  // A mask has x for each cell symbol and ? for each other word: "Board: X . O" gives "? x x x".
  const maskWord = (word: string): string =>
    [...new Set(word)].every(isCellSymbol) ? 'x'.repeat(word.length) : '?';
  const maskOf = (text: string): string => wordsOf(text).map(maskWord).join(' ');

  const rowMask = maskOf(row);
  if (rowMask.length <= 1) return false;
  const sequences = ` ${maskOf(line)} `.split('?');
  const matches = sequences.filter(
    (sequence) => sequence.startsWith(` ${rowMask} `) || sequence.endsWith(` ${rowMask} `),
  );
  // Two matches are decoration, as in "--- Board ---".
  return matches.length === 1;
}
