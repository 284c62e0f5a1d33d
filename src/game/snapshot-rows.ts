// A snapshot's board shares its unchanged rows with the snapshot before it. So a move costs one new
// row, and a user interface can tell by identity which rows to draw again.
import type { ReadonlyBoard } from '../board/board.js';
import { listOf } from '../internal/lists.js';
import type { Move } from './moves.js';
import type { GameSnapshot } from './types.js';

type Rows = GameSnapshot['board'];

/** The board as frozen rows. `moves` are the moves on it. */
export function snapshotRows(
  board: ReadonlyBoard,
  moves: readonly Move[],
  previous?: GameSnapshot,
): Rows {
  if (!previous) return Object.freeze(board.toArray().map((row) => Object.freeze(row)));
  const { marks, cols } = board;
  const rows = [...previous.board];
  for (const { row, col } of movesInOnlyOne(previous.moves, moves)) {
    // The row may have been made again already, or a move may have been taken back and replayed.
    if (rows[row][col] === marks[row * cols + col]) continue;
    rows[row] = Object.freeze(listOf(cols, (each) => marks[row * cols + each]));
  }
  return Object.freeze(rows);
}

/** Two lists of a game's moves share their objects up to the point at which they part. */
function movesInOnlyOne(before: readonly Move[], after: readonly Move[]): Move[] {
  const moves = [];
  for (let n = Math.max(before.length, after.length) - 1; n >= 0 && before[n] !== after[n]; n--) {
    if (n < before.length) moves.push(before[n]);
    if (n < after.length) moves.push(after[n]);
  }
  return moves;
}
