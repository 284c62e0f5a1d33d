import { EMPTY, type Marks } from '../board/cells.js';
import { fail } from '../errors.js';
import type { Game } from '../game/game.js';
import type { CompiledRules } from '../game/rules.js';
import { isRecord, throwInvalid } from '../internal/checks.js';

/** Where a search starts. Its marks are a copy, so a search cannot disturb the game. */
export interface SearchPosition {
  readonly compiled: CompiledRules;
  readonly marks: Marks;
  /** The player to move. */
  readonly turn: number;
  /** The number of empty cells. */
  readonly empties: number;
}

export function searchPositionOf(game: Game): SearchPosition {
  if (!isRecord(game) || !isRecord(game.compiled)) throwInvalid('game', 'a Game', game);
  const { compiled, turn } = game;
  if (turn === null) fail('game-over', `The game is over (${game.status}).`);
  const marks = game.board.marks.slice();
  return { compiled, marks, turn, empties: countEmpty(marks) };
}

/** A copy for a search to play on. A search that runs out of budget does not undo its moves. */
export function copyPosition(position: SearchPosition): SearchPosition {
  return { ...position, marks: position.marks.slice() };
}

function countEmpty(marks: Marks): number {
  let count = 0;
  for (let cell = 0; cell < marks.length; cell++) {
    if (marks[cell] === EMPTY) count++;
  }
  return count;
}
