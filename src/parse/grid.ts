// What the steps of reading a printed board share.
import type { Size } from '../board/cells.js';
import { MAX_CELLS } from '../board/layout.js';
import { describeValue, fail, GridRulesError } from '../errors.js';
import { checkLimit } from '../internal/checks.js';

/** The text of each cell of a board, row by row. A blank cell is `''`. */
export type SymbolGrid = string[][];

/** A line of a drawing, and the pieces that it was split into. */
export interface Line {
  readonly text: string;
  readonly cells: string[];
  /** It is a row and a divider at once, as `_X_|___|_O_` is. */
  readonly isUnderlined?: boolean;
}

/** What the caller knows. Symbols are in lower case, and `empty: ' '` has become `''`. */
export interface Hints {
  readonly empty?: string | undefined;
  readonly marks?: readonly string[] | undefined;
  readonly size?: Size;
}

export function throwUnreadable(reason: string): never {
  fail('invalid-board', `Cannot read the board: ${reason}.`);
}

export function throwAmbiguousLine(line: string, meanings: string, remedy: string): never {
  throwUnreadable(
    `the line ${describeValue(line.trim())} is ambiguous: it could be ${meanings}. ${remedy}`,
  );
}

export function throwSeveralBoards(): never {
  throwUnreadable(
    'the text is ambiguous, as it seems to hold more than one board. Give one at a time',
  );
}

/** The result of `read`, or `undefined` if it refuses its text. */
export function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof GridRulesError) return undefined;
    throw error;
  }
}

export const isBlank = (text: string): boolean => text.trim() === '';

/** Whether a line is only separators, which is how a spreadsheet saves an empty row. */
export const isEmptyCsvRow = (line: string): boolean => line !== '' && !/[^,;\t"]/.test(line);

/** Whether a line could be a divider, as `---+---` is. Blank lines pass too, and so does `- - -`. */
export const mayBeDivider = (line: string): boolean => !/[^\s|+:=_~\-–—]/.test(line);

/** This many words are enough to tell what kind of line it is, and a huge line stays cheap. */
const MAX_WORDS_INSPECTED = 100_000;

/** The words, numbers and other symbols of a line, without the separators between them. */
export function wordsOf(line: string): string[] {
  return line.split(/[\s|,;"]+/, MAX_WORDS_INSPECTED).filter((word) => word !== '');
}

/** Splitting also yields pieces of frames and labels, so an eighth is added to the cell limit. */
function maxPieces(): number {
  return MAX_CELLS + MAX_CELLS / 8;
}

export function checkPieceCount(count: number): void {
  if (count > maxPieces()) checkLimit(count, MAX_CELLS, 'cells in the text');
}

/** Splits a text, but stops at the first piece too many, which `checkPieceCount` then refuses. */
export function splitUpToLimit(text: string, separator: string | RegExp): string[] {
  return text.split(separator, maxPieces() + 1);
}

/** Splits each line, and stops once there are too many pieces for one board. */
export function splitEach(texts: readonly string[], split: (text: string) => string[]): Line[] {
  let count = 0;
  return texts.map((text) => {
    const cells = split(text);
    count += cells.length;
    checkPieceCount(count);
    return { text, cells };
  });
}

/** Whether a size is the known one, or else a usual one: a square, or that of connect four. */
export function isLikelySize(rows: number, cols: number, { size }: Hints): boolean {
  if (size) return rows === size.rows && cols === size.cols;
  return rows === cols || (rows === 6 && cols === 7);
}

/** Whether all the strings or arrays are of one length. */
export const isRectangular = (rows: readonly { length: number }[]): boolean =>
  rows.every((row) => row.length === rows[0].length);

/** The length of the longest string or array. */
export function maxLength(items: readonly { length: number }[]): number {
  return items.reduce((longest, item) => Math.max(longest, item.length), 0);
}

export function checkRectangular(grid: SymbolGrid, advice = ''): void {
  const badRow = grid.findIndex((row) => row.length !== grid[0].length);
  if (badRow === -1) return;
  fail(
    'invalid-board',
    `Row ${badRow}, ${describeValue(grid[badRow])}, has ${grid[badRow].length} cells, but row 0 has ${grid[0].length}.${advice}`,
  );
}

/** Fills short rows with blank cells. */
export function padRows(grid: SymbolGrid): SymbolGrid {
  const cols = maxLength(grid);
  checkLimit(grid.length * cols, MAX_CELLS, 'cells');
  return grid.map((row) => row.concat(Array<string>(cols - row.length).fill('')));
}
