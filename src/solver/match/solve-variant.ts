// Iterative deepening over `WinSearch`. The first depth at which a win is found is its exact length.
import type { Budget } from '../budget.js';
import { countEmpty } from '../position.js';
import type { MatchPosition } from './position.js';
import { NEVER, WinSearch } from './win-search.js';

/** Limit: plies that `solve` looks ahead in a variant. Each takes more of the stack than in plain rules. */
const MAX_VARIANT_PLIES = 500;

export interface Solved<Move> {
  readonly outcome: 'win' | 'loss' | 'draw';
  readonly plies: number;
  readonly move: Move;
}

/**
 * Perfect play for the mover against all the others, or `undefined` if the budget or the depth runs
 * out. A draw that comes of playing for ever is not proved, since a deeper search might find a win.
 */
export function solveVariant<Move extends object>(
  { variant, state, moves }: MatchPosition<Move>,
  budget: Budget,
): Solved<Move> | undefined {
  const mine = new WinSearch(variant, (player) => player === state.turn, budget);
  const theirs = new WinSearch(variant, (player) => player !== state.turn, budget);
  // For each side, the fewest plies in which it might still win.
  let attack = { plies: 1, move: moves[0] };
  let defence = { plies: 1, move: moves[0] };

  return budget.attempt((): Solved<Move> | undefined => {
    for (let depth = 1; depth <= MAX_VARIANT_PLIES; depth++) {
      if (attack.plies === depth) attack = mine.search(state, depth);
      if (attack.plies <= depth) return { outcome: 'win', ...attack };

      if (defence.plies === depth) {
        const deeper = theirs.search(state, depth);
        // The move that held out in the round before is the one that delays the loss longest.
        if (deeper.plies <= depth) return { outcome: 'loss', ...defence };
        defence = deeper;
      }
      if (attack.plies === NEVER && defence.plies === NEVER) {
        return { outcome: 'draw', plies: countEmpty(state.board.marks), move: defence.move };
      }
    }
    return undefined;
  });
}

/** The moves after which the others are not found to force a win, or else those that last longest. */
export function movesThatHoldOut<Move extends object>(
  { variant, state, moves }: MatchPosition<Move>,
  budget: Budget,
): readonly Move[] {
  const theirs = new WinSearch(variant, (player) => player !== state.turn, budget);
  let best = moves;
  for (let depth = 1; depth <= MAX_VARIANT_PLIES && best.length > 1; depth++) {
    const holdsOut = (move: Move): boolean => theirs.pliesAfter(state, move, depth) > depth;
    const safe = budget.attempt(() => best.filter(holdsOut));
    if (!safe || safe.length === 0) break;
    best = safe;
  }
  return best;
}
