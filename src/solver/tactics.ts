// What one move can do, on any board and for any number of players.
import { neighbourhood, EMPTY, type Marks } from '../board/cells.js';
import { isRecord, throwInvalid } from '../internal/checks.js';
import { fail } from '../errors.js';
import type { Game } from '../game/game.js';
import { isPlayable } from '../game/gravity.js';
import { nextPlayer, type CompiledRules } from '../game/rules.js';
import type { InARowOptions } from '../strategies/in-a-row.js';

/** A position to think about. Its marks are a copy, so a search cannot disturb the game. */
export interface Scene {
  readonly compiled: CompiledRules;
  readonly marks: Marks;
  readonly turn: number;
  /** The number of empty cells. */
  readonly empties: number;
  /** Set if the strategy is a bare `inARow`. */
  readonly line?: InARowOptions & { readonly k: number };
}

export function sceneOf(game: Game): Scene {
  if (!isRecord(game) || !isRecord(game.compiled)) throwInvalid('game', 'a Game', game);
  const { compiled, turn } = game;
  if (turn === null) fail('game-over', `The game is over (${game.status}).`);
  const marks = game.board.marks.slice();
  let empties = 0;
  for (let cell = 0; cell < marks.length; cell++) if (marks[cell] === EMPTY) empties++;
  const { win } = compiled.rules;
  const stored = win.nesting || win.dependsOnFreeCells ? undefined : win.toJSON();
  return {
    compiled,
    marks,
    turn,
    empties,
    line: stored?.type === 'inARow' ? (stored as unknown as Scene['line']) : undefined,
  };
}

/** Whether the player would complete the goal by marking an empty cell. */
export function completesAt({ compiled, marks }: Scene, cell: number, player: number): boolean {
  marks[cell] = player;
  const completes = compiled.matcher.completes(marks, cell, player);
  marks[cell] = EMPTY;
  return completes;
}

export function legalCells({ compiled, marks }: Scene): number[] {
  const cells = [];
  for (let cell = 0; cell < marks.length; cell++)
    if (isPlayable(compiled, marks, cell)) cells.push(cell);
  return cells;
}

/** The legal cells beside a cell that is not empty. */
export function cellsBesideMarks({ compiled, marks }: Scene): number[] {
  const cells = new Set<number>();
  for (let cell = 0; cell < marks.length; cell++) {
    if (marks[cell] === EMPTY) continue;
    for (const next of neighbourhood(cell, compiled.rules))
      if (isPlayable(compiled, marks, next)) cells.add(next);
  }
  return [...cells];
}

/** The legal cells in which somebody might complete the goal. A line's last cell touches a mark. */
export function hotCells(scene: Scene): number[] {
  const isSparse = scene.empties > 0.98 * scene.marks.length;
  return isSparse && scene.line && scene.line.k > 1 ? cellsBesideMarks(scene) : legalCells(scene);
}

/** Whether a move neither loses at once, nor lets the next player win on top of it. */
export function isSafe(scene: Scene, cell: number): boolean {
  const { marks, turn } = scene;
  const { misere, gravity, cols, players } = scene.compiled.rules;
  if (misere) return !completesAt(scene, cell, turn);
  if (!gravity || players === 1 || marks[cell - cols] !== EMPTY) return true;
  marks[cell] = turn;
  const loses = completesAt(scene, cell - cols, nextPlayer(scene.compiled.rules, turn));
  marks[cell] = EMPTY;
  return !loses;
}

/** A move that wins, or else one that stops the soonest threat of another player. */
export function urgentCell(scene: Scene): number | undefined {
  const { misere, players } = scene.compiled.rules;
  if (misere) return undefined;
  const cells = hotCells(scene);
  for (let later = 0; later < players; later++) {
    const player = nextPlayer(scene.compiled.rules, scene.turn, later);
    const cell = cells.find(
      (each) => completesAt(scene, each, player) && (later < 2 || isSafe(scene, each)),
    );
    if (cell !== undefined) return cell;
  }
  return undefined;
}
