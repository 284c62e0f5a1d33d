// Turns whatever a client has sent into a legal move, or says why it is not one.
import type { Cell } from '../board/cells.js';
import { describeValue } from '../errors.js';
import { isRecord } from '../internal/checks.js';
import { copyJson } from './json.js';
import { malformed, whyNotOnBoard } from './refusals.js';
import type { Refusal } from './types.js';
import type { Variant, VariantState } from './variant.js';

export type Reading<Move> = { readonly move: Move } | { readonly refusal: Refusal };

type Fields = Record<string, unknown>;

/** The move that it gives is a copy, without `player`. */
export function readMove<State extends VariantState, Move extends object>(
  variant: Variant<State, Move>,
  state: State,
  input: unknown,
): Reading<Move> {
  const fields = fieldsOf(input);
  if (!fields) return { refusal: malformed('A move must be an object', input) };
  const { moveKeys } = variant;
  // A game record gives each stone's mark, even where the mover has no choice of it.
  const isMarkImplied = moveKeys?.every((keys) => !keys.includes('mark')) && 'row' in fields;
  const move: Fields = {};
  for (const key of Object.keys(fields)) {
    const isAside = key === 'player' || (key === 'mark' && isMarkImplied);
    if (key === '__proto__') return { refusal: malformed('A move must be plain data', input) };
    if (!isAside && fields[key] !== undefined) move[key] = fields[key];
  }

  const refusal =
    (moveKeys && whyNotWellFormed(state, moveKeys, move)) ??
    whyNotNow(state, fields.player) ??
    variant.whyNot(state, move as Move) ??
    (isMarkImplied ? whyNotMark(variant, state, move as Move, fields.mark) : null);
  if (refusal) return { refusal };
  return { move: (moveKeys ? move : copyJson(move, 'A move')) as Move };
}

/** Reads each field just once, since a getter could change its mind, or throw. */
function fieldsOf(input: unknown): Fields | undefined {
  try {
    return isRecord(input) ? { ...input } : undefined;
  } catch {
    return undefined;
  }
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

function whyNotNow({ result, turn }: VariantState, player: unknown): Refusal | null {
  if (result) return gameOver(result.winner);
  if (player === undefined || player === turn) return null;
  if (!Number.isInteger(player)) return malformed('player must be a whole number', player);
  const message = `It is player ${turn}'s turn, not player ${describeValue(player)}'s.`;
  return { code: 'wrong-turn', message };
}

export function gameOver(winner: number | null): Refusal {
  return { code: 'game-over', message: `The game is over (${winner === null ? 'draw' : 'won'}).` };
}

function whyNotMark<State extends VariantState, Move extends object>(
  variant: Variant<State, Move>,
  state: State,
  move: Move,
  mark: unknown,
): Refusal | null {
  if (mark === undefined) return null;
  if (!Number.isInteger(mark)) return malformed('mark must be a whole number', mark);
  const { row, col } = move as Cell;
  const placed = variant.play(state, move).board.get(row, col);
  if (placed === mark) return null;
  return { code: 'wrong-turn', message: `The next mark is ${placed}, not ${describeValue(mark)}.` };
}
