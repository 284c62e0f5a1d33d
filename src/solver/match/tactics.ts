// Questions about a single move of a variant. They are asked however small the budget is.
import type { VariantState } from '../../match/variant.js';
import type { MatchPosition } from './position.js';

/** A move that wins at once, if there is one, and the moves that do not lose at once. */
export function sortByResult<Move extends object>({ variant, state, moves }: MatchPosition<Move>) {
  const notLosing: Move[] = [];
  for (const move of moves) {
    const winner = winnerOf(variant.play(state, move));
    if (winner === state.turn) return { winning: move, notLosing };
    if (winner === null) notLosing.push(move);
  }
  return { winning: undefined, notLosing };
}

/** The first of the moves after which the next player cannot win at once. */
export function firstSafeMove<Move extends object>(position: MatchPosition<Move>) {
  const { variant, state, moves } = position;
  // A reply that wins against one move usually wins against the next (the killer heuristic).
  let killer: Move | undefined;
  for (const move of moves) {
    const next = variant.play(state, move);
    if (next.result || next.turn === state.turn) return move;

    const wins = (reply: Move): boolean => winnerOf(variant.play(next, reply)) === next.turn;
    if (killer && !variant.whyNot(next, killer) && wins(killer)) continue;
    killer = variant.legalMoves(next).find(wins);
    if (!killer) return move;
  }
  return undefined;
}

export function winnerOf(state: VariantState): number | null {
  return state.result?.winner ?? null;
}
