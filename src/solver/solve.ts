import { cellOf, type Cell } from '../board/cells.js';
import { checkKeys, throwInvalid } from '../internal/checks.js';
import type { Game } from '../game/game.js';
import { BitboardSearcher, suitsBitboard } from './bitboard.js';
import { Budget, type SearchOptions } from './budget.js';
import { GeneralSearcher } from './general.js';
import { narrow, scoreAt, type Searcher } from './searcher.js';
import { completesAt, hotCells, legalCells, sceneOf, type Scene } from './tactics.js';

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

const DEFAULT_TIME = 5_000;

function begin(game: Game, options: SearchOptions): [Scene, Budget] {
  const budget = Budget.from(
    checkKeys(options, 'the options', ['maxNodes', 'timeLimit']),
    DEFAULT_TIME,
  );
  const scene = sceneOf(game);
  const { players } = scene.compiled.rules;
  if (players !== 2) throwInvalid('players', '2 for an exact search', players);
  return [scene, budget];
}

/** A searcher gets marks of its own, because a spent budget leaves them half played. */
function searcherFor(scene: Scene, budget: Budget): Searcher {
  return scene.line && suitsBitboard(scene)
    ? new BitboardSearcher(scene, scene.line.k, budget)
    : new GeneralSearcher({ ...scene, marks: scene.marks.slice() }, budget);
}

/** The score of a move that ends the game, or `undefined` if play goes on. */
function finalScore(scene: Scene, cell: number): number | undefined {
  const { empties, turn, compiled } = scene;
  if (completesAt(scene, cell, turn))
    return compiled.rules.misere ? -scoreAt(empties) : scoreAt(empties);
  return empties === 1 ? 0 : undefined;
}

/** The best score among some moves, and a move that has it. Of equals, it takes the earliest. */
function bestOf(
  scene: Scene,
  searcher: Searcher,
  cells: readonly number[],
): { cell: number; score: number } {
  const finals = cells.map((cell) => finalScore(scene, cell));
  const most = scoreAt(scene.empties);
  let best = cells[0];
  const probe = (guess: number): number => {
    let bound = -most;
    for (const [i, cell] of cells.entries()) {
      let score = finals[i];
      if (score === undefined) {
        searcher.play(cell);
        score = 0 - searcher.probe(-guess - 1);
        searcher.undo(cell);
      }
      if (score > guess) best = cell;
      if (score > guess) return score;
      bound = Math.max(bound, score);
    }
    return bound;
  };
  const score = narrow(
    probe,
    -most,
    most,
    searcher instanceof GeneralSearcher || scene.empties > 42,
  );
  return { cell: best, score };
}

/** The exact search. It tries `favourite` first, and so keeps it if no move is better. */
export function solveScene(
  scene: Scene,
  budget: Budget,
  favourite?: number,
): { cell: number; score: number } {
  const winning = hotCells(scene).find((cell) => (finalScore(scene, cell) ?? 0) > 0);
  if (winning !== undefined) return { cell: winning, score: scoreAt(scene.empties) };
  const searcher = searcherFor(scene, budget);
  const moves = searcher.moves().sort((a, b) => Number(b === favourite) - Number(a === favourite));
  return bestOf(scene, searcher, moves);
}

function describe(
  { empties, compiled }: Scene,
  score: number | undefined,
): Pick<Solution, 'outcome' | 'plies'> {
  if (score === undefined) return { outcome: 'unknown', plies: null };
  if (score === 0) return { outcome: 'draw', plies: empties };
  // Two lengths share a score, but the player to move makes only the odd plies.
  const longer = empties + 2 - 2 * Math.abs(score);
  const endsOnOwnMove = score > 0 !== compiled.rules.misere;
  return {
    outcome: score > 0 ? 'win' : 'loss',
    plies: (longer % 2 === 1) === endsOnOwnMove ? longer : longer - 1,
  };
}

/**
 * Solves a two-player game exactly, for the player to move. With no limit given, it stops after
 * five seconds. The game is not changed.
 *
 * @example
 * solve(new Game(ticTacToe())).outcome; // 'draw'
 * @throws `game-over`, `invalid-rules`, `too-large`
 */
export function solve(game: Game, options: SearchOptions = {}): Solution {
  const [scene, budget] = begin(game, options);
  const best = budget.attempt(() => solveScene(scene, budget));
  return {
    ...describe(scene, best?.score),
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
  const [scene, budget] = begin(game, options);
  let searcher = budget.attempt(() => searcherFor(scene, budget));
  return legalCells(scene).map((cell) => {
    const before = budget.nodes;
    const usable = searcher;
    const score =
      finalScore(scene, cell) ??
      (usable && budget.attempt(() => bestOf(scene, usable, [cell]).score));
    if (score === undefined) searcher = undefined;
    return {
      ...describe(scene, score),
      move: cellOf(cell, scene.compiled.rules.cols),
      nodes: budget.nodes - before,
    };
  });
}
