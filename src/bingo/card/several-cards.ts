// Signs that a text holds several cards, which could otherwise pass for one large card.
import { FREE } from '../../board/marks.js';
import { fail } from '../../errors.js';
import { listOf, range } from '../../internal/lists.js';
import { asStandardCard } from './card.js';
import type { BingoFormat } from './formats.js';
import { asTicketGrid, isEntry, readEntry } from './grid.js';
import {
  filledCells,
  gridOf,
  hasText,
  isMostlyEntries,
  MIN_SIDE,
  numbersIn,
  type Line,
  type Row,
} from './rows.js';
import {
  BLANK,
  NUMBERS_PER_TICKET_ROW,
  TICKET_BALLS,
  TICKET_COLS,
  TICKET_ROWS,
} from './tickets.js';

/** The side of the usual card, and so of the cards on a square sheet. */
const USUAL_SIDE = 5;
/** The gap between two cards is wider than the gaps between cells by at least this many spaces. */
const EXTRA_GAP = 2;
/** One or two repeated numbers are more likely to be typing errors than a second card. */
const MIN_REPEATS = 3;
/** A number, a word or a star, whatever separates it from the next. */
const TOKEN = /[\p{L}\d*★☆]+/u;

/** Refuses text that seems to hold several cards. `rows` are the lines taken for the card. */
export function checkOneCard(lines: Line[], rows: Line[], format?: BingoFormat): void {
  const count = format ? countWithFormat(lines, rows, format) : countWithoutFormat(lines, rows);
  if (count < 2) return;
  const advice = format
    ? ''
    : ' If it is one card, give the format, or pass its rows to BingoCard.from.';
  fail(
    'invalid-board',
    `This looks like ${count === 2 ? 'two' : count} cards. A text cannot hold more than one card, so give them one at a time.${advice}`,
  );
}

/** The format says how large one card is. */
function countWithFormat(lines: Line[], rows: Line[], format: BingoFormat): number {
  if (rows.length === 0) return countByGroups(lines);
  const cellsInRow = format.tickets ? NUMBERS_PER_TICKET_ROW : format.cols;
  const widths = rows
    .filter((line) => isMostlyEntries(line, format))
    .map((line) => (format.tickets ? numbersIn(line) : filledCells(line)).length)
    // Serial numbers may stand between the cards.
    .filter((width) => width > cellsInRow / 2);
  if (widths.length === 0 || widths.length % format.rows !== 0) return 1;
  return (widths.length / format.rows) * Math.floor(Math.min(...widths) / cellsInRow);
}

function countWithoutFormat(lines: Line[], rows: Line[]): number {
  if (rows.length === 0) return countByGroups(lines);
  const span = lines.slice(lines.indexOf(rows[0]), lines.indexOf(rows[rows.length - 1]) + 1);
  const full = rows.filter(isRowOfNumbers);
  const grid = withoutBlankColumns(gridOf(full));
  // One 75-ball card or one ticket is what it seems, however it is spaced.
  if (asTicketGrid(gridOf(rows))) return 1;
  if (rows.length === USUAL_SIDE && asStandardCard(gridOf(rows))) return 1;
  return Math.max(
    countByBlankLines(span),
    countByDividers(span, full),
    countByWideGaps(lines),
    countByHeadings(lines, grid),
    countSquares(grid),
    countTickets(full),
  );
}

/** In `1 2 3 | 4 5 6`, what was taken for a cell is a whole row of one of the cards. */
function countByGroups(lines: Line[]): number {
  const isGroup = (cell: string): boolean => {
    const parts = cell.split(/[\s,;]+/);
    return parts.length > 1 && parts.every((part) => isEntry(part));
  };
  const rows = lines.map(filledCells).filter((cells) => cells.length > 0 && cells.every(isGroup));
  return rows.length > 1 ? Math.min(...rows.map((cells) => cells.length)) : 1;
}

/** Not a heading, a serial number or a line of stars. */
function isRowOfNumbers(line: Line): boolean {
  const numbers = numbersIn(line);
  const isBallAmongBlanks = line.cells.length > 1 && numbers[0] <= TICKET_BALLS;
  const isSeveralCells = filledCells(line).length > 1 || isBallAmongBlanks;
  return isMostlyEntries(line) && isSeveralCells && numbers.length > 0;
}

/** A spreadsheet or a frame leaves a blank column between cards. */
function withoutBlankColumns(grid: Row[]): Row[] {
  const used = new Set(grid.flatMap((row) => range(row.length).filter((col) => row[col] !== '')));
  return grid.map((row) => row.filter((_, col) => used.has(col)));
}

/** Blank lines may stand between all the rows or between none. Otherwise they separate cards. */
function countByBlankLines(span: Line[]): number {
  const lines = span.filter((line) => !line.isBorder);
  const blocks = lines.filter((line, i) => hasText(line) && (i === 0 || !hasText(lines[i - 1])));
  return blocks.length < lines.filter(hasText).length ? blocks.length : 1;
}

/** A card ends where more lines than usual, such as a rule or a heading, follow a row. */
function countByDividers(span: Line[], rows: Line[]): number {
  if (rows.length < 2) return 1;
  const width = gridOf(rows)[0].length;
  // A large square may be ruled into boxes, and a single column has no rows to speak of.
  if (rows.length === width || width === 1) return 1;
  const isRow = new Set(rows);
  const places = range(span.length).filter((i) => isRow.has(span[i]));
  const steps = places.slice(1).map((place, i) => place - places[i]);
  const usual = Math.min(...steps);
  const heights = [1];
  for (const step of steps) {
    if (step > usual) heights.push(1);
    else heights[heights.length - 1]++;
  }
  return heights.filter((height) => height >= Math.min(width, MIN_SIDE)).length;
}

