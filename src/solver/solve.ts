import { cellOf, type Cell } from '../board/cells.js';
import type { Game } from '../game/game.js';
import { checkKeys, checkLimit, throwInvalid } from '../internal/checks.js';
import type { Match } from '../match/match.js';
import type { VariantState } from '../match/state.js';
import { Budget, MAX_LISTED_MOVES, type SearchOptions } from './budget.js';
import { scoreEachMove } from './exact/each-move.js';
import { DRAW, pliesToEnd } from './exact/score.js';
import { solvePosition } from './exact/search.js';
import { solveEachMove, solveVariant } from './match/win-search.js';
import {
  isMatch,
  matchPositionOf,
  startOf,
  type AnyGame,
  type MatchPosition,
  type SearchPosition,
} from './position.js';
import { legalCells } from './tactics.js';

/** What perfect play brings the player to move. */
export interface Solution {
  /** The result, or `'unknown'` if the budget ran out. It is never a guess. */
  readonly outcome: 'win' | 'loss' | 'draw' | 'unknown';
  /**
   * The moves left, this one included, when the winner hurries and the loser delays. For a draw it is
   * the number of empty cells, however long a variant's game may last. For `'unknown'` it is `null`.
   */
  readonly plies: number | null;
  /** A move that brings that result. From `solve`, it is `null` if the outcome is unknown. */
  readonly move: Cell | null;
  /** The number of positions visited. */
  readonly nodes: number;
}

/** What perfect play brings the player to move, after one particular move. */
export interface MoveSolution<Move extends object = Cell> extends Omit<Solution, 'move'> {
  /** That move. */
  readonly move: Move;
}

/** What perfect play brings the player to move in a match. */
export interface MatchSolution<Move extends object = Cell> extends Omit<Solution, 'move'> {
  /** A move of the variant that brings that result, or `null` if the outcome is unknown. */
  readonly move: Move | null;
}

const DEFAULT_TIME_LIMIT_MS = 5_000;
const UNKNOWN = { outcome: 'unknown', plies: null, move: null } as const;

/**
 * Solves a game of two players, or a match of one or two, exactly, for the player to move. Where
 * play can go round in a circle, a draw may be `'unknown'`. With no limit given, it stops after
 * five seconds. The game is not changed.
 *
 * @example
 * solve(new Game(ticTacToe())).outcome; // 'draw'
 * solve(new Match(wild())).outcome; // 'win'
 * @throws `game-over`, `invalid-rules`, `too-large`
 */
export function solve<State extends VariantState, Move extends object = Cell>(
  game: Game | Match<State, Move>,
  options: SearchOptions = {},
): MatchSolution<Move> {
  const budget = budgetOf(options);
  const start = exactStartOf(game);
  const solution =
    'variant' in start ? (solveVariant(start, budget) ?? UNKNOWN) : solvePlain(start, budget);
  return { ...solution, nodes: budget.nodes } as MatchSolution<Move>;
}

function solvePlain(position: SearchPosition, budget: Budget): Omit<Solution, 'nodes'> {
  const best = budget.attempt(() => solvePosition(position, budget));
  return {
    ...outcomeOf(position, best?.score),
    move: best ? cellOf(best.cell, position.compiled.rules.cols) : null,
  };
}

/**
 * Solves each legal move, in the order of `legalMoves`, for the player who would make it. All of them
 * share one budget. It looks a little deeper at every move in turn, so the quickest wins and losses are
 * found first, and the moves that are unsolved when the budget runs out are `'unknown'`.
 *
 * @example
 * analyze(game).filter(({ outcome }) => outcome === 'win'); // every winning move
 * @throws `game-over`, `invalid-rules`, `too-large`
 */
export function analyze<State extends VariantState, Move extends object = Cell>(
  game: Game | Match<State, Move>,
  options: SearchOptions = {},
): MoveSolution<Move>[] {
  const budget = budgetOf(options);
  const start = exactStartOf(game);
  const solutions =
    'variant' in start ? analyzeVariant(start, budget) : analyzePlain(start, budget);
  return solutions as MoveSolution<Move>[];
}

function analyzeVariant(position: MatchPosition<object>, budget: Budget): MoveSolution<object>[] {
  checkLimit(position.moves.length, MAX_LISTED_MOVES, 'moves to analyze');
  return solveEachMove(position, budget).map(({ move, nodes, value }) => ({
    ...UNKNOWN,
    ...value,
    move,
    nodes,
  }));
}

function analyzePlain(position: SearchPosition, budget: Budget): MoveSolution[] {
  const { gravity, cols } = position.compiled.rules;
  // Without gravity every empty cell is legal, so a huge list can be refused before it is made.
  if (!gravity) checkLimit(position.empties, MAX_LISTED_MOVES, 'moves to analyze');
  const cells = legalCells(position);
  checkLimit(cells.length, MAX_LISTED_MOVES, 'moves to analyze');
  return scoreEachMove(position, cells, budget).map(({ cell, score, nodes }) => {
    const { outcome, plies } = outcomeOf(position, score);
    return { outcome, plies, move: cellOf(cell, cols), nodes };
  });
}

function budgetOf(options: SearchOptions): Budget {
  const given = checkKeys(options, 'the options', ['maxNodes', 'timeLimit']);
  return Budget.from(given, DEFAULT_TIME_LIMIT_MS);
}

/** With more than two players, the result can hang on whom a player who cannot win chooses to help. */
function exactStartOf(game: AnyGame): SearchPosition | MatchPosition<object> {
  // Only the search for variants can solve a puzzle for one player.
  const start = isMatch(game) && game.variant.players === 1 ? matchPositionOf(game) : startOf(game);
  const { players } = 'variant' in start ? start.variant : start.compiled.rules;
  if (isMatch(game) ? players > 2 : players !== 2) {
    throwInvalid('players', `${isMatch(game) ? '1 or 2' : '2'} for an exact search`, players);
  }
  return start;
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
