// Reading a card from a grid of entries.
//
// An entry is what a user writes in one cell of a card. Inside the library it becomes an integer:
// the number itself, `FREE` or `BLANK`. In word bingo, a word becomes the number of its ball.
import { colOf, describeCell, rowOf, type Size } from '../../board/cells.js';
import { FREE } from '../../board/marks.js';
import { describeValue } from '../../errors.js';
import { checkLimit, isIntegerBetween, isList } from '../../internal/checks.js';
import { range } from '../../internal/lists.js';
import { checkFormat, freeIndexesOf, MAX_CARD_CELLS, type BingoFormat } from './formats.js';
import { BLANK, NUMBERS_PER_TICKET_ROW, TICKET_COLS, TICKET_ROWS } from './tickets.js';
import { ballOfWord, isSameWord } from './words.js';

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
  const ball = format?.words && ballOfWord(text, format.words);
  if (ball !== undefined) return ball;
  if (FREE_TEXT.test(text) || isFreeLabel(text, format)) return freeOrBlank(format);
  if (BLANK_TEXT.test(text)) return BLANK;
  if (NUMBER_TEXT.test(text)) return readEntry(Number(text), format);
  return undefined;
}

/** Whether text is what a word format prints in its free spaces. */
function isFreeLabel(text: string, format?: BingoFormat): boolean {
  return format?.freeLabel !== undefined && isSameWord(text, format.freeLabel);
}

/** A 90-ball ticket has blanks where other cards have free spaces. */
function freeOrBlank(format?: BingoFormat): number {
  return format?.tickets ? BLANK : FREE;
}

/** A card as its owner wrote it: numbers or words, `'free'` or the like, and `null` for a blank. */
export type CardGrid = readonly (readonly (number | string | null)[])[];

interface GridReading extends Size {
  /** In reading order: numbers, `FREE` and `BLANK`. They mean nothing if there is a fault. */
  readonly cells: number[];
  /** One sentence for each thing that is wrong. */
  readonly faults: string[];
}

/** Reads a user's grid, and collects all its faults instead of throwing at the first. */
export function readGrid(grid: unknown, format?: BingoFormat): GridReading {
  if (!isList(grid) || !isList(grid[0]) || grid[0].length === 0) {
    const fault = `A card must be a list of rows, not ${describeValue(grid)}.`;
    return { rows: 0, cols: 0, cells: [], faults: [fault] };
  }
  checkLimit(grid.length * grid[0].length, MAX_CARD_CELLS, 'cells on a card');
  const { rows, cols } = format ?? { rows: grid.length, cols: grid[0].length };
  const faults = sizeFaults(grid, { rows, cols });
  if (faults.length > 0) return { rows, cols, cells: [], faults };

  const reading = readCells(grid as CardGrid, { rows, cols }, format);
  if (format?.tickets) {
    reading.faults.push(...ticketRowFaults(reading.cells), ...emptyColumnFaults(reading.cells));
  }
  return reading;
}

function sizeFaults(grid: readonly unknown[], { rows, cols }: Size): string[] {
  const faults = [];
  if (grid.length !== rows) {
    faults.push(`The card has ${grid.length} rows, but should have ${rows}.`);
  }
  for (const [row, entries] of grid.entries()) {
    if (!isList(entries) || entries.length !== cols) {
      faults.push(`Row ${row} must have ${cols} cells, not ${describeValue(entries)}.`);
    }
  }
  return faults;
}

function readCells(grid: CardGrid, { rows, cols }: Size, format?: BingoFormat): GridReading {
  const cells: number[] = [];
  const faults: string[] = [];
  const free = format ? freeIndexesOf(format) : new Set<number>();
  const lastSeenAt = new Map<number, number>();
  const entryAt = (index: number): unknown => grid[rowOf(index, cols)][colOf(index, cols)];

  function addFault(index: number, reason: string): void {
    const letter = format?.heading.at(colOf(index, cols));
    const where = describeCell(index, cols) + (letter ? ` (${letter})` : '');
    faults.push(`${where} holds ${describeValue(entryAt(index))}, ${reason}.`);
  }

  function checkNumber(index: number, number: number): void {
    if (format) {
      const [low, high] = format.ranges[colOf(index, cols)];
      if (number < low || number > high) {
        addFault(index, `which is outside that column's ${low}–${high}`);
      }
    }
    const earlier = lastSeenAt.get(number);
    if (earlier !== undefined) {
      addFault(index, `and so does ${describeCell(earlier, cols).toLowerCase()}`);
    }
    lastSeenAt.set(number, index);
  }

  for (let index = 0; index < rows * cols; index++) {
    const entry = entryAt(index);
    const value = free.has(index) ? readFreeSpace(entry, format) : readEntry(entry, format);
    cells.push(value ?? BLANK);
    if (value === undefined) {
      addFault(index, `which is not ${format?.words ? 'one of the words' : 'a whole number'}`);
    } else if (free.has(index)) {
      if (value !== FREE) addFault(index, 'but should be the free space');
    } else if (isNumberCell(value)) {
      checkNumber(index, value);
    } else if (format && !format.tickets) {
      addFault(index, 'but is not a free space');
    }
  }
  return { rows, cols, cells, faults };
}

