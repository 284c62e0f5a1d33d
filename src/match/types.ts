// The plain data that goes into and comes out of a match.
import type { BoardLike } from '../board/board.js';
import type { Refusal } from '../game/moves.js';
import type { GameSnapshot } from '../game/snapshot.js';
import type { GameResult } from '../game/types.js';
import type { DropMove, MatchMove } from './moves.js';
import type { VariantState } from './state.js';
import type { StoredVariant } from './variant.js';

/** The options of a new {@link Match}. */
export interface MatchOptions {
  /** A handicap or a puzzle, for a variant whose board is its whole state. Counts need not balance. */
  readonly board?: BoardLike | undefined;
  /** Who moves first from there. By default it follows from the number of marks, as in a `Game`. */
  readonly turn?: number | undefined;
  /**
   * Moves to play at once: a list, or the text that `parseMoves` reads. A bad one throws
   * `invalid-data`, with its number.
   */
  readonly moves?: string | readonly object[] | undefined;
  /** Your own JSON, such as the players' names. It is saved with the match. */
  readonly meta?: unknown;
}

/** A move as `play` takes it. If it has the key `player`, that must be the player to move. */
export type SentMove<Move> = (Move | DropMove<Move>) & { readonly player?: number | undefined };

/** What `tryPlay` returns: the move that was made, or why none was. */
export type PlayResult<Move extends object = MatchMove> =
  | {
      /** The move was made. */
      readonly ok: true;
      /** The move, as it is in `moves`. A drop has become its cell. */
      readonly move: Move & { readonly player: number };
      /** What a listener threw, if one did. The move stands. */
      readonly listenerError?: unknown;
    }
  | ({
      /** The move was refused, and nothing has changed. */
      readonly ok: false;
    } & Refusal);

/** An ending off the board, such as a resignation. */
export interface Ending {
  /** The player who wins, or `null` for a draw. */
  readonly winner: number | null;
  /** A word or two of your own, such as `'resignation'` or `'timeout'`. */
  readonly reason: string;
}

/** A match at one moment, as frozen plain data. */
export interface MatchSnapshot<
  State extends VariantState = VariantState,
  Move extends object = MatchMove,
> extends Omit<GameSnapshot, 'moves'> {
  /** The moves so far. */
  readonly moves: readonly (Move & { readonly player: number })[];
  /** How the match ended, or `null`. */
  readonly result: GameResult<string> | null;
  /**
   * What a client needs besides the board, such as Pente's `{ captures }`: the JSON from the variant's
   * `view`. It is absent if the variant has none.
   */
  readonly view?: unknown;
  /**
   * The variant's own state, such as Pente's `captures`. It is not plain data, so it is not
   * enumerable: JSON, `structuredClone` and the spread syntax leave it out.
   */
  readonly state: State;
}

/** A saved match. */
export interface StoredMatch {
  /** Names the format. */
  format: 'gridrules/match';
  /** The version of the format. */
  version: 1;
  /** What is played. */
  variant: StoredVariant;
  /** The position that it began from, if it was given one. */
  start?: { board: number[][]; turn: number };
  /** The moves, each with its `player`. */
  moves: { readonly player: number }[];
  /** An ending off the board. */
  end?: Ending;
  /** The app's own JSON. */
  meta?: unknown;
}
