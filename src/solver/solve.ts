import { cellOf, type Cell } from '../board/cells.js';
import type { Game } from '../game/game.js';
import { checkKeys, throwInvalid } from '../internal/checks.js';
import { Budget, type SearchOptions } from './budget.js';
import { DRAW, pliesToEnd } from './exact/score.js';
import { createSearcher, scoreIfGameEnds, solveMoves, solvePosition } from './exact/search.js';
import { searchPositionOf, type SearchPosition } from './position.js';
import { legalCells } from './tactics.js';

/** What perfect play brings the player to move. */
export interface Solution {
  /** The result, or `'unknown'` if the budget ran out. It is never a guess. */
  readonly outcome: 'win' | 'loss' | 'draw' | 'unknown';
  /**
   * The moves left, this one included, when the winner hurries and the loser delays. For a draw it
   * is the number of empty cells, and for `'unknown'` it is `null`.
   */
  readonly plies: number | null;
  /** A move that brings that result. From `solve`, it is `null` if the outcome is unknown. */
  readonly move: Cell | null;
  /** The number of positions visited. */
  readonly nodes: number;
}

/** What perfect play brings the player to move, after one particular move. */
export interface MoveSolution extends Solution {
  /** That move. */
  readonly move: Cell;
}

const DEFAULT_TIME_LIMIT_MS = 5_000;

/**
 * Solves a two-player game exactly, for the player to move. With no limit given, it stops after
 * five seconds. The game is not changed.
 *
 * @example
 * solve(new Game(ticTacToe())).outcome; // 'draw'
 * @throws `game-over`, `invalid-rules`, `too-large`
 */
export function solve(game: Game, options: SearchOptions = {}): Solution {
  const budget = budgetOf(options);
  const position = twoPlayerPositionOf(game);
  const best = budget.attempt(() => solvePosition(position, budget));
  return {
    ...outcomeOf(position, best?.score),
    move: best ? cellOf(best.cell, game.rules.cols) : null,
    nodes: budget.nodes,
  };
}

/**
 * Solves each legal move, in reading order, for the player who would make it. All of them share
 * one budget, and those that it does not reach are `'unknown'`.
 *
 * @example
 * analyze(game).filter(({ outcome }) => outcome === 'win'); // every winning move
 * @throws `game-over`, `invalid-rules`, `too-large`
 */
export function analyze(game: Game, options: SearchOptions = {}): MoveSolution[] {
  const budget = budgetOf(options);
  const position = twoPlayerPositionOf(game);
  let searcher = budget.attempt(() => createSearcher(position, budget));

  function searchMove(cell: number): number | undefined {
    const best = budget.attempt(() => searcher && solveMoves(position, searcher, [cell]));
    // A searcher that ran out of budget is left in the middle of a game, and cannot be used again.
    if (!best) searcher = undefined;
    return best?.score;
  }

  const solutions: MoveSolution[] = [];
  for (const cell of legalCells(position)) {
    const nodesBefore = budget.nodes;
    const score = scoreIfGameEnds(position, cell) ?? searchMove(cell);
    solutions.push({
      ...outcomeOf(position, score),
      move: cellOf(cell, position.compiled.rules.cols),
      nodes: budget.nodes - nodesBefore,
    });
  }
  return solutions;
}

function budgetOf(options: SearchOptions): Budget {
  const given = checkKeys(options, 'the options', ['maxNodes', 'timeLimit']);
  return Budget.from(given, DEFAULT_TIME_LIMIT_MS);
}

function twoPlayerPositionOf(game: Game): SearchPosition {
  const position = searchPositionOf(game);
  const { players } = position.compiled.rules;
  if (players !== 2) throwInvalid('players', '2 for an exact search', players);
  return position;
}

/** What a score means. There is no score if the budget ran out. */
function outcomeOf(
  { empties, compiled }: SearchPosition,
  score: number | undefined,
): Pick<Solution, 'outcome' | 'plies'> {
  if (score === undefined) return { outcome: 'unknown', plies: null };
  if (score === DRAW) return { outcome: 'draw', plies: empties };
  const isWin = score > DRAW;
  // The winner makes the last move, except under misère.
  const endsOnOwnMove = compiled.rules.misere ? !isWin : isWin;
  return { outcome: isWin ? 'win' : 'loss', plies: pliesToEnd(empties, score, endsOnOwnMove) };
}
