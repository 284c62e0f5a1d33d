// The exact search applied to each move of a position, and not only to the best.
import { cellOf, type Cell } from '../../board/cells.js';
import type { Game } from '../../game/game.js';
import { Budget } from '../budget.js';
import { searchPositionOf, type SearchPosition } from '../position.js';
import { legalCells } from '../tactics.js';
import { negate, ScoreRange, winScore } from './score.js';
import { createSearcher, probeMove, scoreIfGameEnds } from './search.js';

export interface MoveScore {
  readonly cell: number;
  /** It is `undefined` if the budget ran out first. */
  score: number | undefined;
  /** The positions that were visited for this move. */
  nodes: number;
}

/**
 * Solves every move, a little deeper in each round, so that a hard move cannot use up the budget
 * before the easy ones have had their turn.
 */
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

export interface MoveOutcome {
  readonly move: Cell;
  /** For the player who makes the move, against the best defence. */
  readonly outcome: 'win' | 'loss' | 'neither';
}

/**
 * Each legal move of a two-player game, in reading order, or `undefined` if `maxNodes` are not
 * enough. The move itself is ply 1. With `Infinity` plies, `'neither'` is a draw. A null-window
 * search for a quick end stops at that depth by itself, so this works in positions that are far too
 * large to solve.
 */
export function outcomesWithin(
  game: Game,
  plies: number,
  maxNodes: number,
): MoveOutcome[] | undefined {
  const position = searchPositionOf(game);
  const { misere, cols } = position.compiled.rules;
  // The player to move makes the odd plies, and the winner moves last except under misère.
  const horizon = Math.min(plies, position.empties);
  const lastOddPly = horizon % 2 === 1 ? horizon : horizon - 1;
  const lastEvenPly = horizon % 2 === 0 ? horizon : horizon - 1;
  const lastWinningPly = misere ? lastEvenPly : lastOddPly;
  const lastLosingPly = misere ? lastOddPly : lastEvenPly;

  const budget = new Budget(maxNodes, Infinity);
  return budget.attempt(() => {
    const searcher = createSearcher(position, budget);
    const isAbove = (cell: number, guess: number): boolean =>
      (scoreIfGameEnds(position, cell) ?? probeMove(searcher, cell, guess)) > guess;

    function outcomeOf(cell: number): MoveOutcome['outcome'] {
      if (lastWinningPly > 0 && isAbove(cell, winScore(position.empties, lastWinningPly) - 1))
        return 'win';
      if (lastLosingPly > 0 && !isAbove(cell, negate(winScore(position.empties, lastLosingPly))))
        return 'loss';
      return 'neither';
    }
    return legalCells(position).map((cell) => ({
      move: cellOf(cell, cols),
      outcome: outcomeOf(cell),
    }));
  });
}
