// Negamax with alpha-beta pruning, for a search that cannot reach the end of the game. This file
// knows nothing about boards.
//
// A score always belongs to the side that is to move. What is good for one side is equally bad for
// the other, so when a move passes the turn, its score is minus that of the position that it leads to.
import type { Budget } from '../budget.js';

/** A game between two sides, which the search walks through by making moves and taking them back. */
export interface GameTree<Move> {
  /** Whether its order of moves is so good that the later ones deserve a shallower search. */
  readonly reducesLateMoves: boolean;
  /** The score of the current position, or else its moves, best first, if they should be searched. */
  examine(depth: number): number | Branch<Move>;
  /** Makes a move, and says whether the other side is now to move. */
  play(move: Move): boolean;
  undo(move: Move): void;
  /** Equal for positions that play alike. */
  key(): number | string;
}

export interface Branch<Move> {
  /** At least one. */
  readonly moves: readonly Move[];
  /** The depth that one of them uses up. It is less than 1 where the moves are forced. */
  readonly cost: number;
}

/** The score of a win at the start of the search. Each ply that it takes makes it 1 less. */
export const WIN = 1e12;
export const DRAW = 0;
/** A score beyond this is a win or a loss, and not an estimate. */
export const MAX_ESTIMATE = WIN / 2;

const MAX_DEPTH = 60;
/** The table of known positions is emptied at this size. */
const MAX_ENTRIES = 300_000;

/** What an earlier search of a position found. */
interface Entry {
  readonly depth: number;
  /** Its score is from `lower` to `upper`. */
  readonly lower: number;
  readonly upper: number;
  /** The index of its best move. */
  readonly bestIndex: number;
}

/**
 * Chooses among `candidates`, which come best first, by iterative deepening: it searches to a small
 * depth, and then to greater ones until the budget is spent or the choice is plain.
 */
export function searchDeeper<Move>(
  tree: GameTree<Move>,
  candidates: readonly Move[],
  budget: Budget,
): Move {
  const search = new AlphaBeta(tree, budget);
  let moves = candidates;

  /**
   * A better move goes to the front at once, so even a round that is cut short counts. A move that
   * loses is dropped, and a win leaves no other.
   */
  function searchRound(depth: number): void {
    let best = -Infinity;
    const lost: Move[] = [];
    for (const [rank, move] of moves.entries()) {
      const score = search.scoreOf(move, rank, depth - 1, best, Infinity);
      if (score < -MAX_ESTIMATE) lost.push(move);
      if (score <= best) continue;
      best = score;
      moves = moveToFront(moves, move);
      if (best > MAX_ESTIMATE) break;
    }
    const isDecided = Math.abs(best) > MAX_ESTIMATE;
    moves = isDecided ? [moves[0]] : moves.filter((move) => !lost.includes(move));
  }

  // Where all lines are equally long, an odd depth would favour the side that has made more moves.
  const step = tree.reducesLateMoves ? 1 : 2;
  budget.attempt(() => {
    for (let depth = 2; depth <= MAX_DEPTH && moves.length > 1; depth += step) searchRound(depth);
  });
  return moves[0];
}

class AlphaBeta<Move> {
  /** The transposition table, which spares a second search of a position that is reached again. */
  private readonly known = new Map<number | string, Entry>();

  constructor(
    private readonly tree: GameTree<Move>,
    private readonly budget: Budget,
  ) {}

  /**
   * The score of a move, for the side that makes it. `rank` is 0 for the first that is tried.
   *
   * A later move is seldom the best, so it first gets a quick test of whether it beats `alpha` at
   * all: with the narrowest range (principal variation search), and less deeply (late move reduction).
   */
  scoreOf(move: Move, rank: number, depth: number, alpha: number, beta: number): number {
    const passesTurn = this.tree.play(move);
    let score = Infinity;
    if (rank > 0) {
      const reduction = this.tree.reducesLateMoves ? Math.log2(rank + 1) : 0;
      score = this.scoreAfter(passesTurn, depth - reduction, alpha, alpha + 1);
    }
    if (score > alpha) score = this.scoreAfter(passesTurn, depth, alpha, beta);
    this.tree.undo(move);
    return score;
  }

  private scoreAfter(passesTurn: boolean, depth: number, alpha: number, beta: number): number {
    return passesTurn ? -this.negamax(depth, -beta, -alpha) : this.negamax(depth, alpha, beta);
  }

  /**
   * The score of the current position, looking about `depth` moves ahead.
   *
   * Through choices made earlier, the side to move is already sure of `alpha`, and the other side
   * can already hold it to `beta`. A score outside that range cannot affect play, so there the
   * result is only a bound.
   */
  private negamax(depth: number, alpha: number, beta: number): number {
    const { tree, known } = this;
    this.budget.countNode();
    const key = tree.key();
    const entry = known.get(key);
    if (entry && entry.depth >= depth) {
      if (entry.lower >= beta || entry.lower === entry.upper) return entry.lower;
      if (entry.upper <= alpha) return entry.upper;
    }

    const node = tree.examine(depth);
    if (typeof node === 'number') return node;
    // Pruning saves most when the best move comes first, and last time's best is the likeliest.
    const first = entry && node.moves.at(entry.bestIndex);
    const moves = first === undefined ? node.moves : moveToFront(node.moves, first);
    let best = -Infinity;
    let bestMove = moves[0];
    // The cutoff: once `best` reaches `beta`, the other side will avoid this position.
    for (let rank = 0; rank < moves.length && best < beta; rank++) {
      const score = this.scoreOf(moves[rank], rank, depth - node.cost, Math.max(alpha, best), beta);
      if (score > best && score > alpha) bestMove = moves[rank];
      best = Math.max(best, score);
    }

    if (known.size >= MAX_ENTRIES) known.clear();
    const lower = best > alpha ? best : -Infinity;
    const upper = best < beta ? best : Infinity;
    known.set(key, { depth, lower, upper, bestIndex: node.moves.indexOf(bestMove) });
    return best;
  }
}

/** The same moves with one of them first. */
export function moveToFront<Move>(moves: readonly Move[], first: Move): Move[] {
  return [first, ...moves.filter((move) => move !== first)];
}
