// Whether each move wins or loses within so many plies. A null-window search for a quick end stops
// at that depth by itself, so this works in positions that are far too large to solve.
import { cellOf, type Cell } from '../../board/cells.js';
import type { Game } from '../../game/game.js';
import { Budget } from '../budget.js';
import { searchPositionOf } from '../position.js';
import { legalCells } from '../tactics.js';
import { negate, winScore } from './score.js';
import { createSearcher, probeMove, scoreIfGameEnds } from './search.js';

export interface MoveOutcome {
  readonly move: Cell;
  /** For the player who makes the move, against the best defence. */
  readonly outcome: 'win' | 'loss' | 'neither';
}

/**
 * Each legal move of a two-player game, in reading order, or `undefined` if `maxNodes` are not
 * enough. The move itself is ply 1. With `Infinity` plies, `'neither'` is a draw.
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
