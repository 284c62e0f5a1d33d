// The plain data that goes into and comes out of a bingo game.
import type { Seed } from '../../internal/random.js';
import type { StoredStrategy, WinStrategy } from '../../strategies/strategy.js';
import type { Win } from '../../strategies/wins.js';
import type { BingoCard, CardEntry } from '../card/card.js';
import type { BingoFormat, StoredFormat } from '../card/formats.js';

/** The options of a new {@link BingoGame}. Give `win` or `prizes`, but not both. */
export interface BingoOptions {
  /** The cards in play, all of one size. With a `format` there may be none, for cards to join later. */
  readonly cards: readonly BingoCard[];
  /** How to win, when there is one prize. */
  readonly win?: WinStrategy | undefined;
  /** How to win each prize. Each is judged on its own, unless the game is `staged`. */
  readonly prizes?: readonly WinStrategy[] | undefined;
  /** Fixes the order of the draw. Without it, the order comes from `crypto.getRandomValues`. */
  readonly seed?: Seed | undefined;
  /** The numbers in play. By default the format's, or with no format, all up to the highest. */
  readonly balls?: readonly number[] | undefined;
  /** Says which balls are in play, and the size of the cards. By default the cards say that. */
  readonly format?: BingoFormat | undefined;
  /** Only a card that claims a prize, with `claim`, can win it. */
  readonly claims?: boolean | undefined;
  /** The prizes are played in order. Each opens on the call after the one before it is won. */
  readonly staged?: boolean | undefined;
}

/** A prize completed on a card. */
export interface Bingo {
  /** An index into the game's cards. */
  readonly card: number;
  /** An index into the game's prizes. */
  readonly prize: number;
  /**
   * The call that completed it, counted from 1. For a card that had to wait, it is the first call
   * after the card joined or the prize opened. For the winner of a claim, it is the claim's call.
   */
  readonly call: number;
}

/** A called ball, and what came of it. */
export interface Call {
  /** The ball. */
  readonly number: number;
  /** What the caller says: `B-7`, a word, or just the number. */
  readonly label: string;
  /** The bingos that date from this call, in the order of the cards, whether claimed or not. */
  readonly bingos: readonly Bingo[];
}

/** The answer to a player's claim. */
export interface Claim {
  /**
   * Whether the card has a bingo: it has completed the prize, and the prize has been open to it on
   * some call. A card that has just joined, or is waiting for a later stage, has none yet.
   */
  readonly won: boolean;
  /** The patterns that complete it, even if the card has to wait. */
  readonly wins: readonly Win[];
  /** The call from which the bingo dates, counted from 1, or `null`. */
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
  /** Only in a staged game: the prize being played for, or `null` once all are won. */
  readonly stage?: number | null;
}

/** A saved bingo game. */
export interface StoredBingoGame {
  /** Names the format. */
  format: 'gridrules/bingo';
  /** The version of the format. */
  version: 1;
  /** The game's `format` option, if it was given. */
  cardFormat?: StoredFormat;
  /** The cards in order, in runs that share a format or, if they have none, a heading. */
  cards: { format?: StoredFormat; heading?: string[]; numbers: CardEntry[][][] }[];
  /** How to win each prize. */
  prizes: StoredStrategy[];
  /** Whether the prizes are played in order. */
  staged?: boolean;
  /** The numbers in play, if they were given. */
  balls?: number[];
  /** The seed, if there is one. */
  seed?: Seed;
  /** With no seed, the order of the whole draw. Keep it from the players. */
  order?: number[];
  /** The balls so far. */
  calls: number[];
  /** When cards were added. Each entry covers the cards from its `firstCard` up to the next one's. */
  joins?: { afterCall: number; firstCard: number }[];
  /** The good claims. Only a game that takes claims has this list. */
  claims?: { card: number; prize: number; call: number }[];
}
