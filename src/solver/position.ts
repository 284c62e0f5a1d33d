import { EMPTY, type Marks } from '../board/marks.js';
import { checkGame, type Game } from '../game/game.js';
import { gameOver, refuse } from '../game/moves.js';
import { nextPlayer, type CompiledRules } from '../game/rules.js';
import { isRecord } from '../internal/checks.js';
import type { Match } from '../match/match.js';
import type { VariantState } from '../match/state.js';
import { isVariant } from '../match/variant.js';

/** A game's rules and board. The marks are a copy, so trying a move cannot disturb the game. */
export interface BoardPosition {
  readonly compiled: CompiledRules;
  readonly marks: Marks;
  /** The number of empty cells. */
  readonly empties: number;
}

/** Where a search starts. */
export interface SearchPosition extends BoardPosition {
  /** The player to move. */
  readonly turn: number;
}

export function isMatch(value: unknown): value is Match<VariantState, object> {
  return isRecord(value) && isVariant(value.variant);
}

export function boardPositionOf(game: Game): BoardPosition {
  checkGame(game);
  const marks = game.board.marks.slice();
  return { compiled: game.compiled, marks, empties: countEmpty(marks) };
}

export function searchPositionOf(game: Game): SearchPosition {
  const position = boardPositionOf(game);
  const { turn } = game;
  if (turn === null) refuse(gameOver(game.winner));
  return { ...position, turn };
}

/** A new position, in which the player to move has marked the cell. */
export function positionAfter(position: SearchPosition, cell: number): SearchPosition {
  const { compiled, turn, empties } = position;
  const marks = position.marks.slice();
  marks[cell] = turn;
  return { compiled, marks, turn: nextPlayer(compiled.rules, turn), empties: empties - 1 };
}

/** A copy for a search to play on. A search that runs out of budget does not undo its moves. */
export function copyPosition(position: SearchPosition): SearchPosition {
  return { ...position, marks: position.marks.slice() };
}

export function countEmpty(marks: Marks): number {
  let count = 0;
  for (let cell = 0; cell < marks.length; cell++) {
    if (marks[cell] === EMPTY) count++;
  }
  return count;
}
