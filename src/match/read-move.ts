// Turns whatever a client has sent into a legal move, or says why it is not one.
import type { ReadonlyBoard } from '../board/board.js';
import { cellOf, type Cell } from '../board/cells.js';
import { EMPTY } from '../board/marks.js';
import { describeValue, GridRulesError } from '../errors.js';
import { columnFull, gameOver, landingCell, whyNotMover, type Refusal } from '../game/moves.js';
import { isRecord } from '../internal/checks.js';
import { copyJson } from './json.js';
import { malformed, whyNotOnBoard } from './moves.js';
import type { VariantState } from './state.js';
import type { Variant } from './variant.js';

export type Reading<Move> = { readonly move: Move } | { readonly refusal: Refusal };

type Fields = Record<string, unknown>;

/**
 * The move that it gives is a copy, without `player`. A `sender` replaces the player that the input
 * names. It never throws.
 */
export function readMove<State extends VariantState, Move extends object>(
  variant: Variant<State, Move>,
  state: State,
  input: unknown,
  sender?: { readonly player: unknown },
): Reading<Move> {
  try {
    if (!isRecord(input)) return { refusal: malformed('A move must be an object', input) };
    // Each field is read just once, so that what is checked is what is played.
    return readFields(variant, state, Object.assign({ ...input }, sender));
  } catch (error) {
    // A getter has thrown, or the variant's `whyNot` has met a value that it did not expect.
    return { refusal: refusalFor(error, input) };
  }
}

/** `fields` is a copy, which it makes into the move. */
function readFields<State extends VariantState, Move extends object>(
  variant: Variant<State, Move>,
  state: State,
  fields: Fields,
): Reading<Move> {
  const { moveKeys } = variant;
  const { board, result, turn } = state;
  const notNow = result ? gameOver(result.winner) : whyNotMover(fields, turn);
  if (isDrop(variant, state, fields)) {
    const col = fields.col as number;
    const offBoard = whyNotOnBoard(board, 0, col);
    const cell = offBoard ? null : bottomOfFall(board, col);
    if (!cell) return { refusal: offBoard ?? notNow ?? columnFull(col) };
    return readFields(variant, state, { ...cell, ...fields });
  }

  const { mark } = fields;
  // A game record gives each stone's mark, even where the mover has no choice of it.
  const isMarkImplied =
    mark !== undefined && 'row' in fields && moveKeys?.flat().includes('mark') === false;
  for (const key in fields) {
    const isAside = key === 'player' || (key === 'mark' && isMarkImplied);
    if (isAside || fields[key] === undefined) Reflect.deleteProperty(fields, key);
  }
  // With `moveKeys` the values are simple, so there is nothing more to copy.
  const move = (moveKeys ? fields : copyJson(fields, 'a move')) as Move;

  const refusal =
    (moveKeys && whyNotWellFormed(state, moveKeys, fields)) ??
    notNow ??
    variant.whyNot(state, move) ??
    (isMarkImplied ? whyNotMark(variant, state, move, mark) : null);
  return refusal ? { refusal } : { move };
}

/** A column with no row is a drop, unless the variant has such a move of its own, or plays no cells. */
function isDrop<State extends VariantState>(
  variant: Variant<State, object>,
  state: State,
  fields: Fields,
): boolean {
  if ('row' in fields || fields.col === undefined) return false;
  const forms =
    variant.moveKeys ?? (state.result ? [] : variant.legalMoves(state).map(Object.keys));
  const withColumn = forms.filter((keys) => keys.includes('col'));
  return withColumn.length > 0 && withColumn.every((keys) => keys.includes('row'));
}

/** Where a disc would stop in a column, whatever the rules say, or `null` if it is full. */
export function bottomOfFall({ marks, cols }: ReadonlyBoard, col: number): Cell | null {
  return marks[col] === EMPTY ? cellOf(landingCell(marks, col, cols), cols) : null;
}

function refusalFor(error: unknown, input: unknown): Refusal {
  if (error instanceof GridRulesError && error.code === 'out-of-bounds') {
    return { code: error.code, message: error.message };
  }
  const cause = describeValue(error instanceof Error ? error.message : error);
  return {
    code: 'invalid-move',
    message: `Cannot read the move ${describeValue(input)}: ${cause}`,
  };
}

function whyNotWellFormed(
  { board }: VariantState,
  moveKeys: readonly (readonly string[])[],
  move: Fields,
): Refusal | null {
  const given = Object.keys(move);
  const fits = (keys: readonly string[]): boolean =>
    keys.length === given.length && keys.every((key) => given.includes(key));
  if (moveKeys.some(fits)) {
    const offBoard = 'row' in move && 'col' in move && whyNotOnBoard(board, move.row, move.col);
    if (offBoard) return offBoard;
    if (given.every((key) => isSimple(move[key]))) return null;
  }
  const forms = moveKeys.map((keys) => `{ ${keys.join(', ')} }`).join(' or ');
  return malformed(`A move must be ${forms}`, move);
}

function isSimple(value: unknown): boolean {
  return typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
}

function whyNotMark<State extends VariantState, Move extends object>(
  variant: Variant<State, Move>,
  state: State,
  move: Move,
  mark: unknown,
): Refusal | null {
  if (!Number.isInteger(mark)) return malformed('mark must be a whole number', mark);
  const { row, col } = move as Cell;
  const placed = variant.play(state, move).board.get(row, col);
  if (placed === mark) return null;
  return { code: 'wrong-turn', message: `The next mark is ${placed}, not ${describeValue(mark)}.` };
}
