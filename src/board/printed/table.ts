// What the readers of printed boards share. Each turns text into a table of symbols.
import { fail } from '../../errors.js';
import { checkLimit, MAX_CELLS } from '../../limits.js';

/** A board's symbols, row by row. A blank cell is `''`. */
export type Table = string[][];

/** The options of `parseBoard`, checked and in lower case. */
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

/** Cuts text into pieces, and gives up as soon as all the pieces so far cannot be one board. */
export function createSplitter(): (text: string, separator: string | RegExp) => string[] {
  // Frames, labels and spacing lines make pieces too.
  const most = MAX_CELLS + MAX_CELLS / 8;
  let count = 0;
  return (text, separator) => {
    const pieces = text.split(separator, most + 1);
    if ((count += pieces.length) > most) checkLimit(count, MAX_CELLS, 'cells in the text');
    return pieces;
  };
}

export function isRectangular(table: Table): boolean {
  return table.every((row) => row.length === table[0].length);
}

export function isSquare(table: Table): boolean {
  return table.every((row) => row.length === table.length);
}
