// Solves every move of a position, a little deeper in each round, so that a hard move cannot use up
// the budget before the easy ones have had their turn.
import type { Budget } from '../budget.js';
import type { SearchPosition } from '../position.js';
import { ScoreRange } from './score-range.js';
import { winScore } from './score.js';
import { createSearcher, probeMove, scoreIfGameEnds } from './search.js';

export interface MoveScore {
  readonly cell: number;
  /** It is `undefined` if the budget ran out first. */
  score: number | undefined;
  /** The positions that were visited for this move. */
  nodes: number;
}

export function scoreEachMove(
  position: SearchPosition,
  cells: readonly number[],
  budget: Budget,
): MoveScore[] {
  const moves = cells.map((cell) => ({ cell, score: scoreIfGameEnds(position, cell), nodes: 0 }));
  const unsolved = moves.filter(({ score }) => score === undefined);
  budget.attempt(() => {
    solveInRounds(position, unsolved, budget);
  });
  return moves;
}

function solveInRounds(position: SearchPosition, moves: MoveScore[], budget: Budget): void {
  const searcher = createSearcher(position, budget);
  const maxScore = winScore(position.empties, 1);

  function probe(move: MoveScore, guess: number): number {
    const nodesBefore = budget.nodes;
    try {
      return probeMove(searcher, move.cell, guess);
    } finally {
      move.nodes += budget.nodes - nodesBefore;
    }
  }

  let unsolved = moves.map((move) => ({
    move,
    range: new ScoreRange((guess) => probe(move, guess), maxScore, true),
  }));
  while (unsolved.length > 0) {
    for (const { move, range } of unsolved) {
      range.narrow();
      // Once a win or a loss is found, its exact length takes no deeper search.
      move.score = range.hasWinner ? range.finish() : range.score;
    }
    unsolved = unsolved.filter(({ move }) => move.score === undefined);
  }
}
