// The top level of the exact search: it chooses a searcher, and turns its answers into a score.
import type { Budget } from '../budget.js';
import { moveToFront } from '../heuristic/alpha-beta.js';
import type { SearchPosition } from '../position.js';
import { cellsThatMayComplete, completesAt } from '../tactics.js';
import { BitboardSearcher } from './bitboard-searcher.js';
import { bitboardFor } from './bitboard.js';
import { GeneralSearcher } from './general-searcher.js';
import {
  DRAW,
  lossScore,
  negate,
  opponentGuess,
  ScoreRange,
  winScore,
  type Searcher,
} from './score.js';

export interface ScoredMove {
  readonly cell: number;
  readonly score: number;
}

/** The best move and its score. The legal move `preferred` is chosen if no other is better. */
export function solvePosition(
  position: SearchPosition,
  budget: Budget,
  preferred?: number,
): ScoredMove {
  for (const cell of cellsThatMayComplete(position)) {
    const score = scoreIfGameEnds(position, cell);
    if (score !== undefined && score > DRAW) return { cell, score };
  }
  const searcher = createSearcher(position, budget);
  const moves = searcher.moves();
  const ordered = preferred === undefined ? moves : moveToFront(moves, preferred);
  return solveMoves(position, searcher, ordered);
}

export function createSearcher(position: SearchPosition, budget: Budget): Searcher {
  const bitboard = bitboardFor(position);
  if (bitboard) return new BitboardSearcher(bitboard, budget);
  return new GeneralSearcher(position, budget);
}

/** The score of a move that ends the game, or `undefined` if play goes on. */
export function scoreIfGameEnds(position: SearchPosition, cell: number): number | undefined {
  const { empties, turn, compiled } = position;
  if (completesAt(position, cell, turn)) {
    return compiled.rules.misere ? lossScore(empties, 1) : winScore(empties, 1);
  }
  return empties === 1 ? DRAW : undefined;
}

/** The best of some moves, and its score. The earliest wins a tie. */
function solveMoves(
  position: SearchPosition,
  searcher: Searcher,
  cells: readonly number[],
): ScoredMove {
  const maxScore = winScore(position.empties, 1);
  const finalScores = cells.map((cell) => scoreIfGameEnds(position, cell));
  let bestCell = cells[0];

  /** `Searcher.probe` for these moves alone. It also remembers the move that beat the guess. */
  function probeRoot(guess: number): number {
    let best = negate(maxScore);
    for (const [i, cell] of cells.entries()) {
      const score = finalScores[i] ?? probeMove(searcher, cell, guess);
      if (score > guess) {
        bestCell = cell;
        return score;
      }
      best = Math.max(best, score);
    }
    return best;
  }

  const score = new ScoreRange(probeRoot, maxScore, searcher.hasLargeTree).finish();
  return { cell: bestCell, score };
}

/** `Searcher.probe` for the position after a move, as the player who makes the move sees it. */
export function probeMove(searcher: Searcher, cell: number, guess: number): number {
  searcher.play(cell);
  const score = negate(searcher.probe(opponentGuess(guess)));
  searcher.undo(cell);
  return score;
}
