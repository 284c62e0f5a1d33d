import { FREE, describeCell, type Size } from '../board/cells.js';
import { isList, isIntegerBetween } from '../internal/checks.js';
import { describeValue } from '../errors.js';
import { checkLimit, MAX_CARD_CELLS } from '../internal/limits.js';
import { range } from '../internal/lists.js';
import { checkFormat, type BingoFormat } from './formats.js';

/** A card as its owner wrote it: numbers or words, `'free'` or the like, and `null` for a blank. */
export type CardGrid = readonly (readonly (number | string | null)[])[];

/** In a card's cells, a 90-ball blank. A free space is `FREE`, and anything else is a number. */
export const BLANK = -1;

export const NUMBERS_A_TICKET_ROW = 5;

/** Reads one entry of a card as a number, `FREE` or `BLANK`. It gives `undefined` for anything else. */
export function readEntry(entry: unknown, format?: BingoFormat): number | undefined {
  if (typeof entry === 'string') {
    const text = entry.trim();
    // The exact text 'free' is the stored form of a free space, even where "free" is a word.
    const word = entry === 'free' ? -1 : findWord(text, format?.words ?? []);
    if (word >= 0) return word + 1;
    if (/^(?:f|free(?: ?space)?|[*★☆])$/i.test(text)) return format?.tickets ? BLANK : FREE;
    if (/^[._–-]{0,3}$/.test(text)) return BLANK;
    return /^\d+(?:\.0+)?$/.test(text) ? readEntry(Number(text), format) : undefined;
  }
  if (entry === null) return BLANK;
  if (entry === 0 && format) return format.tickets ? BLANK : FREE;
  return isIntegerBetween(entry, 0, Number.MAX_SAFE_INTEGER) ? Math.abs(entry) : undefined;
}

function findWord(text: string, words: readonly string[]): number {
  const exact = words.findIndex((word) => word.trim().normalize() === text.normalize());
  return exact >= 0
    ? exact
    : words.findIndex((word) => word.trim().toLowerCase() === text.toLowerCase());
}

/** Reads a grid into cells in reading order, which mean nothing unless there is no fault. */
export function readGrid(
  grid: unknown,
  format?: BingoFormat,
): Size & { cells: number[]; faults: string[] } {
  const cells: number[] = [];
  const faults: string[] = [];
  if (!isList(grid) || !isList(grid[0]) || grid[0].length === 0) {
    return {
      rows: 0,
      cols: 0,
      cells,
      faults: [`A card must be a list of rows, not ${describeValue(grid)}.`],
    };
  }
  checkLimit(grid.length * grid[0].length, MAX_CARD_CELLS, 'cells on a card');
  const { rows, cols } = format ?? { rows: grid.length, cols: grid[0].length };
  if (grid.length !== rows)
    faults.push(`The card has ${grid.length} rows, but should have ${rows}.`);
  for (const [row, line] of grid.entries()) {
    if (!isList(line) || line.length !== cols)
      faults.push(`Row ${row} must have ${cols} cells, not ${describeValue(line)}.`);
  }
  if (faults.length > 0) return { rows, cols, cells, faults };

  const free = new Set(format?.free.map(({ row, col }) => row * cols + col));
  const places = new Map<number, number>();
  for (let index = 0; index < rows * cols; index++) {
    const col = index % cols;
    const entry = (grid as CardGrid)[(index - col) / cols][col];
    const fault = (why: string): void => {
      const letter = format?.heading.at(col);
      faults.push(
        `${describeCell(index, cols)}${letter ? ` (${letter})` : ''} holds ${describeValue(entry)}, ${why}.`,
      );
    };
    const read = readEntry(entry, format);
    // In its own place, a free space may be left blank, or be spelt like one of the words.
    const saysFree = typeof entry === 'string' && /^free$/i.test(entry);
    const cell = free.has(index) && (read === BLANK || saysFree) ? FREE : read;
    cells.push(cell ?? BLANK);
    if (cell === undefined)
      fault(format?.words ? 'which is not one of the words' : 'which is not a whole number');
    else if (free.has(index)) {
      if (cell !== FREE) fault('but should be the free space');
    } else if (cell < 0) {
      if (format && !format.tickets) fault('but is not a free space');
    } else {
      const [low, high] = format?.ranges[col] ?? [0, Infinity];
      const twin = places.get(cell);
      if (cell < low || cell > high) fault(`which is outside that column's ${low}–${high}`);
      if (twin !== undefined) fault(`and so does ${describeCell(twin, cols).toLowerCase()}`);
      places.set(cell, index);
    }
  }
  if (format?.tickets) faults.push(...ticketFaults(cells, format));
  return { rows, cols, cells, faults };
}

function* ticketFaults(cells: readonly number[], { rows, cols }: Size): Generator<string> {
  for (const row of range(rows)) {
    const { length } = cells.slice(row * cols, (row + 1) * cols).filter((cell) => cell > 0);
    if (length !== NUMBERS_A_TICKET_ROW)
      yield `Row ${row} has ${length} numbers, but should have ${NUMBERS_A_TICKET_ROW}.`;
  }
  for (const col of range(cols)) {
    const numbers = cells.filter((cell, index) => cell > 0 && index % cols === col);
    if (numbers.length === 0) yield `Column ${col} has no number.`;
    if (numbers.some((number, i) => number < numbers[i - 1]))
      yield `Column ${col} holds ${numbers.join(', ')}, which do not ascend.`;
  }
}

/**
 * What is wrong with a card, as sentences that name the cell: its size, numbers out of range or
 * repeated, and free spaces out of place. A right card gives `[]`.
 *
 * @example
 * validateCard([[1, 11, 21], [2, 12, 22], [3, 13, 31]], bingo30());
 * // ["Row 2, column 2 holds 31, which is outside that column's 21–30."]
 * @throws `invalid-rules` if `format` is none; `too-large`
 */
export function validateCard(grid: CardGrid, format: BingoFormat): string[] {
  return readGrid(grid, checkFormat(format)).faults;
}
