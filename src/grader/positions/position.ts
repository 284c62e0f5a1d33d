import type { Marks } from '../../board/marks.js';
import type { Game } from '../../game/game.js';
import type { Status } from '../../game/position.js';
import type { CompiledRules } from '../../game/rules.js';
import { collectPatterns, type Pattern } from '../../strategies/matcher.js';

/** A position that legal play has reached. */
export interface TestPosition {
  readonly marks: Marks;
  /** The cells that were played to reach it, in order. */
  readonly moves: readonly number[];
  /** The cell of the last move, or -1 before the first. */
  readonly last: number;
  readonly status: Status;
  readonly winner: number | null;
}

/**
 * The present position of a game that began on the empty board. A caller that has kept the cells of
 * the moves can pass them, which is quicker than asking the game.
 */
export function positionOf(game: Game, moves: readonly number[] = cellsPlayed(game)): TestPosition {
  const { board, status, winner } = game;
  return { marks: board.marks.slice(), moves, last: moves.at(-1) ?? -1, status, winner };
}

function cellsPlayed({ moves, board }: Game): number[] {
  return moves.map(({ row, col }) => row * board.cols + col);
}

/** The patterns that ended the game, if any did. */
export function winsIn(
  { matcher }: CompiledRules,
  { marks, last, status }: TestPosition,
): Pattern[] {
  return status === 'won' ? collectPatterns(matcher.find(marks, marks[last], 0)) : [];
}
