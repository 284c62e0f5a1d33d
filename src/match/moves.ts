// The moves of the built-in variants, and the reasons for refusing a move that all variants share.
import type { ReadonlyBoard } from '../board/board.js';
import { indexAt, isOnBoard, type Cell } from '../board/cells.js';
import { EMPTY } from '../board/marks.js';
import { describeValue, GridRulesError } from '../errors.js';
import { unplayable, type Refusal } from '../game/moves.js';
import { isSameJson } from './json.js';

/** A move that places a mark of the mover's choice. */
export interface MarkMove extends Cell {
  /** The mark to place: 1 or 2. */
  readonly mark: number;
}

/** A move that removes the mover's own disc from the bottom of a column. */
export interface PopMove {
  /** That column. */
  readonly pop: number;
}

/** A move of an opening, in which a player picks a colour, or puts the choice off. */
export interface ChoiceMove {
  /** The colour that the mover takes. `'two-more'` is for swap2. */
  readonly choose: 'black' | 'white' | 'two-more';
}

/** A move of cells with only its column, as `{ col }` or `{ col, mark }`. A disc is dropped there. */
export type DropMove<Move> = Move extends Cell ? Omit<Move, 'row'> : never;

/** Any move of a built-in variant. */
export type MatchMove = Cell | MarkMove | PopMove | ChoiceMove;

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
  return board.get(row, col) === EMPTY ? null : unplayable(board, row * board.cols + col);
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
