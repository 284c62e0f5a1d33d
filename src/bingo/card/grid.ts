import { colOf, describeCell, rowOf, type Size } from '../../board/cells.js';
import { FREE } from '../../board/marks.js';
import { describeValue } from '../../errors.js';
import { checkLimit, isList } from '../../internal/checks.js';
import { range } from '../../internal/lists.js';
import { BLANK, isFreeLabel, isNumberCell, readEntry } from '../entries.js';
import { MAX_CARD_CELLS } from '../format-options.js';
import { checkFormat, freeIndexesOf, type BingoFormat } from './formats.js';
import { NUMBERS_PER_TICKET_ROW } from './tickets.js';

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
  if (format?.tickets) reading.faults.push(...ticketFaults(reading));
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

/** A 90-ball ticket has five numbers in each row, and one or more, ascending, in each column. */
function ticketFaults({ rows, cols, cells }: GridReading): string[] {
  const faults = [];
  for (const row of range(rows)) {
    const count = cells.slice(row * cols, (row + 1) * cols).filter(isNumberCell).length;
    if (count !== NUMBERS_PER_TICKET_ROW) {
      faults.push(`Row ${row} has ${count} numbers, but should have ${NUMBERS_PER_TICKET_ROW}.`);
    }
  }
  for (const col of range(cols)) {
    const numbers = range(rows)
      .map((row) => cells[row * cols + col])
      .filter(isNumberCell);
    if (numbers.length === 0) faults.push(`Column ${col} has no number.`);
    if (numbers.some((number, i) => i > 0 && number < numbers[i - 1])) {
      faults.push(`Column ${col} holds ${numbers.join(', ')}, which do not ascend.`);
    }
  }
  return faults;
}

/**
 * What is wrong with a card, as sentences that name the cell: its size, numbers out of range or
 * repeated, and free spaces out of place. A valid card gives `[]`.
 *
 * @example
 * validateCard([[1, 11, 21], [2, 12, 22], [3, 13, 31]], bingo30());
 * // ["Row 2, column 2 holds 31, which is outside that column's 21–30."]
 * @throws `invalid-rules` if `format` is not a format; `too-large`
 */
export function validateCard(grid: CardGrid, format: BingoFormat): string[] {
  return readGrid(grid, checkFormat(format)).faults;
}
