// What several variants have in common.
import { Board, type ReadonlyBoard } from '../../board/board.js';
import { BLOCKED } from '../../board/marks.js';
import { fail } from '../../errors.js';
import { checkInteger } from '../../internal/checks.js';
import type { Win } from '../../strategies/wins.js';
import { checkMatchSize, resultOf } from '../boards.js';
import type { VariantState } from '../state.js';

export const BLACK = 1;
export const WHITE = 2;
export const MARKS: readonly number[] = [BLACK, WHITE];

/** Pente names its columns as Go does, with no I. */
export const PENTE_LETTERS = 'ABCDEFGHJKLMNOPQRSTUVWXYZ';

export function emptyState(rows: number, cols = rows): VariantState {
  return { board: new Board({ rows, cols }), turn: BLACK, result: null };
}

/** The side of a square board, which must have room for a line of `k`. */
export function checkSide(size: unknown, k: number): number {
  const side = checkInteger(size, 'size', k);
  checkMatchSize({ rows: side, cols: side });
  return side;
}

/** The state for a board that a user has set up. `wins` are those that are on it already. */
export function stateToPlayFrom(
  board: ReadonlyBoard,
  turn: number,
  wins: readonly Win[],
): VariantState {
  if (wins.length > 0) fail('invalid-board', `The board already has ${wins[0].name}.`);
  return { board, turn, result: resultOf(board, wins, turn) };
}

/** The mark in a cell. Beyond the edge of the board, it is `BLOCKED`. */
export function markOrEdge({ rows, cols, store }: ReadonlyBoard, row: number, col: number): number {
  return row < 0 || row >= rows || col < 0 || col >= cols ? BLOCKED : store[row * cols + col];
}

export function boardAndTurn({ board, turn }: VariantState): string {
  return `${turn} ${board.marks.join('')}`;
}
