import { cellOf, EMPTY, type Cell } from '../board/cells.js';
import { checkKeys, checkInteger } from '../internal/checks.js';
import type { Game } from '../game/game.js';
import { isPlayable } from '../game/gravity.js';
import { MAX_SOLVED_CELLS } from '../internal/limits.js';
import { createRandom, shuffle, type Random, type Seed } from '../internal/random.js';
import { Budget, type SearchOptions } from './budget.js';
import { lookAhead, surveyNear } from './lookahead.js';
import { solveScene } from './solve.js';
import {
  cellsBesideMarks,
  isSafe,
  legalCells,
  sceneOf,
  urgentCell,
  type Scene,
} from './tactics.js';

/** The options of {@link bestMove}. */
export interface BestMoveOptions extends SearchOptions {
  /**
   * 1 plays at random; 2 also takes a win and stops a loss; 3 also weighs the open patterns, and
   * sometimes slips; 4, the default, searches, and plays perfectly where it can solve.
   */
  readonly level?: 1 | 2 | 3 | 4;
  /** Fixes its choices among equal moves. With `maxNodes` and no `timeLimit`, the move repeats exactly. */
  readonly seed?: Seed;
}

const DEFAULT_TIME = 1_000;
/** Up to this many empty cells, the exact search has a fair chance, and gets most of the budget. */
const WITHIN_REACH = 42;

/**
 * A move for the player whose turn it is, on any board and for any number of players. With no
 * limit given, it thinks for a second at most. The game is not changed.
 *
 * @example
 * game.play(bestMove(game, { timeLimit: 100 }));
 * @throws `game-over`, `invalid-rules`
 */
export function bestMove(game: Game, options: BestMoveOptions = {}): Cell {
  const given = checkKeys(options, 'the options', ['level', 'maxNodes', 'timeLimit', 'seed']);
  const budget = Budget.from(given, DEFAULT_TIME);
  const level = checkInteger(given.level ?? 4, 'level', 1, 4);
  const scene = sceneOf(game);
  const random = createRandom(given.seed, `move ${scene.empties}`);
  const { rows, cols, gravity } = game.rules;
  const { row, col } = game.moves.at(-1) ?? { row: gravity ? rows - 1 : rows >> 1, col: cols >> 1 };
  const focus = game.moves.length > 0 ? -1 : scene.marks.findIndex((mark) => mark > EMPTY);

  let cell = level > 1 ? urgentCell(scene) : undefined;
  if (level === 4 || (level === 3 && random(8) > 0)) {
    cell ??= thinkAbout(scene, focus < 0 ? row * cols + col : focus, level, budget, random);
    cell ??= shuffle(cellsBesideMarks(scene), random).find((each) => isSafe(scene, each));
  }
  cell ??= anyCell(scene, random, (each) => level === 1 || isSafe(scene, each));
  return cellOf(cell, cols);
}

function thinkAbout(
  scene: Scene,
  focus: number,
  level: number,
  budget: Budget,
  random: Random,
): number | undefined {
  const searches = level === 4 && scene.compiled.rules.players === 2;
  const survey = budget.attempt(() => surveyNear(scene, focus, budget));
  if (!survey) return undefined;
  shuffle(survey.cells, random);
  survey.take(scene.turn);
  const candidates = survey.ranked().filter((cell) => isSafe(scene, cell));
  let choice = candidates.at(0);
  if (!searches || choice === undefined) return choice;

  // A tenth of the time is left over, to stop and return in.
  const isSmall = scene.empties <= WITHIN_REACH;
  const isWhole = survey.cells.length === scene.empties;
  const exact = isWhole
    ? budget.attemptWith(isSmall ? 0.75 : 0.3, (part) => solveScene(scene, part, choice))
    : undefined;
  if (exact) return exact.cell;
  budget.attemptWith(isSmall ? 0.6 : 0.85, (part) => {
    lookAhead(survey, candidates, part, (cell) => (choice = cell));
  });
  return choice;
}

/** A random legal cell, one that passes `test` if there is any. */
function anyCell(scene: Scene, random: Random, test: (cell: number) => boolean): number {
  const { marks, compiled } = scene;
  // A huge board is sampled before it is listed.
  for (let tries = 0; marks.length > MAX_SOLVED_CELLS && tries < 10_000; tries++) {
    const cell = random(marks.length);
    if (isPlayable(compiled, marks, cell) && test(cell)) return cell;
  }
  const cells = shuffle(legalCells(scene), random);
  return cells.find(test) ?? cells[0];
}
