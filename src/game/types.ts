// The plain data that goes into and comes out of a game.
import type { BoardLike } from '../board/board.js';
import type { Win } from '../strategies/wins.js';
import type { StoredRules } from './rules.js';

/** The options of a new {@link Game}. */
export interface GameOptions {
  /**
   * A position to start from. Whose turn it is follows from the marks. Only its counts, support
   * and wins are checked; `judge` tells whether a legal game can reach it.
   */
  readonly board?: BoardLike | undefined;
}

/** How a game ended. `Reason` is the set of ways in which it can end. */
export interface GameResult<Reason extends string = 'pattern' | 'draw'> {
  /** The player who has won, or `null` for a draw. */
  readonly winner: number | null;
  /** What ended the game. For a `Game`, it is a complete `'pattern'` or a `'draw'`. */
  readonly reason: Reason;
  /** The patterns that ended the game. Under `misere`, they are the loser's. */
  readonly wins: readonly Win[];
}

/** A saved game. */
export interface StoredGame {
  /** Names the format. */
  format: 'gridrules/game';
  /** The version of the format. */
  version: 1;
  /** The rules. */
  rules: StoredRules;
  /** The opening grid, for a game that began from one. */
  start?: number[][];
  /** The moves, as `[row, col]`. */
  moves: [number, number][];
}
