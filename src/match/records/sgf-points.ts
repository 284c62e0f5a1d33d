// The ways in which SGF files write a point.
import type { Cell, Size } from '../../board/cells.js';

/** SGF's own names for the columns, and for the rows from the top. */
export const SGF_LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
/** As on a Go board, there is no I. */
export const PENTE_LETTERS = 'ABCDEFGHJKLMNOPQRSTUVWXYZ';

const ALPHABET_LENGTH = 26;

export interface Notation {
  /** Matches a whole value. */
  readonly pattern: RegExp;
  readonly example: string;
  cellsOf(value: string, size: Size): Cell[];
}

const LETTER_PAIR: Notation = {
  pattern: /^[a-z]{2}$/i,
  example: 'hh',
  cellsOf(value, { rows, cols }) {
    // Capitals are for lines 27 to 52. Where a board has none, they stand for the small letters.
    const [col, row] = Math.max(rows, cols) > ALPHABET_LENGTH ? value : value.toLowerCase();
    return [{ row: SGF_LETTERS.indexOf(row), col: SGF_LETTERS.indexOf(col) }];
  },
};

export const LITTLE_GOLEM: Notation = {
  pattern: /^(?:[a-z]\d{1,2}){1,2}$/,
  example: 'j10',
  cellsOf: (value, size) => numberedCells(value, size, SGF_LETTERS),
};

const PENTE: Notation = {
  pattern: /^[A-HJ-Z]\d{1,2}$/,
  example: 'K10',
  cellsOf: (value, size) => numberedCells(value, size, PENTE_LETTERS),
};

function numberedCells(value: string, { rows }: Size, letters: string): Cell[] {
  return Array.from(value.matchAll(/(\D)(\d+)/g), ([, letter, digits]) => ({
    row: rows - Number(digits),
    col: letters.indexOf(letter),
  }));
}

export function notationOf(value: string): Notation | undefined {
  return [LETTER_PAIR, LITTLE_GOLEM, PENTE].find(({ pattern }) => pattern.test(value));
}

export function formatPoint({ row, col }: Cell): string {
  return SGF_LETTERS[col] + SGF_LETTERS[row];
}
