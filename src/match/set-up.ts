// The state from which a match begins.
import { ReadonlyBoard } from '../board/board.js';
import { fail } from '../errors.js';
import { placeMarks } from '../game/position.js';
import { checkInteger } from '../internal/checks.js';
import { checkLimit, MAX_MATCH_CELLS } from '../internal/limits.js';
import type { Variant, VariantState } from './variant.js';

export function firstState<State extends VariantState>(
  variant: Variant<State, object>,
  { board, turn }: Record<string, unknown>,
): State {
  const start = variant.start();
  const { rows, cols } = start.board;
  checkLimit(rows * cols, MAX_MATCH_CELLS, 'cells in a match');
  if (board === undefined && turn === undefined) return start;

  const { name, players, setUp, resembles } = variant;
  if (!setUp) {
    fail(
      'invalid-rules',
      `${name} cannot start from a board or a turn, as it remembers more than those.`,
    );
  }
  const rules = { rows, cols, players, gravity: resembles?.gravity === true };
  const placed = placeMarks(rules, start.board.marks.slice(), board ?? start.board);
  if ('reason' in placed) fail('invalid-board', placed.reason);
  const markCount = placed.counts.reduce((sum, count) => sum + count, 0);
  const usualTurn = ((start.turn - 1 + markCount) % players) + 1;
  const mover = checkInteger(turn ?? usualTurn, 'turn', 1, players);
  return setUp(new ReadonlyBoard(rules, placed.marks), mover);
}
