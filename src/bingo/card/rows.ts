// Finding the rows of a card in typed text. First the text is split into lines, and those into cells.
import { describeValue, fail } from '../../errors.js';
import { listOf } from '../../internal/lists.js';
import { cleanText, graphemesOf, unquote } from '../../internal/text.js';
import type { BingoFormat } from './formats.js';
import { isEntry, isGap, MIN_TICKET_BLANKS, readEntry } from './grid.js';
import {
  BLANK,
  NUMBERS_PER_COLUMN,
  NUMBERS_PER_TICKET_ROW,
  TICKET_COLS,
  TICKET_ROWS,
} from './tickets.js';

/** The cells of a line. A blank cell is `''`. */
export type Row = string[];

export interface Line {
  /** The line with its separators and spacing. */
  readonly text: string;
  /** A border has none. */
  readonly cells: Row;
  /** Whether it is like `+----+----+`. */
  readonly isBorder: boolean;
}

/** If two separators are equally common, the earlier one here is used. */
const SEPARATORS = ['\t', '|', ';', ','];
const BOX_VERTICALS = /[│┃║]/g;
const BOX_DRAWING = /[\u2500-\u257f]/g;
const ALL_BUT_CURLY_QUOTES = /[^‘’“”]+/g;
const MARKDOWN_BOLD = /^\*\*([^*]+)\*\*$/;
const DOUBLE_QUOTES = '"“”';

const isFilled = (cell: string): boolean => cell !== '';
export const filledCells = ({ cells }: Line): Row => cells.filter(isFilled);
export const hasText = ({ cells }: Line): boolean => cells.some(isFilled);

/** Splits text into lines and cells. In a text of one line, `/` ends a row. */
export function splitIntoLines(text: string, format?: BingoFormat): Line[] {
  // Curly quotes are kept, as they may be all that tells two words apart.
  const plain = text
    .replace(ALL_BUT_CURLY_QUOTES, cleanText)
    .replace(BOX_VERTICALS, '|')
    .replace(BOX_DRAWING, '=');
  const lines = plain.split(plain.trim().includes('\n') ? '\n' : '/');
  const separator = commonestSeparator(lines.filter((line) => !isBorder(line)));
  return lines.map((line) => {
    if (isBorder(line)) return { text: line, cells: [], isBorder: true };
    const cells =
      separator && line.includes(separator)
        ? splitAt(line, separator)
        : splitAtSpaces(line, format?.freeLabel);
    const bare = cells.map((cell) => withoutHighlight(withoutQuotes(cell), format));
    return { text: line, cells: bare, isBorder: false };
  });
}

