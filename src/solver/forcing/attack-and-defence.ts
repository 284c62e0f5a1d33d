// The two uses of the forcing search: to find a win, and to rule out the moves that allow one.
import type { Budget } from '../budget.js';
import type { ThreatBoard } from '../threat-board.js';
import { ForcingSearch, type Threats } from '../forcing-search.js';

/** The depths to try in turn. With fours there are so few moves that the last is as good as no limit. */
const DEPTHS: Record<Threats, readonly number[]> = {
  fours: [1, 2, 4, 100],
  'fours and threes': [1, 2, 3, 4, 5, 6, 7, 8],
};

/** This many moves are always tested for safety. Later ones are tested only until one is safe. */
const MOVES_TO_TEST = 16;

/** A move that is proved to win, if one is found within the budget. */
export function findForcedWin(
  board: ThreatBoard,
  threats: Threats,
  budget: Budget,
): number | undefined {
  const search = new ForcingSearch(board, threats, budget);
  const move = budget.attempt(() => {
    for (const depth of DEPTHS[threats]) {
      budget.countNode();
      const winning = search.winningMove(depth);
      if (winning !== undefined) return winning;
    }
    return undefined;
  });
  board.rewind();
  return move;
}

/**
 * The first few candidates, still best first, after which the opponent is not found to force a win.
 * If all of them lose, the result is those that took the deepest search to refute.
 */
export function avoidForcedLoss(
  board: ThreatBoard,
  threats: Threats,
  candidates: readonly number[],
  budget: Budget,
): readonly number[] {
  const search = new ForcingSearch(board, threats, budget);
  const refuted = new Set<number>();
  const unrefuted = (moves: readonly number[]): number[] =>
    moves.filter((move) => !refuted.has(move));

  function safeMovesAt(depth: number): number[] {
    const safe = [];
    for (const [rank, move] of unrefuted(candidates).entries()) {
      if (rank >= MOVES_TO_TEST && safe.length > 0) break;
      board.play(move);
      if (search.attackerWins(depth)) refuted.add(move);
      else safe.push(move);
      board.undo(move);
    }
    return safe;
  }

  let best = candidates;
  for (const depth of DEPTHS[threats]) {
    const safe = budget.attempt(() => safeMovesAt(depth));
    if (safe === undefined) {
      // The budget ran out in the middle of a round, but what the round refuted still counts.
      board.rewind();
      return [unrefuted(best), unrefuted(candidates)].find((moves) => moves.length > 0) ?? best;
    }
    if (safe.length === 0) break;
    best = safe;
  }
  return best;
}