/** Squares side by side, with a wider gap or a bar between them in every row. */
function countByWideGaps(lines: Line[]): number {
  const rows = lines.filter(({ text }) => /\d/.test(text)).map(({ text }) => gapsIn(text));
  const cols = Math.max(0, ...rows.map((gaps) => gaps.length)) + 1;
  const full = rows.filter((gaps) => gaps.length === cols - 1);
  const side = full.length;
  if (side < 2 || side <= rows.length / 2 || cols % side !== 0) return 1;
  const narrowest = listOf(cols - 1, (i) => Math.min(...full.map((gaps) => gaps[i])));
  const between = narrowest.filter((_, i) => (i + 1) % side === 0);
  const within = narrowest.filter((_, i) => (i + 1) % side !== 0);
  return Math.min(...between) >= Math.max(...within) + EXTRA_GAP ? cols / side : 1;
}

/** The width of each gap between the cells of a line. One more separator makes a gap wide. */
function gapsIn(text: string): number[] {
  const gaps = text.split(TOKEN).slice(1, -1);
  return gaps.map((gap) => gap.replace(/[\t|;,]/g, ' '.repeat(EXTRA_GAP)).length);
}

/** `BINGO BINGO`, or any other heading that is repeated along the line above the rows. */
function countByHeadings(lines: Line[], grid: Row[]): number {
  const side = grid.length;
  if (side < MIN_SIDE || grid[0].length < 2 * side) return 1;
  const counts = lines.filter(hasText).map((line) => {
    const letters = filledCells(line).join('');
    const count = Math.floor(grid[0].length / side);
    const heading = letters.slice(0, side);
    return /^\p{L}+$/u.test(letters) && letters === heading.repeat(count) ? count : 1;
  });
  return Math.max(...counts);
}

/** Cuts a grid into squares, and counts them if each looks like a card of its own. */
function countSquares(grid: Row[]): number {
  const rows = grid.length;
  const cols = grid[0]?.length ?? 0;
  if (grid.some((row) => row.length !== cols)) return 1;
  // A cell that cannot be read becomes NaN, which is neither more nor less than any number.
  const values = grid.map((row) => row.map((cell) => readEntry(cell) ?? NaN));
  for (const side of [Math.min(rows, cols), USUAL_SIDE]) {
    if (side < MIN_SIDE || rows % side !== 0 || cols % side !== 0) continue;
    const squares = cutIntoSquares(values, side);
    if (squares.length < 2) continue;
    if (squares.every(hasFreeCentre) || shareNumbers(squares) || startOver(values, side)) {
      return squares.length;
    }
  }
  return 1;
}

/** The cells of each square, in reading order. */
function cutIntoSquares(grid: number[][], side: number): number[][] {
  return range(grid.length / side).flatMap((down) => {
    const band = grid.slice(down * side, (down + 1) * side);
    return listOf(grid[0].length / side, (across) =>
      band.flatMap((row) => row.slice(across * side, (across + 1) * side)),
    );
  });
}

/** Whether the centre, and no other cell, is free or blank or 0. */
function hasFreeCentre(square: number[]): boolean {
  const centre = (square.length - 1) / 2;
  return (
    Number.isInteger(centre) &&
    square.every((value, i) => [FREE, BLANK, 0].includes(value) === (i === centre))
  );
}

/** Whether several numbers are in more than one square, though none is twice in the same one. */
function shareNumbers(squares: number[][]): boolean {
  const numbers = squares.map((square) => square.filter((value) => value > 0));
  const repeatsIn = (list: number[]): number => list.length - new Set(list).size;
  return numbers.every((list) => repeatsIn(list) === 0) && repeatsIn(numbers.flat()) >= MIN_REPEATS;
}

/** Whether every row ascends across each square, and drops where the next square begins. */
function startOver(grid: number[][], side: number): boolean {
  function isInStep(value: number, col: number, row: number[]): boolean {
    if (col === 0) return true;
    const drops = value < row[col - 1];
    const beginsSquare = col % side === 0;
    return beginsSquare ? drops : !drops;
  }
  return grid[0].length > side && grid.every((row) => row.every(isInStep));
}

/** 90-ball tickets in a strip or side by side: each has three rows of five numbers. */
function countTickets(rows: Line[]): number {
  if (rows.length === 0 || rows.length % TICKET_ROWS !== 0) return 1;
  const numbers = rows.map(numbersIn);
  const across = numbers[0].length / NUMBERS_PER_TICKET_ROW;
  if (!Number.isInteger(across) || numbers.some((row) => row.length !== numbers[0].length)) {
    return 1;
  }
  const hasBlanks = gridOf(rows).some((row) => row.length >= across * TICKET_COLS);
  // Blanks that were typed as spaces are lost, but a whole strip still shows.
  const isStrip = numbers.flat().length === TICKET_BALLS && numbers.every(hasOneOfEachTen);
  return hasBlanks || isStrip ? (rows.length / TICKET_ROWS) * across : 1;
}

function hasOneOfEachTen(numbers: number[]): boolean {
  return new Set(numbers.map((number) => Math.floor(number / 10))).size === numbers.length;
}
