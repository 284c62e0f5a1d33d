// A snapshot shares each unchanged row and move with the one before it. So a move costs one new row,
// and a user interface can tell by identity what to draw again.
import type { ReadonlyBoard } from '../board/board.js';
import { colOf, rowOf } from '../board/cells.js';
import { listOf } from '../internal/lists.js';
import type { Win } from '../strategies/wins.js';
import type { Move } from './moves.js';
import type { Status } from './position.js';

/** A game at one moment, as frozen plain data. */
export interface GameSnapshot {
  /** The marks, one array for each row. */
  readonly board: readonly (readonly number[])[];
  /** The player to move, or `null` once the game is over. */
  readonly turn: number | null;
  /** Whether the game is still being played, won or drawn. */
  readonly status: Status;
  /** The player who has won, or `null`. */
  readonly winner: number | null;
  /** The patterns that ended the game. */
  readonly wins: readonly Win[];
  /** The moves so far. */
  readonly moves: readonly Move[];
  /** Whether `undo` would do anything. */
  readonly canUndo: boolean;
  /** Whether `redo` would do anything. */
  readonly canRedo: boolean;
}

type Rows = readonly (readonly number[])[];

/** A board as frozen rows, shared with `before` where they can be. By default it compares every cell. */
export function frozenRows(
  board: ReadonlyBoard,
  before?: Rows,
  cellsToCompare?: Iterable<number>,
): Rows {
  if (!before) return Object.freeze(board.toArray().map((row) => Object.freeze(row)));
  const { marks, cols } = board;
  const rows = [...before];
  for (const index of cellsToCompare ?? marks.keys()) {
    const row = rowOf(index, cols);
    if (rows[row][colOf(index, cols)] === marks[index]) continue;
    rows[row] = Object.freeze(listOf(cols, (col) => marks[row * cols + col]));
  }
  return Object.freeze(rows);
}

/** The cells in which two lists of a game's moves differ. The lists share their objects until they part. */
export function changedCells(
  before: readonly Move[],
  after: readonly Move[],
  cols: number,
): number[] {
  const moves = [];
  for (let n = Math.max(before.length, after.length) - 1; n >= 0 && before[n] !== after[n]; n--) {
    if (n < before.length) moves.push(before[n]);
    if (n < after.length) moves.push(after[n]);
  }
  return moves.map(({ row, col }) => row * cols + col);
}

/**
 * A game's moves as objects. Each is made when it is first asked for, so that play itself makes
 * none, and is then kept, so that every list of the moves holds the same objects.
 */
export class MoveCache {
  private readonly moves: Move[] = [];
  /** All the moves before this one have been made. Some later ones may have been too. */
  private madeCount = 0;

  constructor(private readonly makeMove: (n: number) => Move) {
    // Vue leaves a sealed object alone, so it can be filled even behind `readonly`.
    Object.seal(this);
  }

  /** Move `n`, counted from 0. */
  at(n: number): Move {
    this.moves[n] ??= Object.freeze(this.makeMove(n));
    return this.moves[n];
  }

  first(count: number): readonly Move[] {
    for (; this.madeCount < count; this.madeCount++) this.at(this.madeCount);
    return Object.freeze(this.moves.slice(0, count));
  }

  forgetFrom(n: number): void {
    this.moves.length = Math.min(this.moves.length, n);
    this.madeCount = Math.min(this.madeCount, n);
  }
}
