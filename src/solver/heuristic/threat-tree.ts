// The heuristic search, for positions that are too large to solve. It runs alpha-beta on the most
// promising moves only, and estimates the score of the positions at which it stops.
import type { Budget } from '../budget.js';
import { moveToFront } from '../tactics.js';
import type { ThreatBoard } from '../threat-board.js';
import { alphaBeta, type GameTree, type TreeNode } from './alpha-beta.js';

/** How many moves are tried in the starting position, and in each later one. */
const ROOT_BREADTH = 16;
const BREADTH = 8;
const MAX_DEPTH = 8;
/** Depths go up by a move for each player, as an estimate favours whoever has made more moves. */
const DEPTH_STEP = 2;
/** How many forced moves are followed beyond the depth limit. */
const MAX_FORCED_EXTENSION = 16;

/** The score of a win, which is far above any estimate. */
const WIN = 1e12;
const DRAW = 0;
/** The patterns of the player to move count for more, since that player extends one first. */
export const TEMPO_FACTOR = 1.5;

/**
 * Chooses among `candidates`, which come best first, by iterative deepening: it searches to a small
 * depth, then again to a greater one. When the budget runs out, the last finished search decides.
 */
export function lookAhead(
  board: ThreatBoard,
  candidates: readonly number[],
  budget: Budget,
): number {
  const tree = new HeuristicTree(board, budget);
  const maxDepth = Math.min(MAX_DEPTH, board.position.empties);
  let moves = candidates.slice(0, ROOT_BREADTH);
  for (let depth = DEPTH_STEP; depth <= maxDepth && moves.length > 1; depth += DEPTH_STEP) {
    const best = budget.attempt(() => alphaBeta(tree, moves, depth));
    if (!best) break;
    moves = moveToFront(moves, best.move);
    if (isWinOrLoss(best.score)) break;
  }
  return moves[0];
}

/** The game as alpha-beta sees it: which moves are worth trying, and what a position is worth. */
class HeuristicTree implements GameTree {
  constructor(
    private readonly board: ThreatBoard,
    private readonly budget: Budget,
  ) {}

  play(cell: number): void {
    this.board.play(cell);
  }

  undo(cell: number): void {
    this.board.undo(cell);
  }

  examine(depth: number): TreeNode {
    this.budget.countNode();
    const { misere } = this.board.position.compiled.rules;
    return misere ? this.examineMisere(depth) : this.examineNormal(depth);
  }

  private examineNormal(depth: number): TreeNode {
    const { board } = this;
    if (board.winningCells(board.turn).length > 0) return leaf(winAt(depth));
    const threats = board.winningCells(board.opponent);
    // Only one threat can be blocked, so the opponent wins on the next move.
    if (threats.length > 1) return leaf(-winAt(depth - 1));
    // Quiescence search: an estimate means little while a threat stands, so the block is played.
    if (threats.length === 1 && depth > -MAX_FORCED_EXTENSION) return branch(threats);

    const afterForks = threats.length === 0 ? this.examineForks(depth) : undefined;
    if (afterForks) return afterForks;
    if (depth <= 0) return leaf(this.patternAdvantage());

    const moves = this.bestCells((cell) => board.weightOf(cell));
    return moves.length === 0 ? leaf(DRAW) : branch(moves);
  }

  /** A fork wins two plies later, so the opponent's forks leave only a few moves worth trying. */
  private examineForks(depth: number): TreeNode | undefined {
    const { board } = this;
    // Under gravity a fork may hand the opponent a win on top of it, so it is left to the search.
    if (board.position.compiled.rules.gravity) return undefined;
    if (board.forks(board.turn).length > 0) return leaf(winAt(depth - 2));

    const forks = depth > 0 ? board.forks(board.opponent) : [];
    if (forks.length === 0) return undefined;
    const defences = board.defencesAgainst(forks);
    return defences.length === 0 ? leaf(-winAt(depth - 3)) : branch(defences);
  }

  /** Under misère, whoever completes a pattern loses, so open patterns are a burden. */
  private examineMisere(depth: number): TreeNode {
    const { board } = this;
    if (depth <= 0) return leaf(-this.patternAdvantage());

    const losing = board.winningCells(board.turn);
    const moves = this.bestCells((cell) =>
      losing.includes(cell) ? -Infinity : -board.weightOf(cell),
    );
    if (moves.length === 0) return leaf(DRAW);
    const safeMoves = moves.filter((cell) => !losing.includes(cell));
    return safeMoves.length === 0 ? leaf(-winAt(depth)) : branch(safeMoves);
  }

  /** The `BREADTH` legal cells of the highest value, best first. It is a partial insertion sort. */
  private bestCells(valueOf: (cell: number) => number): number[] {
    const { board } = this;
    const best: number[] = [];
    let valueToBeat = -Infinity;
    for (let cell = 0; cell < board.position.marks.length; cell++) {
      if (!board.isLegal(cell)) continue;
      const value = valueOf(cell);
      if (best.length === BREADTH && value <= valueToBeat) continue;
      let place = Math.min(best.length, BREADTH - 1);
      for (; place > 0 && valueOf(best[place - 1]) < value; place--) best[place] = best[place - 1];
      best[place] = cell;
      valueToBeat = valueOf(best[best.length - 1]);
    }
    return best;
  }

  /** The evaluation function: how far the player to move is ahead in open patterns. */
  private patternAdvantage(): number {
    const { board } = this;
    const mine = board.patternsOf(board.turn).totalWeight;
    return TEMPO_FACTOR * mine - board.patternsOf(board.opponent).totalWeight;
  }
}

function leaf(score: number): TreeNode {
  return { isLeaf: true, score };
}

function branch(moves: readonly number[]): TreeNode {
  return { isLeaf: false, moves };
}

/** A win with more depth left comes sooner, so it scores higher. */
function winAt(depth: number): number {
  return WIN + depth;
}

function isWinOrLoss(score: number): boolean {
  return Math.abs(score) > WIN / 2;
}
