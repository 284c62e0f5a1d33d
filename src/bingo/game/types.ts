// The plain data that comes out of a bingo game.
import type { Win } from '../../strategies/wins.js';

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

/** What `check` finds on a card: whether it has a bingo, or how far it has to go. */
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
  /** The latest call, or `null` before the first. In a game with claims, it lists no bingos. */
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
