// The plain data that goes into and comes out of a game.
import type { BoardLike, ReadonlyBoard } from '../board/board.js';
import type { Win } from '../strategies/wins.js';
import type { Refusal } from './moves.js';
import type { Status } from './position.js';
import type { Rules, StoredRules } from './rules.js';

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

/** A `Game` or a `Match`, as the functions of this entry see it. `Match` is in `gridrules/match`. */
export interface GameOrMatch {
  /** The board. */
  readonly board: ReadonlyBoard;
  /** Whether play goes on. */
  readonly status: Status;
  /** The moves so far. */
  readonly moves: readonly { readonly player: number }[];
  /** Makes a copy. */
  clone(): GameOrMatch;
  /** Returns to the opening position. */
  reset(): void;
  /** Says whether a cell can be played. */
  canPlay(row: number, col: number): boolean;
  /** Plays a cell. */
  play(row: number, col: number): void;
  /** The position that it began from, if it was given one. @internal */
  readonly startBoard?: ReadonlyBoard | undefined;
  /** A game's rules. @internal */
  readonly rules?: Rules;
  /** A match's rules, if they are plain ones. @internal */
  readonly plainRules?: Rules | undefined;
  /** The rest are a match's own. @internal */
  readonly variant?: { readonly resembles: Rules | undefined };
  /** @internal */
  readonly startsOutOfTurn?: boolean;
  /** @internal */
  whyNot?(move: unknown): Refusal | null;
}
