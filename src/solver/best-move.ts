import { cellOf, type Cell } from '../board/cells.js';
import type { Game } from '../game/game.js';
import { isPlayable } from '../game/moves.js';
import { createCasualRandom, shuffle, type Random, type Seed } from '../internal/random.js';
import type { Match } from '../match/match.js';
import type { VariantState } from '../match/state.js';
import { MAX_SOLVED_CELLS, type SearchOptions } from './budget.js';
import { RANDOM_LEVEL, readOptions, weighsMoves, type Opponent } from './levels.js';
import { chooseVariantMove } from './match/variant-adviser.js';
import { isCell, matchPositionOf, plainPositionOf } from './match/position.js';
import { isMatch, searchPositionOf, type SearchPosition } from './position.js';
import type { Choice } from './search-for-move.js';
import { strongestCell } from './cell-search.js';
import { isSafe, legalCells, legalCellsBesideMarks, winOrBlock } from './tactics.js';

/** The options of {@link bestMove}. */
export interface BestMoveOptions extends SearchOptions {
  /**
   * 1 plays at random; 2 also takes a win and stops a loss; 3 also weighs the open patterns, and
   * sometimes slips; 4, the default, searches, and plays perfectly where it can solve.
   */
  readonly level?: 1 | 2 | 3 | 4 | undefined;
  /** Fixes its choices among equal moves. With `maxNodes` and no `timeLimit`, the move repeats exactly. */
  readonly seed?: Seed | undefined;
}

/** How many random cells of a huge board are tried before all its legal cells are listed. */
const MAX_SAMPLES = 10_000;

/**
 * A move for the player whose turn it is, on any board and for any number of players. With no
 * limit given, it thinks for a second at most. The game is not changed.
 *
 * @example
 * game.play(bestMove(game, { timeLimit: 100 }));
 * @throws `game-over`, `invalid-rules`
 */
export function bestMove(game: Game, options?: BestMoveOptions): Cell;
/**
 * A move for the player whose turn it is in a match, of any variant. The match is not changed.
 *
 * @example
 * match.play(bestMove(match, { timeLimit: 100 }));
 * @throws `game-over`, `invalid-rules`
 */
export function bestMove<State extends VariantState, Move extends object>(
  match: Match<State, Move>,
  options?: BestMoveOptions,
): Move;
export function bestMove(
  game: Game | Match<VariantState, object>,
  options: BestMoveOptions = {},
): object {
  if (isMatch(game)) return chooseMatchMove(game, options);
  return cellOf(chooseMove(game, options).cell, game.rules.cols);
}

function chooseMatchMove(match: Match<VariantState, object>, options: BestMoveOptions): object {
  const { level, budget, seed } = readOptions(options);
  const position = matchPositionOf(match);
  const plain = plainPositionOf(position);
  // Plain rules draw the same numbers as a `Game` does. A variant may return to an earlier board.
  const random = createCasualRandom(seed, `move ${plain?.empties ?? match.moves.length}`);
  const opponent = { level, budget, random };
  if (!plain) return chooseVariantMove(position, opponent);
  const history = match.moves.filter(isCell);
  return cellOf(chooseCell(plain, history, opponent).cell, match.board.cols);
}

/** The work of `bestMove`, with what `hint` needs to explain it. */
export function chooseMove(
  game: Game,
  options: BestMoveOptions,
): Choice & { position: SearchPosition } {
  const { level, budget, seed } = readOptions(options);
  const position = searchPositionOf(game);
  const random = createCasualRandom(seed, `move ${position.empties}`);
  return { position, ...chooseCell(position, game.moves, { level, budget, random }) };
}

function chooseCell(
  position: SearchPosition,
  history: readonly Cell[],
  opponent: Opponent,
): Choice {
  const { level, random } = opponent;
  if (level === RANDOM_LEVEL) return { cell: randomCell(position, random, () => true) };

  const urgent = winOrBlock(position);
  if (urgent !== undefined) return { cell: urgent };

  const isSafeCell = (cell: number): boolean => isSafe(position, cell);
  if (weighsMoves(opponent)) {
    const strongest = strongestCell(position, history, opponent);
    if (strongest !== undefined) return strongest;
    const nearby = shuffle(legalCellsBesideMarks(position), random).find(isSafeCell);
    if (nearby !== undefined) return { cell: nearby };
  }
  return { cell: randomCell(position, random, isSafeCell) };
}

/** A random legal cell. It is one of the preferred cells, if there are any. */
function randomCell(
  position: SearchPosition,
  random: Random,
  isPreferred: (cell: number) => boolean,
): number {
  const { marks, compiled } = position;
  const isHuge = marks.length > MAX_SOLVED_CELLS;
  if (isHuge) {
    for (let sample = 0; sample < MAX_SAMPLES; sample++) {
      const cell = random(marks.length);
      if (isPlayable(compiled, marks, cell) && isPreferred(cell)) return cell;
    }
  }
  const cells = shuffle(legalCells(position), random);
  return cells.find(isPreferred) ?? cells[0];
}
