// Cells: as a row and a column, as an index in a flat array, and as players write them.
import type { ErrorCode } from '../errors.js';
import { isIntegerBetween, isList, isRecord, throwInvalid } from '../internal/checks.js';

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

export function rowOf(index: number, cols: number): number {
  return Math.floor(index / cols);
}

export function colOf(index: number, cols: number): number {
  return index % cols;
}

export function cellOf(index: number, cols: number): Cell {
  return { row: rowOf(index, cols), col: colOf(index, cols) };
}

export function includesCell(cells: readonly Cell[], cell: Cell): boolean {
  return cells.some(({ row, col }) => row === cell.row && col === cell.col);
}

/** A cell as it is stored: `[row, col]`. */
export function pairOf({ row, col }: Cell): [number, number] {
  return [row, col];
}

/** A cell as a message names it, at the start of a sentence. */
export function describeCell(index: number, cols: number): string {
  return `Row ${rowOf(index, cols)}, column ${colOf(index, cols)}`;
}

/** Every move comes through here, and two calls of `isIntegerBetween` would make it a few percent slower. */
export function isOnBoard({ rows, cols }: Size, row: unknown, col: unknown): boolean {
  if (!Number.isInteger(row) || !Number.isInteger(col)) return false;
  return (
    (row as number) >= 0 && (row as number) < rows && (col as number) >= 0 && (col as number) < cols
  );
}

/** The row and column, unchecked, of `{ row, col }` or `[row, col]`. Anything else has neither. */
export function coordinatesOf(cell: unknown): readonly unknown[] {
  if (isRecord(cell)) return [cell.row, cell.col];
  return isList(cell) && cell.length === 2 ? cell : [];
}

/** Checks that a row and a column are on the board, and gives the index of their cell. */
export function indexAt(size: Size, row: unknown, col: unknown, code?: ErrorCode): number {
  if (!isOnBoard(size, row, col)) throwOffBoard(size, row, col, code);
  return (row as number) * size.cols + (col as number);
}

function throwOffBoard(
  { rows, cols }: Size,
  row: unknown,
  col: unknown,
  code: ErrorCode = 'out-of-bounds',
): never {
  if (!isIntegerBetween(row, 0, rows - 1))
    throwInvalid('The row', `from 0 to ${rows - 1}`, row, code);
  throwInvalid('The column', `from 0 to ${cols - 1}`, col, code);
}

/** The index of a cell that is written as `{ row, col }` or `[row, col]`. */
export function indexOfCell(size: Size, cell: unknown, code: ErrorCode): number {
  if (isRecord(cell)) return indexAt(size, cell.row, cell.col, code);
  if (isList(cell) && cell.length === 2) return indexAt(size, cell[0], cell[1], code);
  throwInvalid('A cell', '{ row, col }', cell, code);
}

/** A cell and the eight around it, with opposite edges joined in case the lines wrap. */
export function neighbourhood(cell: number, { rows, cols }: Size): number[] {
  const { row, col } = cellOf(cell, cols);
  const cells = [];
  for (const down of [-1, 0, 1]) {
    for (const right of [-1, 0, 1]) {
      const wrappedRow = (row + down + rows) % rows;
      const wrappedCol = (col + right + cols) % cols;
      cells.push(wrappedRow * cols + wrappedCol);
    }
  }
  return cells;
}

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/** `a` for column 0, on to `z`, and then `aa`, `ab` and so on, as in a spreadsheet. */
export function columnName(col: number): string {
  const last = LETTERS[col % LETTERS.length];
  return col < LETTERS.length ? last : columnName(Math.floor(col / LETTERS.length) - 1) + last;
}

/** The column that `columnName` gives these letters, in either case. */
export function columnNamed(letters: string): number {
  let number = 0;
  for (const letter of letters.toLowerCase()) {
    number = number * LETTERS.length + LETTERS.indexOf(letter) + 1;
  }
  return number - 1;
}

/** A cell's name, such as `h8`, on a board of so many rows. `a1` is at the bottom left. */
export function cellName({ row, col }: Cell, rows: number): string {
  return `${columnName(col)}${rows - row}`;
}
