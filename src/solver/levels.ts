// The levels of `bestMove`, for every kind of game.
import type { Random } from '../internal/random.js';
import type { Budget } from './budget.js';

export const RANDOM_LEVEL = 1;
const WEIGHING_LEVEL = 3;
export const SEARCHING_LEVEL = 4;
/** The weighing level plays like the level below it on one move in this many. */
const MOVES_PER_SLIP = 8;
/** The options of `bestMove`, checked and ready to use. */
export interface Opponent {
  readonly level: number;
  readonly budget: Budget;
  readonly random: Random;
}

/** A move, and whether a search proved that it wins. */
export interface Choice<Move> {
  readonly move: Move;
  readonly isProvedWin?: boolean;
}

/** The reasons for a move that need no search. */
export type Tactic = 'win' | 'block' | 'fork';

/** Answers the questions that the levels ask about one position. Plain rules and variants have one each. */
export interface Adviser<Move> {
  randomMove(): Move;
  /** A move that needs no thought, such as one that wins at once. */
  urgentMove(): Move | undefined;
  /** Moves that look good without a search, best first. */
  rank(): readonly Move[];
  /** The best move that a search finds within the budget, if one can be run. */
  search(): Choice<Move> | undefined;
  /** The first of these moves that does not lose to the next one, or else a random move that does not. */
  safeMove(preferred: readonly Move[]): Move;
  /** The first of the tactics that describes a move. */
  tacticOf(move: Move): Tactic | undefined;
}

export function chooseMove<Move>(
  adviser: Adviser<Move>,
  { level, budget, random }: Opponent,
): Choice<Move> {
  if (level === RANDOM_LEVEL) return { move: adviser.randomMove() };

  // From level 2 up.
  const urgent = adviser.urgentMove();
  if (urgent !== undefined) return { move: urgent };

  const searched =
    level === SEARCHING_LEVEL ? budget.leavingTimeToReturn(() => adviser.search()) : undefined;
  if (searched?.isProvedWin) return searched;
  if (searched) return { move: adviser.safeMove([searched.move]) };

  // Level 3 prefers the moves that look good. So does level 4, where it cannot search.
  const slips = level === WEIGHING_LEVEL && random(MOVES_PER_SLIP) === 0;
  return { move: adviser.safeMove(level >= WEIGHING_LEVEL && !slips ? adviser.rank() : []) };
}
