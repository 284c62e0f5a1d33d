// The plain data that goes into and comes out of a bingo game.
import type { Seed } from '../internal/random.js';
import type { StoredStrategy, WinStrategy } from '../strategies/strategy.js';
import type { Win } from '../strategies/wins.js';
import type { BingoCard, CardEntry } from './card.js';
import type { StoredFormat } from './formats.js';

/** The options of a new {@link BingoGame}. Give `win` or `prizes`, but not both. */
export interface BingoOptions {
  /** The cards in play, all of one size. */
  readonly cards: readonly BingoCard[];
  /** How to win, when there is one prize. */
  readonly win?: WinStrategy | undefined;
  /** How to win each prize. Each is judged on its own. */
  readonly prizes?: readonly WinStrategy[] | undefined;
  /** Fixes the order of the draw. Without it, the order comes from `crypto.getRandomValues`. */
  readonly seed?: Seed | undefined;
  /** The numbers in play. By default the format's, or with no format, all up to the highest. */
  readonly balls?: readonly number[] | undefined;
}

/** A prize completed on a card. */
export interface Bingo {
  /** An index into the game's cards. */
  readonly card: number;
  /** An index into the game's prizes. */
  readonly prize: number;
  /** The call that completed it, counted from 1. */
  readonly call: number;
}

/** A called ball, and what came of it. */
export interface Call {
  /** The ball. */
  readonly number: number;
  /** What the caller says: `B-7`, a word, or just the number. */
  readonly label: string;
  /** The prizes that this ball completed, in the order of the cards. */
  readonly bingos: readonly Bingo[];
}

/** The answer to a player's claim. */
export interface Claim {
  /** Whether the card has completed the prize. */
  readonly won: boolean;
  /** The patterns that complete it. */
  readonly wins: readonly Win[];
  /** The call that completed it, counted from 1, or `null`. If it is not the latest call, the claim is late. */
  readonly call: number | null;
  /** The fewest further balls that would complete it. */
  readonly toGo: number;
}

/** A bingo game at one moment, as frozen plain data. */
export interface BingoSnapshot {
  /** The balls so far. */
  readonly calls: readonly number[];
  /** The latest call, or `null` before the first. */
  readonly last: Call | null;
  /** For each prize, its winners so far. */
  readonly winners: readonly (readonly Bingo[])[];
  /** The number of balls that have not been called. */
  readonly remaining: number;
  /** Whether `undo` would do anything. */
  readonly canUndo: boolean;
}

/** A saved bingo game. */
export interface StoredBingoGame {
  /** Names the format. */
  format: 'gridrules/bingo';
  /** The version of the format. */
  version: 1;
  /** The cards in order, in runs that share a format or, if they have none, a heading. */
  cards: { format?: StoredFormat; heading?: string[]; numbers: CardEntry[][][] }[];
  /** How to win each prize. */
  prizes: StoredStrategy[];
  /** The numbers in play, if they were given. */
  balls?: number[];
  /** The seed, if there is one. */
  seed?: Seed;
  /** With no seed, the order of the whole draw. Keep it from the players. */
  order?: number[];
  /** The balls so far. */
  calls: number[];
}
