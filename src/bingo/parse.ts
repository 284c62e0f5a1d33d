import { cellOf, FREE } from '../board/cells.js';
import { throwInvalid } from '../internal/checks.js';
import { fail, describeValue } from '../errors.js';
import { checkEncoding, withoutMisreadMark } from '../internal/encoding.js';
import { checkLimit, MAX_CARD_CELLS, MAX_CARD_TEXT } from '../internal/limits.js';
import { range } from '../internal/lists.js';
import { cleanText, graphemesOf } from '../internal/text.js';
import { asStandardCard, formatIn, readCard, type BingoCard, type CardOptions } from './card.js';
import { readEntry } from './entries.js';
import { bingo75, type BingoFormat } from './formats.js';
import { splitIntoRows, type Row } from './split-text.js';
import { validateCard } from './validate.js';

/** A title, a heading and remarks may hold as many words again as the largest card has cells. */
const MAX_WORDS = 2 * MAX_CARD_CELLS;
/** A card headed BINGO with more faults than this is taken to use other ranges than 75-ball's. */
const MAX_TYPOS = 2;
/** A cell with a digit in it, such as `4o`, is taken for a mistyped number up to this length. */
const MAX_MISTYPED_LENGTH = 3;
/** One letter, such as an emoji, can take many UTF-16 code units, but not more than this. */
const MAX_LETTER_LENGTH = 29;

/**
 * Reads a card as people type it: with spaces, commas, semicolons, tabs or bars between the cells,
 * with or without a title and the heading, and with `FREE`, `F` or `*` for a free space. 0 is free
 * too if there is a format, or if the card then fits standard 75-ball bingo. Brackets round a
 * number, such as `cardToText` prints, are ignored.
 *
 * @example
 * parseCard('1, 11, 21\n2, 12, 22\n3, 13, 23', { format: bingo30() });
 * @throws `invalid-board`, naming the cell; `too-large`
 */
export function parseCard(text: string, options: CardOptions = {}): BingoCard {
  if (typeof text !== 'string') {
    throwInvalid('The text of a card', 'a string', text, 'invalid-board');
  }
  checkLimit(text.length, MAX_CARD_TEXT, 'characters in a card');
  const format = formatIn(options);
  try {
    // UTF-16 that was read as UTF-8 still has its digits, so most such cards can be read.
    return readCardText(withoutMisreadMark(text), format);
  } catch (error) {
    checkEncoding(text, 'invalid-board');
    throw error;
  }
}

function readCardText(text: string, format?: BingoFormat): BingoCard {
  const lines = readLines(text, format);
  const table = lines.filter(hasText);
  const found = findCardRows(table, format);
  if (!found) fail('invalid-board', `There is no row of a card in ${describeValue(text)}.`);

  const { first, last } = found;
  const grid = trimBlankColumns(table.slice(first, last + 1), format);
  const heading = first > 0 ? headingIn(table[first - 1], grid[0].length, format) : [];
  if (format) return readCard(grid, format);

  const isHeadedBingo = heading.join('').toUpperCase() === 'BINGO';
  if (isHeadedBingo || heading.length === 0) {
    const standard = asStandardCard(grid);
    if (standard) return standard;
  }
  // With no format to say how many rows there are, two cards could pass for one.
  checkOneCard(lines.slice(lines.indexOf(table[first]), lines.indexOf(table[last]) + 1));
  const card = readCard(grid, undefined, heading);
  if (isHeadedBingo) checkTypos(card);
  return card;
}

const isFilled = (cell: string): boolean => cell !== '';
const hasText = (row: Row): boolean => row.some(isFilled);

function isEntry(cell: string, format?: BingoFormat): boolean {
  return readEntry(cell, format) !== undefined;
}

function readLines(text: string, format?: BingoFormat): Row[] {
  const lines = splitIntoRows(cleanText(text));
  const words = lines.flat().filter(isFilled);
  checkLimit(words.length, MAX_WORDS, 'cells and words in the text of a card');
  return lines.map((row) => row.map((cell) => withoutBrackets(cell, format)));
}

/** `[ 5]`, `( 5)` and `< 5>` are highlights, unless the brackets belong to a word of the format. */
function withoutBrackets(cell: string, format?: BingoFormat): string {
  const ends = cell.charAt(0) + cell.slice(-1);
  const isBracketed = ['[]', '()', '<>'].includes(ends);
  return isBracketed && !isEntry(cell, format) ? cell.slice(1, -1).trim() : cell;
}

