// What the readers of printed boards share. Each reader turns text into a grid of symbols.
import type { Size } from '../board/cells.js';
import { fail, describeValue } from '../errors.js';
import { checkLimit, MAX_CELLS } from '../internal/limits.js';

/** The text of each cell of a board, row by row. A blank cell is `''`. */
export type SymbolGrid = string[][];

/** The options of `parseBoard`, checked and in lower case. `empty: ' '` has become `''`. */
export interface Hints {
  readonly empty?: string;
  readonly marks?: readonly string[];
  /** The size of the board, where the caller knows it. */
  readonly size?: Size;
}

export function throwUnreadable(reason: string): never {
  fail('invalid-board', `Cannot read the board: ${reason}.`);
}

export function throwSeveralBoards(): never {
  throwUnreadable(
    'the text is ambiguous, as it seems to hold more than one board. Give one at a time',
  );
}

export const isBlank = (text: string): boolean => text.trim() === '';

/** Whether a line is only commas or semicolons, which is how a spreadsheet saves an empty row. */
export const isEmptyCsvRow = (line: string): boolean => line !== '' && !/[^,;]/.test(line);

/** Any character that lines and frames are not drawn with. */
const NON_DRAWING_CHARACTER = /[^\s|+:=_~\-–—]/;

/**
 * Whether a line could be a divider: a horizontal line between rows, such as `---+---`. A blank
 * line passes this test, and so does `- - -`, which may turn out to be a row of empty cells.
 */
export const mayBeDivider = (line: string): boolean => !NON_DRAWING_CHARACTER.test(line);

/** Splitting also yields pieces of frames and labels, so an eighth is added to the cell limit. */
const MAX_PIECES = MAX_CELLS + MAX_CELLS / 8;

export function checkPieceCount(count: number): void {
  if (count > MAX_PIECES) checkLimit(count, MAX_CELLS, 'cells in the text');
}

export type Splitter = (text: string, separator: string | RegExp) => string[];

/** Makes a `split` function that throws once its calls have made too many pieces for one board. */
export function createSplitter(): Splitter {
  let count = 0;
  return (text, separator) => {
    const pieces = text.split(separator, MAX_PIECES + 1);
    count += pieces.length;
    checkPieceCount(count);
    return pieces;
  };
}

/** This many words are enough to tell what kind of line it is, and a huge line stays cheap. */
export const MAX_WORDS_INSPECTED = 100_000;
const WORD_BREAK = /[\s|,;"]+/;

/** The words, numbers and other symbols of a line, without the separators between them. */
export function wordsOf(line: string): string[] {
  return line.split(WORD_BREAK, MAX_WORDS_INSPECTED).filter((word) => word !== '');
}

export function isRectangular(grid: SymbolGrid): boolean {
  return grid.every((row) => row.length === grid[0].length);
}

export function isSquare(grid: SymbolGrid): boolean {
  return grid.every((row) => row.length === grid.length);
}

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
