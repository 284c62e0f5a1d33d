// The heuristic search, for positions that are too large to solve. It runs alpha-beta on the most
// promising moves only, and estimates the score of the positions at which it stops.
import { EMPTY } from '../../board/cells.js';
import { opponentOf } from '../../game/rules.js';
import type { Budget } from '../budget.js';
import { moveToFront } from '../move-order.js';
import type { ThreatScan } from '../threat-scan.js';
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
const TEMPO_FACTOR = 1.5;

/**
 * Chooses among `candidates`, which come best first, by iterative deepening: it searches to a small
 * depth, then again to a greater one. When the budget runs out, the last finished search decides.
 */
export function lookAhead(scan: ThreatScan, candidates: readonly number[], budget: Budget): number {
  const tree = new HeuristicTree(scan, budget);
  const maxDepth = Math.min(MAX_DEPTH, scan.position.empties);
  let moves = candidates.slice(0, ROOT_BREADTH);
  for (let depth = DEPTH_STEP; depth <= maxDepth; depth += DEPTH_STEP) {
    const best = budget.attempt(() => alphaBeta(tree, moves, depth));
    if (!best) break;
    moves = moveToFront(moves, best.move);
    if (isWinOrLoss(best.score)) break;
  }
  return moves[0];
}

/** The game as alpha-beta sees it: which moves are worth trying, and what a position is worth. */
class HeuristicTree implements GameTree {
  private turn: number;

  constructor(
    private readonly scan: ThreatScan,
    private readonly budget: Budget,
  ) {
    this.turn = scan.position.turn;
  }

  play(cell: number): void {
    this.scan.position.marks[cell] = this.turn;
    this.turn = opponentOf(this.turn);
  }

  undo(cell: number): void {
    this.scan.position.marks[cell] = EMPTY;
    this.turn = opponentOf(this.turn);
  }

  examine(depth: number): TreeNode {
    this.budget.countNode();
    this.scan.update(this.turn);
    const { misere } = this.scan.position.compiled.rules;
    return misere ? this.examineMisere(depth) : this.examineNormal(depth);
  }

  private examineNormal(depth: number): TreeNode {
    const threats = this.scan.theirs.completingCells;
    if (this.scan.mine.completingCells.length > 0) return leaf(winAt(depth));
    // Only one threat can be blocked, so the opponent wins on the next move.
    if (threats.length > 1) return leaf(-winAt(depth - 1));
    // Quiescence search: an estimate means little while a threat stands, so the block is played.
    if (threats.length === 1 && depth > -MAX_FORCED_EXTENSION) return branch(threats);
    if (depth <= 0) return leaf(this.patternAdvantage());

    const moves = this.scan.rankedMoves();
    return moves.length === 0 ? leaf(DRAW) : branch(moves);
  }

  /** Under misère, whoever completes a pattern loses, so open patterns are a burden. */
  private examineMisere(depth: number): TreeNode {
    if (depth <= 0) return leaf(-this.patternAdvantage());

    const moves = this.scan.rankedMoves();
    if (moves.length === 0) return leaf(DRAW);
    const safeMoves = moves.filter((cell) => !this.scan.mine.completingCells.includes(cell));
    return safeMoves.length === 0 ? leaf(-winAt(depth)) : branch(safeMoves);
  }

  /** The evaluation function: how far the player to move is ahead in open patterns. */
  private patternAdvantage(): number {
    const { mine, theirs } = this.scan;
    return TEMPO_FACTOR * mine.totalWeight - theirs.totalWeight;
  }
}

function leaf(score: number): TreeNode {
  return { isLeaf: true, score };
}

/** A position from which the first few of `rankedMoves` are tried. */
function branch(rankedMoves: readonly number[]): TreeNode {
  return { isLeaf: false, moves: rankedMoves.slice(0, BREADTH) };
}

/** A win with more depth left comes sooner, so it scores higher. */
function winAt(depth: number): number {
  return WIN + depth;
}

function isWinOrLoss(score: number): boolean {
  return Math.abs(score) > WIN / 2;
}
