import { cellOf } from '../../board/cells.js';
import { FREE } from '../../board/marks.js';
import { describeValue, fail } from '../../errors.js';
import { checkLimit, throwInvalid } from '../../internal/checks.js';
import { listOf, range } from '../../internal/lists.js';
import {
  asStandardCard,
  formatIn,
  readCard,
  readCardOrTicket,
  type BingoCard,
  type CardOptions,
} from './card.js';
import { bingo75, type BingoFormat } from './formats.js';
import { validateCard } from './grid.js';
import {
  filledCells,
  findCardRows,
  gridOf,
  hasText,
  headingIn,
  splitIntoLines,
  type Line,
} from './rows.js';
import { checkOneCard } from './several-cards.js';
import {
  BLANK,
  NUMBERS_PER_COLUMN,
  NUMBERS_PER_TICKET_ROW,
  TICKET_BALLS,
  TICKET_ROWS,
} from './tickets.js';
import { MAX_CARD_TEXT } from './words.js';

/** Limit: cells and words in the text of a card. It is twice the largest card, to allow for remarks. */
const MAX_CARD_WORDS = 2_048;

const LOST_BLANKS = 'This looks like a 90-ball ticket without its blanks. Write - for each blank.';

/**
 * Reads a card as people type it: with spaces, commas, semicolons, tabs or bars between the cells,
 * with or without titles, a serial number and the heading, and with `FREE`, `F` or `*` for a free
 * space. 0 is free too if there is a format, or if the card then fits standard 75-ball bingo.
 * Brackets round a number, such as `cardToText` prints, are ignored.
 *
 * Text that holds several cards is refused. So is a card that misses standard 75-ball bingo by a
 * few numbers, or that looks like a ticket without its blanks, unless it fits the format given.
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
  const lines = splitIntoLines(text, format);
  checkLimit(
    lines.flatMap(filledCells).length,
    MAX_CARD_WORDS,
    'cells and words in the text of a card',
  );
  const rows = findCardRows(lines, format);
  checkOneCard(lines, rows, format);
  if (rows.length === 0) {
    fail('invalid-board', `There is no row of a card in ${describeValue(text)}.`);
  }

  const grid = gridOf(rows, format);
  const above = lineAbove(rows[0], lines);
  const heading = above ? headingIn(above, grid[0].length, format) : [];
  if (format?.tickets && rows.every(({ cells }) => cells.length === NUMBERS_PER_TICKET_ROW)) {
    fail('invalid-board', LOST_BLANKS);
  }
  if (format) return readCard(grid, format);

  const isHeadedBingo = heading.join('').toUpperCase() === 'BINGO';
  if (isHeadedBingo || heading.length === 0) {
    const standard = asStandardCard(grid);
    if (standard) return standard;
  }
  const card = readCardOrTicket(grid, heading);
  checkTypos(card, isHeadedBingo);
  if (heading.length === 0) checkLostBlanks(card);
  return card;
}

function lineAbove(line: Line, lines: readonly Line[]): Line | undefined {
  return lines.slice(0, lines.indexOf(line)).findLast(hasText);
}

/** Refuses a ticket whose blanks were typed as spaces, which would pass for a card of 3×5. */
function checkLostBlanks({ rows, cols, cells }: BingoCard): void {
  if (rows !== TICKET_ROWS || cols !== NUMBERS_PER_TICKET_ROW) return;
  const [lowest, highest] = [Math.min(...cells), Math.max(...cells)];
  const startsInFirstColumn = lowest >= 1 && lowest <= NUMBERS_PER_COLUMN;
  const endsInLastColumn = highest >= TICKET_BALLS - NUMBERS_PER_COLUMN && highest <= TICKET_BALLS;
  const rowsAscend = range(rows).every((row) => ascends(cells.slice(row * cols, (row + 1) * cols)));
  if (startsInFirstColumn && endsInLastColumn && rowsAscend) {
    fail(
      'invalid-board',
      `${LOST_BLANKS} If it is a card of 3×5, give the format, or pass the rows to BingoCard.from.`,
    );
  }
}

