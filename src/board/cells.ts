import { isList, isRecord, isIntegerBetween, throwInvalid } from '../internal/checks.js';
import type { ErrorCode } from '../errors.js';
import { MAX_PLAYERS } from '../internal/limits.js';

/** The mark of a cell that nobody has taken. */
export const EMPTY = 0;
/** The mark of a cell that counts for every player, like the centre of a bingo card. */
export const FREE = -2;
/** The mark of a cell that counts for no player and cannot be played. */
export const BLOCKED = -3;

/** A place on a board. */
export interface Cell {
  /** Counted from 0, the top row. */
  readonly row: number;
  /** Counted from 0, the left column. */
  readonly col: number;
}

/** The size of a grid. */
export interface Size {
  /** The number of rows. */
  readonly rows: number;
  /** The number of columns. */
  readonly cols: number;
}

/** A board's marks in reading order. Inside the library, a cell is its index in this array. */
export type Marks = Int8Array;

/** One character for each mark, from `BLOCKED` up. No mark is -1. */
export const SYMBOLS = '#*?.XO3456789';

export function symbolOf(mark: number): string {
  return SYMBOLS[mark - BLOCKED];
}

export function checkMark(mark: unknown, index: number, cols: number): number {
  if (isIntegerBetween(mark, BLOCKED, MAX_PLAYERS) && mark !== -1) return mark;
  throwInvalid(
    describeCell(index, cols),
    'from 0 to 9, -2 (free) or -3 (blocked)',
    mark,
    'invalid-board',
  );
}

export function cellOf(index: number, cols: number): Cell {
  return { row: Math.floor(index / cols), col: index % cols };
}

/** A cell as it is stored: `[row, col]`. */
export function pairOf({ row, col }: Cell): [number, number] {
  return [row, col];
}

/** A cell as a message names it, at the start of a sentence. */
export function describeCell(index: number, cols: number): string {
  return `Row ${Math.floor(index / cols)}, column ${index % cols}`;
}

export function indexAt(
  { rows, cols }: Size,
  row: unknown,
  col: unknown,
  code: ErrorCode = 'out-of-bounds',
): number {
  if (!isIntegerBetween(row, 0, rows - 1))
    throwInvalid('The row', `from 0 to ${rows - 1}`, row, code);
  if (!isIntegerBetween(col, 0, cols - 1))
    throwInvalid('The column', `from 0 to ${cols - 1}`, col, code);
  return row * cols + col;
}

/** The index of a cell that is written as `{ row, col }` or `[row, col]`. */
export function indexOfCell(size: Size, cell: unknown, code: ErrorCode): number {
  if (isRecord(cell)) return indexAt(size, cell.row, cell.col, code);
  if (isList(cell) && cell.length === 2) return indexAt(size, cell[0], cell[1], code);
  throwInvalid('A cell', '{ row, col }', cell, code);
}

/** A cell and the eight around it, with opposite edges joined in case the lines wrap. */
export function neighbourhood(cell: number, { rows, cols }: Size): number[] {
  const row = Math.floor(cell / cols) + rows;
  const col = (cell % cols) + cols;
  return [-1, 0, 1].flatMap((down) =>
    [-1, 0, 1].map((right) => ((row + down) % rows) * cols + ((col + right) % cols)),
  );
}

export function rowOf(index: number, cols: number): number {
  return Math.floor(index / cols);
}

export function colOf(index: number, cols: number): number {
  return index % cols;
}
