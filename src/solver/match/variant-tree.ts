// Minimax with alpha-beta pruning, on the moves that a guide thinks best. A player may move twice
// running, so a score is not negated at each ply, as in negamax: it is always the first mover's.
import type { VariantState } from '../../match/state.js';
import type { Budget } from '../budget.js';
import { moveToFront } from '../tactics.js';
import type { Guide } from './guide.js';
import { isCell, type MatchPosition } from './position.js';

/** How many cells are tried in the starting position, and in each later one. */
const ROOT_BREADTH = 12;
const BREADTH = 7;
const MAX_DEPTH = 10;
/** Depths go up by two, as an estimate favours whoever has made more moves. */
const DEPTH_STEP = 2;
/** The score of a win, which is far above any estimate. */
const WIN = 1e12;
const DRAW = 0;

/** The best of the ranked moves, by iterative deepening. The last finished search decides. */
export function guidedSearch<Move extends object>(
  { variant, state: start, moves: ranked }: MatchPosition<Move>,
  guide: Guide<Move>,
  budget: Budget,
): Move {
  /** The score after a move, looking `depth` moves further. Outside `alpha` to `beta`, it is a bound. */
  function scoreAfter(from: VariantState, move: Move, depth: number, alpha: number, beta: number) {
    budget.countNode();
    const state = variant.play(from, move);
    if (state.result) {
      const { winner } = state.result;
      // A win with more depth left comes sooner, so it scores higher.
      return winner === null ? DRAW : signOf(winner) * (WIN + depth);
    }
    if (depth === 0) return signOf(state.turn) * guide.advantage(state);

    const legal = variant.legalMoves(state);
    // Captures take long to find, so they are sought only among the first replies.
    const inOrder =
      from === start ? guide.rankWithCaptures(state, legal) : guide.rank(state, legal);
    const replies = movesToSearch(inOrder, BREADTH);
    if (replies.length === 0) return DRAW;
    const isMine = state.turn === start.turn;
    for (const reply of replies) {
      const score: number = scoreAfter(state, reply, depth - 1, alpha, beta);
      if (isMine) alpha = Math.max(alpha, score);
      else beta = Math.min(beta, score);
      if (alpha >= beta) break;
    }
    return isMine ? alpha : beta;
  }

  function signOf(player: number): number {
    return player === start.turn ? 1 : -1;
  }

  function bestOf(moves: readonly Move[], depth: number): { move: Move; score: number } {
    let best = { move: moves[0], score: -Infinity };
    for (const move of moves) {
      const score = scoreAfter(start, move, depth - 1, best.score, Infinity);
      if (score > best.score) best = { move, score };
    }
    return best;
  }

  let moves = movesToSearch(ranked, ROOT_BREADTH);
  for (let depth = DEPTH_STEP; depth <= MAX_DEPTH && moves.length > 1; depth += DEPTH_STEP) {
    const best = budget.attempt(() => bestOf(moves, depth));
    if (!best) break;
    moves = moveToFront(moves, best.move);
    if (Math.abs(best.score) >= WIN) break;
  }
  return moves[0];
}

/** The first few cells, and every move of another kind, of which the guide knows nothing. */
function movesToSearch<Move extends object>(ranked: readonly Move[], breadth: number): Move[] {
  return ranked.filter((move, rank) => rank < breadth || !isCell(move));
}