/** In a free space a blank is free too, and so are "Free" and the free label even if they are words. */
function readFreeSpace(entry: unknown, format?: BingoFormat): number | undefined {
  if (typeof entry === 'string' && (/^free$/i.test(entry) || isFreeLabel(entry, format))) {
    return FREE;
  }
  const value = readEntry(entry, format);
  return value === BLANK ? FREE : value;
}

/** Half of a ticket's twelve. A card of another kind has one or two gaps at most. */
export const MIN_TICKET_BLANKS = 6;

/** Whether an entry would be a blank on a ticket. */
export function isGap(entry: unknown): boolean {
  return readEntry(entry) === 0 || readEntry(entry) === BLANK;
}

/** A grid of 3×9 with many gaps is meant as a ticket. This returns it with `null` for each gap. */
export function asTicketGrid(grid: unknown): CardGrid | undefined {
  const isRow = (row: unknown): boolean => isList(row) && row.length === TICKET_COLS;
  if (!isList(grid) || grid.length !== TICKET_ROWS || !Array.from(grid).every(isRow)) {
    return undefined;
  }
  const ticket = (grid as CardGrid).map((row) => row.map((entry) => (isGap(entry) ? null : entry)));
  const gaps = ticket.flat().filter((entry) => entry === null);
  return gaps.length >= MIN_TICKET_BLANKS ? ticket : undefined;
}

/** A 90-ball ticket has five numbers in each row. */
export function ticketRowFaults(cells: readonly number[]): string[] {
  return range(TICKET_ROWS).flatMap((row) => {
    const count = cells
      .slice(row * TICKET_COLS, (row + 1) * TICKET_COLS)
      .filter(isNumberCell).length;
    if (count === NUMBERS_PER_TICKET_ROW) return [];
    return [`Row ${row} has ${count} numbers, but should have ${NUMBERS_PER_TICKET_ROW}.`];
  });
}

/** The numbers in each column of a ticket, from the top. */
function ticketColumns(cells: readonly number[]): number[][] {
  return range(TICKET_COLS).map((col) =>
    cells.filter((value, index) => colOf(index, TICKET_COLS) === col && isNumberCell(value)),
  );
}

function emptyColumnFaults(cells: readonly number[]): string[] {
  return ticketColumns(cells).flatMap((numbers, col) =>
    numbers.length === 0 ? [`Column ${col} has no number.`] : [],
  );
}

/** A ticket's columns should ascend. Some printers' do not, and such a ticket plays just the same. */
function unsortedColumnFaults(cells: readonly number[]): string[] {
  return ticketColumns(cells).flatMap((numbers, col) => {
    const ascends = numbers.every((number, i) => i === 0 || number >= numbers[i - 1]);
    return ascends ? [] : [`Column ${col} holds ${numbers.join(', ')}, which do not ascend.`];
  });
}

/** Like `readGrid`, but it also reports what does not stop a card from being played. */
export function readGridStrictly(grid: unknown, format: BingoFormat): GridReading {
  const reading = readGrid(grid, format);
  if (format.tickets) reading.faults.push(...unsortedColumnFaults(reading.cells));
  return reading;
}

/**
 * What is wrong with a card, as sentences that name the cell: its size, numbers out of range or
 * repeated, free spaces out of place, and a ticket's columns that do not ascend. A valid card gives
 * `[]`. Some Italian tickets have such columns, so `parseCard` and `BingoCard.from` accept them.
 *
 * @example
 * validateCard([[1, 11, 21], [2, 12, 22], [3, 13, 31]], bingo30());
 * // ["Row 2, column 2 holds 31, which is outside that column's 21–30."]
 * @throws `invalid-rules` if `format` is not a format; `too-large`
 */
export function validateCard(grid: CardGrid, format: BingoFormat): string[] {
  return readGridStrictly(grid, checkFormat(format)).faults;
}