// A card with no format may hold any numbers. But if nearly all of them fit 75-ball bingo, the
// rest are far more likely to be typing errors than chance.

const SIDE = 5;
const CENTRE = (SIDE * SIDE - 1) / 2;
/** Of 24 numbers placed at random, about 19 are in the wrong column, and almost never so few. */
const MAX_TYPOS = 8;
/** Numbers that were sorted often land in the right column by chance, so fewer faults count. */
const MAX_TYPOS_IN_ORDER = 2;
/** A card with fewer numbers could nearly fit by chance. */
const MIN_NUMBERS = 20;
/** With sizes further from 15, a card has too many faults to be mistaken for 75-ball bingo. */
const OTHER_RANGE_SIZES = [13, 14, 15, 16, 17, 18];
/** Enough to name every cell of one row. */
const MAX_FAULTS_SHOWN = SIDE;

/** Refuses a 5×5 card that is nearly, but not quite, a 75-ball card. */
export function checkTypos(card: BingoCard, isHeadedBingo: boolean): void {
  if (card.rows !== SIDE || card.cols !== SIDE) return;
  const free = range(card.cells.length).filter((index) => isFreeSpace(card, index));
  if (free.length === card.cells.length) return;
  const format = bingo75({ free: free.map((index) => cellOf(index, SIDE)) });
  const faults = validateCard(card.numbers, format);
  if (faults.length === 0) return;

  if (faults.length <= mostTypos(card, isHeadedBingo) || hasShuffledRows(card, format.ranges)) {
    fail(
      'invalid-board',
      `${faults.slice(0, MAX_FAULTS_SHOWN).join(' ')} If this is not 75-ball bingo, give the format, or pass the rows to BingoCard.from.`,
    );
  }
}

/** The most faults that are taken for typing errors. A card with more follows other rules. */
function mostTypos(card: BingoCard, isHeadedBingo: boolean): number {
  const rows = rowsOfBalls(card);
  if (rows.flat().length < MIN_NUMBERS || fitsOtherRanges(card)) {
    return isHeadedBingo ? MAX_TYPOS_IN_ORDER : 0;
  }
  if (!isHeadedBingo && hasColumnsInOrder(card)) return 1;
  return rows.every(ascends) ? MAX_TYPOS_IN_ORDER : MAX_TYPOS;
}

function rowsOfBalls({ cells }: BingoCard): number[][] {
  return listOf(SIDE, (row) =>
    cells.slice(row * SIDE, (row + 1) * SIDE).filter((cell) => cell > 0),
  );
}

function ascends(numbers: number[]): boolean {
  return numbers.slice(1).every((number, i) => numbers[i] < number);
}

/** In the centre, 0 and a blank are free too. */
function isFreeSpace({ cells }: BingoCard, index: number): boolean {
  return cells[index] === FREE || (index === CENTRE && [0, BLANK].includes(cells[index]));
}

/** Whether the columns fit equal ranges of some size, such as 1–16, 17–32 or 0–14, 15–29. */
function fitsOtherRanges(card: BingoCard): boolean {
  const fits = (lowest: number, size: number): boolean =>
    card.cells.every(
      (cell, i) => isFreeSpace(card, i) || Math.floor((cell - lowest) / size) === i % SIDE,
    );
  return OTHER_RANGE_SIZES.some((size) => fits(0, size) || fits(1, size));
}

/** Whether each column's numbers are all lower than the next column's. */
function hasColumnsInOrder({ cells }: BingoCard): boolean {
  const columns = listOf(SIDE, (col) => cells.filter((cell, i) => i % SIDE === col && cell > 0));
  return columns.slice(1).every((column, i) => Math.max(...columns[i]) < Math.min(...column));
}

/** Whether every row has one number for each column, though not in that order. */
function hasShuffledRows(card: BingoCard, ranges: BingoFormat['ranges']): boolean {
  const columnOf = (ball: number): number =>
    ranges.findIndex(([low, high]) => ball >= low && ball <= high);
  return rowsOfBalls(card).every((balls) => {
    const columns = new Set(balls.map(columnOf));
    return balls.length >= SIDE - 1 && columns.size === balls.length && !columns.has(-1);
  });
}
