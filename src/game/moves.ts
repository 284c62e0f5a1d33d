// Moves, where gravity lets them go, and why one is refused.
// The cell below `index` is `index + cols`, and the cell above it is `index - cols`.
import type { ReadonlyBoard } from '../board/board.js';
import { describeCell, type Cell } from '../board/cells.js';
import { EMPTY, isPlayerMark, symbolOf, type Marks } from '../board/marks.js';
import { describeValue, fail, type ErrorCode } from '../errors.js';
import type { CompiledRules } from './rules.js';

/** A cell, and who marked it. */
export interface Move extends Cell {
  /** Who moved, counted from 1. */
  readonly player: number;
}

/** Why a move is not allowed. */
export interface Refusal {
  /** The code of the error that `play` would throw. */
  readonly code: ErrorCode;
  /** Its message. */
  readonly message: string;
}

export function refuse({ code, message }: Refusal): never {
  fail(code, message);
}

export function gameOver(winner: number | null): Refusal {
  return { code: 'game-over', message: `The game is over (${winner === null ? 'draw' : 'won'}).` };
}

/** A move that has the key `player` must name the mover there. `undefined` is somebody with no seat. */
export function whyNotMover(move: object, turn: number): Refusal | null {
  if (!('player' in move) || move.player === turn) return null;
  const mover = move.player === undefined ? 'a spectator' : `player ${describeValue(move.player)}`;
  return { code: 'wrong-turn', message: `It is player ${turn}'s turn, not ${mover}'s.` };
}

export function columnFull(col: number): Refusal {
  return { code: 'column-full', message: `Column ${col} is full.` };
}

/** A cell that cannot be played is either taken, or in mid-air under gravity. */
export function unplayable({ marks, cols }: ReadonlyBoard, index: number): Refusal {
  const cell = describeCell(index, cols);
  if (marks[index] === EMPTY)
    return { code: 'floating', message: `${cell} is above an empty cell.` };
  return { code: 'occupied', message: `${cell} already holds ${symbolOf(marks[index])}.` };
}

/** Whether a mark at `index` rests on the floor, or on a cell that is not empty. */
export function isSupported(marks: Marks, index: number, cols: number): boolean {
  const below = index + cols;
  return below >= marks.length || marks[below] !== EMPTY;
}

/** Whether a player's mark lies on top of `index`, and so was played after it. */
export function isCovered(marks: Marks, index: number, cols: number): boolean {
  const above = index - cols;
  return above >= 0 && isPlayerMark(marks[above]);
}

/** Whether the rules let a mark go at `index`. */
export function isPlayable({ rules }: CompiledRules, marks: Marks, index: number): boolean {
  return marks[index] === EMPTY && (!rules.gravity || isSupported(marks, index, rules.cols));
}

/** Where a disc that is dropped into a column stops. The column's top cell must be empty. */
export function landingCell(marks: Marks, col: number, cols: number): number {
  let index = col;
  while (!isSupported(marks, index, cols)) index += cols;
  return index;
}
