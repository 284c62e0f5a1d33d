// The second step in reading a typed card: telling its rows from titles, serial numbers and remarks.
import { BLANK, isEntry, readEntry } from '../entries.js';
import type { BingoFormat } from './formats.js';
import { isLetter, spellsHeading } from '../heading.js';
import { filledCells, hasText, isFilled, type Line, type Row } from '../split-text.js';
import { NUMBERS_PER_TICKET_ROW, TICKET_ROWS } from './tickets.js';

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
  return rows.length === TICKET_ROWS && rows.every(hasFiveNumbers);
}

function hasFiveNumbers(line: Line): boolean {
  return numbersIn(line).length === NUMBERS_PER_TICKET_ROW;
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
