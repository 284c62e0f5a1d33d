// Questions about a single move of a variant. They are asked however small the budget is, except of
// the cells of a large board that are away from every mark.
import type { ReadonlyBoard } from '../../board/board.js';
import { indexAt, isOnBoard, neighbourhood } from '../../board/cells.js';
import { EMPTY } from '../../board/marks.js';
import type { VariantState } from '../../match/state.js';
import type { Budget } from '../budget.js';
import { isCell, type MatchPosition } from './position.js';

/** Limit: cells on a variant's board up to which `bestMove` tries every move, even when its time is up. */
const MAX_CHECKED_CELLS = 1_024;

/** A move that wins at once, if there is one, and the moves that are not seen to lose at once. */
export function sortByResult<Move extends object>(
  { variant, state, moves }: MatchPosition<Move>,
  budget: Budget,
) {
  const notLosing: Move[] = [];
  for (const move of moves) {
    const isTried = isWorthTrying(move, state, budget);
    const winner = isTried ? winnerOf(variant.play(state, move)) : null;
    if (winner === state.turn) return { winning: move, notLosing };
    if (winner === null) notLosing.push(move);
  }
  return { winning: undefined, notLosing };
}

/** The first of the moves that neither loses at once nor lets the next player win at once. */
export function firstSafeMove<Move extends object>(
  { variant, state, moves }: MatchPosition<Move>,
  budget: Budget,
): Move | undefined {
  // A reply that wins against one move usually wins against the next (the killer heuristic).
  let killer: Move | undefined;
  for (const move of moves) {
    if (!isWorthTrying(move, state, budget)) continue;
    const next = variant.play(state, move);
    const winner = winnerOf(next);
    if (winner !== null && winner !== state.turn) continue;
    if (next.result || next.turn === state.turn) return move;

    const wins = (reply: Move): boolean => winnerOf(variant.play(next, reply)) === next.turn;
    if (killer && !variant.whyNot(next, killer) && wins(killer)) continue;
    killer = variant
      .legalMoves(next)
      .find((reply) => isWorthTrying(reply, next, budget) && wins(reply));
    if (!killer) return move;
  }
  return undefined;
}

export function winnerOf(state: VariantState): number | null {
  return state.result?.winner ?? null;
}

/** Each move copies the board, so on a large one, trying them all can take longer than is allowed. */
function isWorthTrying(move: object, { board }: VariantState, budget: Budget): boolean {
  if (board.rows * board.cols <= MAX_CHECKED_CELLS) return true;
  return budget.hasTime() || !isAwayFromMarks(move, board);
}

/** Such a move cannot complete a line, or capture. */
function isAwayFromMarks(move: object, board: ReadonlyBoard): boolean {
  if (!isCell(move) || !isOnBoard(board, move.row, move.col)) return false;
  const { marks } = board;
  const around = neighbourhood(indexAt(board, move.row, move.col), board);
  return around.every((cell) => marks[cell] === EMPTY);
}
