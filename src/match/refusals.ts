// The reasons for refusing a move that all variants share.
import type { ReadonlyBoard } from '../board/board.js';
import { describeCell, indexAt, isOnBoard, symbolOf, type Cell } from '../board/cells.js';
import { EMPTY } from '../board/marks.js';
import { describeValue, GridRulesError } from '../errors.js';
import { isSameJson } from './json.js';
import type { Refusal } from './types.js';

export function malformed(wanted: string, value: unknown): Refusal {
  return { code: 'invalid-move', message: `${wanted}, not ${describeValue(value)}.` };
}

/** The error that a check of the core's throws, as a refusal. */
function refusalFrom(check: () => void): Refusal | null {
  try {
    check();
    return null;
  } catch (error) {
    if (!(error instanceof GridRulesError)) throw error;
    return { code: error.code, message: error.message };
  }
}

export function whyNotOnBoard(board: ReadonlyBoard, row: unknown, col: unknown): Refusal | null {
  return isOnBoard(board, row, col) ? null : refusalFrom(() => indexAt(board, row, col));
}

/** A move that has a `row` and a `col` must name an empty cell. */
export function whyNotPlaced(board: ReadonlyBoard, move: object): Refusal | null {
  if (!('row' in move && 'col' in move)) return null;
  const { row, col } = move as Cell;
  if (!isOnBoard(board, row, col)) return whyNotOnBoard(board, row, col);
  const mark = board.get(row, col);
  if (mark === EMPTY) return null;
  const cell = describeCell(row * board.cols + col, board.cols);
  return { code: 'occupied', message: `${cell} already holds ${symbolOf(mark)}.` };
}

/** For a variant whose moves may have any shape: a move is legal if it is in the list. */
export function whyNotListed(
  board: ReadonlyBoard,
  legalMoves: readonly object[],
  move: object,
  explain: () => Refusal | null,
): Refusal | null {
  if (legalMoves.some((legal) => isSameJson(legal, move))) return null;
  try {
    const message = `${describeValue(move)} is not a legal move here.`;
    return explain() ?? whyNotPlaced(board, move) ?? { code: 'forbidden', message };
  } catch {
    // The variant's `whyNot` expects a move of its own shape, and this is not one.
    return malformed(`A move must be like ${describeValue(legalMoves.at(0))}`, move);
  }
}