/** Finds the card among titles and remarks: in its rows, most of the cells are entries. */
function findCardRows(
  table: Row[],
  format?: BingoFormat,
): { first: number; last: number } | undefined {
  const rows = table.map((row) => row.filter(isFilled));
  const isCardRow = rows.map((row) => countEntries(row, format) > row.length / 2);
  let first = isCardRow.indexOf(true);
  let last = isCardRow.lastIndexOf(true);
  if (first === -1) return undefined;
  if (format) {
    // A heading of digits looks like one row too many.
    if (last - first + 1 === format.rows + 1 && spellsHeading(rows[first], format)) first++;
    if (last - first + 1 === format.rows) return { first, last };
  }

  // A row with typing errors is included so that it is refused, and not dropped like a title.
  const width = rows[first].length;
  while (first > 0 && isMistypedRow(rows[first - 1], width, format)) first--;
  while (last < rows.length - 1 && isMistypedRow(rows[last + 1], width, format)) last++;
  return { first, last };
}

function countEntries(row: Row, format?: BingoFormat): number {
  return row.filter((cell) => isEntry(cell, format)).length;
}

/** Whether a line next to a card of `width` columns was probably meant as one of its rows. */
function isMistypedRow(row: Row, width: number, format?: BingoFormat): boolean {
  const likeNumbers = row.filter((cell) => /\d/.test(cell) && cell.length <= MAX_MISTYPED_LENGTH);
  if (likeNumbers.length > width / 2) return true;
  return row.length === width && countEntries(row, format) > 0 && !row.every(isLetter);
}

/** Drops the blank columns that a frame or a trailing separator leaves. */
function trimBlankColumns(rows: Row[], format?: BingoFormat): Row[] {
  const endOf = (row: Row): number => row.findLastIndex(isFilled) + 1;
  const left = Math.min(...rows.map((row) => row.findIndex(isFilled)));
  const right = format ? left + format.cols : Math.max(...rows.map(endOf));
  return rows.map((row) => {
    // A row that is too long keeps its extra cells, so that it is refused later.
    const cells = row.slice(left, Math.max(right, endOf(row)));
    if (format?.tickets) {
      // Editors trim the tabs that stand for a ticket's last blanks.
      while (cells.length < format.cols) cells.push('');
    }
    return cells;
  });
}

/** The letters in the line above a card, or none if that line is a title. */
function headingIn(line: Row, cols: number, format?: BingoFormat): string[] {
  const words = line.filter(isFilled);
  if (words.length === 1) return headingInWord(words[0], cols);
  if (!words.every(isLetter)) return [];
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
  if (word.length > MAX_WORDS || word !== word.toUpperCase()) return [];
  const letters = graphemesOf(word);
  return letters.length === cols && letters.every(isLetter) ? letters : [];
}

/** Whether a cell is one letter, symbol or emoji. */
function isLetter(cell: string): boolean {
  return cell.length <= MAX_LETTER_LENGTH && graphemesOf(cell).length === 1 && !/[\d\s]/.test(cell);
}

function spellsHeading(letters: Row, { heading }: BingoFormat): boolean {
  const normalized = (each: readonly string[]): string =>
    cleanText(each.join('')).normalize().toUpperCase();
  return normalized(letters) === normalized(heading);
}

/** Blank lines may stand between all the rows or between none. Otherwise they separate cards. */
function checkOneCard(lines: Row[]): void {
  const rows = lines.filter(hasText);
  const blockStarts = lines.filter(
    (line, i) => hasText(line) && (i === 0 || !hasText(lines[i - 1])),
  );
  if (blockStarts.length > 1 && blockStarts.length < rows.length) {
    fail(
      'invalid-board',
      'The text is ambiguous, as it seems to hold more than one card. Give one at a time, or give the format.',
    );
  }
}

/** Refuses a square card that is nearly, but not quite, a 75-ball card. */
function checkTypos({ numbers, cells, rows, cols }: BingoCard): void {
  const free = range(cells.length).filter((index) => cells[index] === FREE);
  if (rows !== cols || free.length === cells.length) return;
  const format = bingo75({ free: free.map((index) => cellOf(index, cols)) });
  const faults = validateCard(numbers, format);
  if (faults.length > 0 && faults.length <= MAX_TYPOS) {
    fail('invalid-board', `${faults.join(' ')} If this is not 75-ball bingo, give the format.`);
  }
}
