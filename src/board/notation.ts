// Cells as players write them: a column letter and a row number, with `a1` at the bottom left.
import type { Cell } from './cells.js';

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

/** A cell's name, such as `h8`, on a board of so many rows. */
export function cellName({ row, col }: Cell, rows: number): string {
  return `${columnName(col)}${rows - row}`;
}
