// The position that a match begins from, which fixes the size of its board.
import type { ReadonlyBoard } from '../board/board.js';
import type { Size } from '../board/cells.js';
import { layoutOf, openingMarks } from '../board/layout.js';
import { isPlayerMark } from '../board/marks.js';
import { fail } from '../errors.js';
import { placeMarks } from '../game/position.js';
import { checkInteger } from '../internal/checks.js';
import { modulo } from '../internal/lists.js';
import { checkMatchSize, frozenBoard } from './boards.js';
import type { VariantState } from './state.js';
import type { Variant } from './variant.js';

/** `board` and `turn` are the options of a new match, unchecked. */
export function firstState<State extends VariantState>(
  variant: Variant<State, object>,
  board: unknown,
  turn: unknown,
): State {
  const start = variant.start();
  const { rows, cols } = start.board;
  checkMatchSize(start.board);
  if (board === undefined && turn === undefined) return start;

  const { name, players, setUp, resembles } = variant;
  if (!setUp) {
    fail(
      'invalid-rules',
      `${name} cannot start from a board or a turn, as it remembers more than those.`,
    );
  }
  const rules = { rows, cols, players, gravity: resembles?.gravity === true };
  const bare = openingMarks(layoutOf(rules, start.board.marks));
  const placed = placeMarks(rules, bare, board === undefined ? start.board : board);
  if ('reason' in placed) fail('invalid-board', placed.reason);
  const given = frozenBoard(rules, placed.marks);
  const mover = checkInteger(turn ?? usualTurn(variant, given), 'turn', 1, players);
  return checkSameSize(setUp(given, mover), given, 'setUp');
}

/** Whose turn it is on a board, if each move since the start has added one mark. */
export function usualTurn<State extends VariantState>(
  variant: Variant<State, object>,
  board: ReadonlyBoard,
): number {
  const start = variant.start();
  const moveCount = countMarks(board) - countMarks(start.board);
  return modulo(start.turn - 1 + moveCount, variant.players) + 1;
}

function countMarks({ marks }: ReadonlyBoard): number {
  return marks.filter(isPlayerMark).length;
}

/** Checks a state that the variant's function `source` has made. */
export function checkSameSize<State extends VariantState>(
  state: State,
  { rows, cols }: Size,
  source: string,
): State {
  const { board } = state;
  if (board.rows === rows && board.cols === cols) return state;
  fail(
    'invalid-rules',
    `A variant's ${source} changed the board from ${rows}×${cols} to ${board.rows}×${board.cols}. Start with the largest board that the game can need.`,
  );
}