/** Whether a line is like `+----+----+`: only punctuation, with some horizontal stroke. */
function isBorder(line: string): boolean {
  return /^[\s|,;:+=_"“”–—-]*$/.test(line) && /[=_–—-]/.test(line);
}

/** The separator that the most lines have outside double quotes, if any line has one. */
function commonestSeparator(lines: readonly string[]): string | undefined {
  const outsideQuotes = lines.map((line) =>
    cleanText(line)
      .trim()
      .replace(/"[^"]*"/g, '"'),
  );
  const counts = SEPARATORS.map(
    (separator) => outsideQuotes.filter((line) => line.includes(separator)).length,
  );
  const most = Math.max(...counts);
  return most > 0 ? SEPARATORS[counts.indexOf(most)] : undefined;
}

/** Splits a line at each separator that is not inside double quotes. */
function splitAt(line: string, separator: string): Row {
  const cells = [''];
  let previous = '';
  let isQuoted = false;
  for (const char of line) {
    // A quote straight after a letter or digit, as in `12" pizza`, opens nothing.
    if (DOUBLE_QUOTES.includes(char)) isQuoted = !isQuoted && !/[\p{L}\d]/u.test(previous);
    previous = char;
    if (char === separator && !isQuoted) cells.push('');
    else cells[cells.length - 1] += char;
  }
  // As in CSV, a quote inside a quoted cell is written twice.
  return cells.map((cell) => cell.trim().replace(/(?<=.)""(?=.)/g, '"'));
}

/** Splits a line at its spaces, except those in a free space and in a padded number like `[ 5]`. */
function splitAtSpaces(line: string, freeLabel = ''): Row {
  const joined = freeLabel.trim().includes(' ') ? line.replaceAll(freeLabel.trim(), 'FREE') : line;
  return joined
    .replace(/free space/gi, 'FREE')
    .replace(/([[(<]) /g, '$1')
    .trim()
    .split(/\s+/);
}

/** A cell without the straight or curly quotes round it. */
function withoutQuotes(cell: string): string {
  const straight = cleanText(cell);
  return unquote(straight) === straight ? cell : cell.slice(1, -1).trim();
}

/** `[ 5]`, `( 5)`, `< 5>` and `**5**` are highlights, unless they are a word of the format. */
function withoutHighlight(cell: string, format?: BingoFormat): string {
  const ends = cell.charAt(0) + cell.slice(-1);
  const isBracketed = ['[]', '()', '<>'].includes(ends);
  const bare = isBracketed ? cell.slice(1, -1).trim() : cell.replace(MARKDOWN_BOLD, '$1');
  return bare === cell || isEntry(cell, format) ? cell : bare;
}

// Telling the card's rows from titles, serial numbers and remarks.

/** A cell with a digit in it, such as `4o`, is taken for a mistyped number up to this length. */
const MAX_MISTYPED_LENGTH = 3;
/** A number no longer than this could be all that was typed of a row. */
const MAX_BALL_DIGITS = 2;
/** A smaller square, such as 2×2, could well be part of some other card. */
export const MIN_SIDE = 3;

/** What the rows of a card are like, judged from the text as a whole. */
interface RowShape {
  /** The number of cells that are not blank. */
  readonly width: number;
  /** The length of the longest number. */
  readonly digits: number;
}

const isNumeral = (cell: string): boolean => /^\d+$/.test(cell);

/** The lines from the first row of the card to its last, without blank lines and borders. */
export function findCardRows(lines: readonly Line[], format?: BingoFormat): Line[] {
  const table = lines.filter(hasText);
  const isLikelyRow = (line: Line): boolean => isMostlyEntries(line, format);
  const likely = withoutHeading(spanOf(table, isLikelyRow), format);
  if (likely.length === 0 || likely.length === format?.rows) return likely;

  const shape = shapeOf(table.filter(isLikelyRow));
  const sure = spanOf(table, (line) => isSurelyRow(line, shape, format));
  const card = withoutHeading(sure, format);
  if (isWholeCard(card, format)) return card;

  // A row with typing errors is included so that it is refused, and not dropped like a title.
  const rows = spanOf(table, (line) => isLikelyRow(line) && !isLongSerial(line, shape));
  return withMistypedRows(rows, table, format);
}

/** The lines from the first that passes a test to the last that does. */
function spanOf(lines: readonly Line[], test: (line: Line) => boolean): Line[] {
  return lines.slice(lines.findIndex(test), lines.findLastIndex(test) + 1);
}

export function isMostlyEntries(line: Line, format?: BingoFormat): boolean {
  const cells = filledCells(line);
  return cells.filter((cell) => isEntry(cell, format)).length > cells.length / 2;
}

/** A heading of digits, or of letters that are also words, looks like one row too many. */
function withoutHeading(rows: Line[], format?: BingoFormat): Line[] {
  if (!format || rows.length !== format.rows + 1) return rows;
  return spellsHeading(filledCells(rows[0]), format) ? rows.slice(1) : rows;
}

/** The width is the median, which a title or two do not change. */
function shapeOf(lines: readonly Line[]): RowShape {
  const rows = lines.map(filledCells).sort((a, b) => a.length - b.length);
  const width = rows[Math.floor(rows.length / 2)].length;
  const numerals = rows
    .filter((row) => row.length === width)
    .flat()
    .filter(isNumeral);
  return { width, digits: Math.max(0, ...numerals.map((cell) => cell.length)) };
}

/** Whether a line has too many numbers, or words of the format, to be a title or a serial number. */
function isSurelyRow(line: Line, { width, digits }: RowShape, format?: BingoFormat): boolean {
  const cells = filledCells(line);
  const others = cells.filter((cell) =>
    format?.words ? !isEntry(cell, format) : !isLikeNumber(cell, digits),
  );
  const count = cells.length - others.length;
  const isFreeOrBlank = (cell: string): boolean => isEntry(cell, format) && !isNumeral(cell);
  if (count > 0 && others.every(isFreeOrBlank)) return cells.length > 1 || width === 1;
  return count > Math.max(width, cells.length) / 2;
}

function isLikeNumber(cell: string, digits = 0): boolean {
  return /\d/.test(cell) && cell.length <= Math.max(digits, MAX_MISTYPED_LENGTH);
}

/** Whether rows need no more: they fit the format, or are a ticket, or are a square. */
function isWholeCard(rows: readonly Line[], format?: BingoFormat): boolean {
  if (format) return rows.length === format.rows;
  if (rows.length < MIN_SIDE) return false;
  const grid = gridOf(rows);
  const values = grid.flat().map((cell) => readEntry(cell));
  const blanks = values.filter((value) => value === BLANK || value === 0).length;
  // The centre may be blank. With more blanks, one number could be a whole row.
  if (blanks <= 1) return grid.every((row) => row.length === rows.length);
  return hasTicketRows(rows);
}

/** Whether there are three rows, of five numbers each. */
function hasTicketRows(rows: readonly Line[]): boolean {
  const hasFiveNumbers = (line: Line): boolean => numbersIn(line).length === NUMBERS_PER_TICKET_ROW;
  return rows.length === TICKET_ROWS && rows.every(hasFiveNumbers);
}

/** The numbers in a line, other than the 0 that may stand for a blank or a free space. */
export function numbersIn({ cells }: Line): number[] {
  return cells.map(Number).filter((number) => number > 0);
}

/** Whether a line is one number, too long to be the start of a row. */
function isLongSerial(line: Line, { width, digits }: RowShape): boolean {
  const cells = filledCells(line);
  return (
    width > 1 &&
    cells.length === 1 &&
    cells[0].length > Math.max(digits, MAX_BALL_DIGITS) &&
    isNumeral(cells[0])
  );
}

/** Adds the neighbouring lines that were probably meant as rows. */
function withMistypedRows(rows: Line[], table: Line[], format?: BingoFormat): Line[] {
  const width = filledCells(rows[0]).length;
  let first = table.indexOf(rows[0]);
  let last = first + rows.length - 1;
  while (first > 0 && isMistypedRow(table[first - 1], width, format)) first--;
  while (last < table.length - 1 && isMistypedRow(table[last + 1], width, format)) last++;
  return table.slice(first, last + 1);
}

function isMistypedRow(line: Line, width: number, format?: BingoFormat): boolean {
  const cells = filledCells(line);
  if (cells.filter((cell) => isLikeNumber(cell)).length > width / 2) return true;
  const hasEntry = cells.some((cell) => isEntry(cell, format));
  return cells.length === width && hasEntry && !cells.every(isLetter);
}

/** The cells of a card's rows, without the blank columns that a frame or a trailing separator leaves. */
export function gridOf(lines: readonly Line[], format?: BingoFormat): Row[] {
  const rows = lines.map((line) => line.cells);
  const endOf = (row: Row): number => row.findLastIndex(isFilled) + 1;
  const left = Math.min(...rows.map((row) => row.findIndex(isFilled)));
  const width = Math.max(...rows.map(endOf)) - left;
  // A row that is too long keeps its extra cells, so that it is refused later.
  const grid = rows.map((row) =>
    row.slice(left, Math.max(left + (format?.cols ?? width), endOf(row))),
  );
  const isTicket = format ? format.tickets : isTypedTicket(lines, width);
  if (!isTicket) return grid;

  // A ticket has nine columns, even if the outer ones are empty or an editor has trimmed its last tabs.
  const lost = listOf(columnsLostOnLeft(lines, width), () => '');
  return grid.map((row) => {
    const cells = [...lost, ...row.slice(0, endOf(row))];
    while (cells.length < TICKET_COLS) cells.push('');
    return cells;
  });
}

/** A ticket whose first and last columns are empty looks two columns short. */
const MIN_TICKET_WIDTH = TICKET_COLS - 2;

/** Whether lines that span `width` columns have the size and the blanks of a 90-ball ticket. */
function isTypedTicket(lines: readonly Line[], width: number): boolean {
  if (lines.length !== TICKET_ROWS || width < MIN_TICKET_WIDTH || width > TICKET_COLS) return false;
  const taken = lines.flatMap(({ cells }) => cells.filter((cell) => !isGap(cell)));
  return TICKET_ROWS * width - taken.length >= MIN_TICKET_BLANKS;
}

/** A ticket's lowest number shows which column is the first that is not empty. */
function columnsLostOnLeft(lines: readonly Line[], width: number): number {
  const lowest = Math.min(...lines.flatMap(numbersIn));
  return Math.max(0, Math.min(TICKET_COLS - width, Math.floor(lowest / NUMBERS_PER_COLUMN)));
}

// The letters above a typed card.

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
function isLetter(cell: string): boolean {
  return cell.length <= MAX_LETTER_LENGTH && graphemesOf(cell).length === 1 && !/[\d\s]/.test(cell);
}

function spellsHeading(letters: Row, { heading }: BingoFormat): boolean {
  const normalized = (each: readonly string[]): string =>
    cleanText(each.join('')).normalize().toUpperCase();
  return normalized(letters) === normalized(heading);
}
