// What a variant needs for working with boards that never change.
import { checkMark, ReadonlyBoard, toBoard } from '../board/board.js';
import { cellOf, includesCell, indexOfCell, type Cell, type Size } from '../board/cells.js';
import { EMPTY, isPlayerMark, type Marks } from '../board/marks.js';
import type { GameResult } from '../game/types.js';
import { checkLimit } from '../internal/checks.js';
import type { WinStrategy } from '../strategies/strategy.js';
import { matcherFor, winsOf, type Win } from '../strategies/wins.js';

/** Limit: cells on the board of a match, which keeps a board for every move. */
export const MAX_MATCH_CELLS = 10_000;

/**
 * A copy of a board with one cell changed. Give `EMPTY` to remove a mark.
 *
 * @throws `out-of-bounds`, `invalid-board`
 */
export function withMark(board: ReadonlyBoard, cell: Cell, mark: number): ReadonlyBoard {
  const marks = copyMarks(toBoard(board).marks);
  const index = indexOfCell(board, cell, 'out-of-bounds');
  marks[index] = checkMark(mark, index, board.cols);
  return frozenBoard(board, marks);
}

export function checkMatchSize({ rows, cols }: Size): void {
  checkLimit(rows * cols, MAX_MATCH_CELLS, 'cells in a match');
}

/** A board that never changes. Nothing else may write to `marks`. */
export function frozenBoard(size: Size, marks: Marks): ReadonlyBoard {
  return Object.freeze(new ReadonlyBoard(size, marks));
}

/** A board's empty cells, in reading order. */
export function emptyCells(board: ReadonlyBoard): Cell[] {
  const { marks, cols } = toBoard(board);
  const cells = [];
  for (let index = 0; index < marks.length; index++) {
    if (marks[index] === EMPTY) cells.push(cellOf(index, cols));
  }
  return cells;
}

/**
 * The complete patterns that pass through a cell, for the mark that is in it. After a move, it is much
 * quicker than `findWins`, which searches the whole board.
 *
 * @throws `out-of-bounds`, `invalid-rules`
 */
export function winsThrough(board: ReadonlyBoard, cell: Cell, strategy: WinStrategy): Win[] {
  const { matcher, marks, cols } = matcherFor(board, strategy);
  const index = indexOfCell(board, cell, 'out-of-bounds');
  const player = marks[index];
  if (!isPlayerMark(player) || !matcher.completes(marks, index, player)) return [];
  return winsOf(matcher, marks, player, cols).filter(({ cells }) => includesCell(cells, cell));
}

/**
 * The usual result of a move: a win for `winner` if there are any `wins`, a draw if the board is full,
 * or else `null`.
 */
export function resultOf(
  board: ReadonlyBoard,
  wins: readonly Win[],
  winner: number,
): GameResult | null {
  if (wins.length > 0) return { winner, reason: 'pattern', wins };
  return toBoard(board).marks.includes(EMPTY) ? null : { winner: null, reason: 'draw', wins };
}

// Each move copies the board, and a new ArrayBuffer for each makes a move about a third slower. So
// copies are cut from a shared one, as in Node's pool of Buffers. No part of it is handed out twice.
const POOL_BYTES = 8192;
let pool: ArrayBuffer | undefined;
let used = 0;

function copyMarks(marks: Marks): Marks {
  if (!pool || used + marks.length > pool.byteLength) {
    pool = new ArrayBuffer(marks.length > POOL_BYTES / 2 ? marks.length : POOL_BYTES);
    used = 0;
  }
  const copy = new Int8Array(pool, used, marks.length);
  used += marks.length;
  copy.set(marks);
  return copy;
}
