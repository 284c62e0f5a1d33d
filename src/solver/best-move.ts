import { cellOf, EMPTY, type Cell } from '../board/cells.js';
import type { Game } from '../game/game.js';
import { isPlayable } from '../game/gravity.js';
import { checkInteger, checkKeys } from '../internal/checks.js';
import { MAX_SOLVED_CELLS } from '../internal/limits.js';
import { createCasualRandom, shuffle, type Random, type Seed } from '../internal/random.js';
import { Budget, type SearchOptions } from './budget.js';
import { searchPositionOf, type SearchPosition } from './position.js';
import { Region, SEARCHING_SIDE, WEIGHING_SIDE } from './region.js';
import { searchForMove, type Choice } from './search-for-move.js';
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

const DEFAULT_TIME_LIMIT_MS = 1_000;

const RANDOM_LEVEL = 1;
const WEIGHING_LEVEL = 3;
const SEARCHING_LEVEL = 4;
/** The weighing level plays like the level below it on one move in this many. */
const MOVES_PER_SLIP = 8;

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
export function bestMove(game: Game, options: BestMoveOptions = {}): Cell {
  return cellOf(chooseMove(game, options).cell, game.rules.cols);
}

/** The work of `bestMove`, with what `hint` needs to explain it. */
export function chooseMove(
  game: Game,
  options: BestMoveOptions,
): Choice & { position: SearchPosition } {
  const given = checkKeys(options, 'the options', ['level', 'maxNodes', 'timeLimit', 'seed']);
  const budget = Budget.from(given, DEFAULT_TIME_LIMIT_MS);
  const level = checkInteger(
    given.level ?? SEARCHING_LEVEL,
    'level',
    RANDOM_LEVEL,
    SEARCHING_LEVEL,
  );
  const position = searchPositionOf(game);
  const random = createCasualRandom(given.seed, `move ${position.empties}`);
  return { position, ...chooseCell(position, focusOf(game, position), level, budget, random) };
}

function chooseCell(
  position: SearchPosition,
  focus: number,
  level: number,
  budget: Budget,
  random: Random,
): Choice {
  if (level === RANDOM_LEVEL) return { cell: randomCell(position, random, () => true) };

  const urgent = winOrBlock(position);
  if (urgent !== undefined) return { cell: urgent };

  const isSafeCell = (cell: number): boolean => isSafe(position, cell);
  const slips = level === WEIGHING_LEVEL && random(MOVES_PER_SLIP) === 0;
  if (level >= WEIGHING_LEVEL && !slips) {
    const strongest = strongestCell(position, focus, level, budget, random);
    if (strongest !== undefined) return strongest;
    const nearby = shuffle(legalCellsBesideMarks(position), random).find(isSafeCell);
    if (nearby !== undefined) return { cell: nearby };
  }
  return { cell: randomCell(position, random, isSafeCell) };
}

/** Where play is going on: at the last move, or else at any mark, or else in the middle. */
function focusOf(game: Game, { marks }: SearchPosition): number {
  const { rows, cols, gravity } = game.rules;
  // A program may have put a `lastMove` of its own on the game, so this does not read that.
  const lastMove = game.moves.at(-1);
  if (lastMove) return lastMove.row * cols + lastMove.col;
  const firstMarked = marks.findIndex((mark) => mark > EMPTY);
  if (firstMarked >= 0) return firstMarked;
  const row = gravity ? rows - 1 : Math.floor(rows / 2);
  return row * cols + Math.floor(cols / 2);
}

/** The best safe cell near `focus`, or `undefined` if there is none or the scan is too costly. */
function strongestCell(
  position: SearchPosition,
  focus: number,
  level: number,
  budget: Budget,
  random: Random,
): Choice | undefined {
  const canSearch = level === SEARCHING_LEVEL && position.compiled.rules.players === 2;
  const side = canSearch ? SEARCHING_SIDE : WEIGHING_SIDE;
  const region = budget.attempt(() => new Region(position, focus, side, budget));
  if (!region) return undefined;
  const scan = region.scan();
  // The shuffle makes the choice among cells of equal weight a random one.
  shuffle(scan.cells, random);
  scan.update(position.turn);
  const candidates = scan.rankedMoves().filter((cell) => isSafe(position, cell));
  if (candidates.length === 0) return undefined;
  return canSearch ? searchForMove(region, candidates, budget) : { cell: candidates[0] };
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
