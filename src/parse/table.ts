// What the readers of printed boards share. Each turns text into a table of symbols.
import { fail, describeValue } from '../errors.js';
import { checkLimit, MAX_CELLS } from '../internal/limits.js';

/** A board's symbols, row by row. A blank cell is `''`. */
export type Table = string[][];

/** The options of `parseBoard`, checked and in lower case. A space is `''`. */
export interface Hints {
  readonly empty?: string;
  readonly marks?: readonly string[];
}

export function refuseText(why: string): never {
  fail('invalid-board', `Cannot read the board: ${why}.`);
}

export function refuseSeveral(): never {
  refuseText('the text is ambiguous, as it seems to hold more than one board. Give one at a time');
}

export const isBlank = (text: string): boolean => text.trim() === '';

/** Whether a line is a spreadsheet's row with nothing in it. */
export const isBareRow = (line: string): boolean => !/[^,;]/.test(line) && line !== '';

/** Whether a line holds only what rules and frames are drawn with. A row of dashes does too. */
export const mayBeRule = (line: string): boolean => !/[^\s|+:=_~\-–—]/.test(line);

/** Frames, labels and spacing lines make pieces too, so there may be more pieces than cells. */
const MAX_PIECES = MAX_CELLS + (MAX_CELLS >> 3);

export function checkPieces(count: number): void {
  if (count > MAX_PIECES) checkLimit(count, MAX_CELLS, 'cells in the text');
}

/** Cuts text into pieces, and gives up as soon as all the pieces so far cannot be one board. */
export function createSplitter(): (text: string, separator: string | RegExp) => string[] {
  let count = 0;
  return (text, separator) => {
    const pieces = text.split(separator, MAX_PIECES + 1);
    count += pieces.length;
    checkPieces(count);
    return pieces;
  };
}

/** The words, numbers and signs of a line, whatever stands between them. */
export function wordsOf(line: string): string[] {
  return line.split(/[\s|,;"]+/, 100_000).filter(Boolean);
}

export function isRectangular(table: Table): boolean {
  return table.every((row) => row.length === table[0].length);
}

export function isSquare(table: Table): boolean {
  return table.every((row) => row.length === table.length);
}

export function widthOf(rows: readonly { length: number }[]): number {
  return rows.reduce((most, row) => Math.max(most, row.length), 0);
}

export function checkRectangular(table: Table, advice = ''): Table {
  const odd = table.findIndex((row) => row.length !== table[0].length);
  if (odd === -1) return table;
  fail(
    'invalid-board',
    `Row ${odd}, ${describeValue(table[odd])}, has ${table[odd].length} cells, but row 0 has ${table[0].length}.${advice}`,
  );
}

/** Fills short rows with blank cells. */
export function padded(table: Table): Table {
  const width = widthOf(table);
  checkLimit(table.length * width, MAX_CELLS, 'cells');
  return table.map((row) => row.concat(Array<string>(width - row.length).fill('')));
}
