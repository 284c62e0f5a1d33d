// A match keeps every state, and shares them with its clones, so none may ever change.
import type { ReadonlyBoard } from '../board/board.js';
import type { GameResult } from '../game/types.js';
import { isIntegerBetween, isList, isRecord, throwInvalid } from '../internal/checks.js';
import { frozenBoard } from './boards.js';

/** What every variant's state has. A variant adds whatever else it must remember, and all of it is frozen. */
export interface VariantState {
  /** The board. */
  readonly board: ReadonlyBoard;
  /** The player to move, from 1. It has no meaning once there is a result. */
  readonly turn: number;
  /** How the game ended, or `null` while it goes on. */
  readonly result: GameResult<string> | null;
}

/** Freezes a state that the variant's function `source` has made, and catches one that is incomplete. */
export function checkState<State extends VariantState>(
  state: State,
  players: number,
  source: string,
): State {
  const wanted = whatIsLacking(state, players);
  if (wanted) throwInvalid(`What a variant's ${source} returns`, `a state with ${wanted}`, state);
  return freeze(state) as State;
}

function whatIsLacking(state: unknown, players: number): string | null {
  if (!isRecord(state) || !isBoard(state.board)) return 'a board';
  const { turn, result } = state;
  if (result === null) {
    return isIntegerBetween(turn, 1, players) ? null : `a turn from 1 to ${players}`;
  }
  if (!isRecord(result)) return 'a result, or null for none';
  if (result.winner !== null && !isIntegerBetween(result.winner, 1, players)) {
    return `a winner from 1 to ${players}, or null for a draw`;
  }
  const isComplete = typeof result.reason === 'string' && isList(result.wins);
  return isComplete ? null : 'a result that has a reason and wins';
}

/**
 * Freezes lists and plain objects all the way down. What is frozen already is taken to be so throughout.
 * A typed array cannot be frozen, so a board that could still change is replaced by a copy that cannot.
 */
function freeze(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  if (isBoard(value)) return frozenBoard(value, value.marks.slice());
  if (!isList(value) && Object.getPrototypeOf(value) !== Object.prototype) return value;
  const parts = value as Record<string, unknown>;
  for (const key in parts) {
    const part = parts[key];
    const frozen = freeze(part);
    if (frozen !== part) parts[key] = frozen;
  }
  return Object.freeze(parts);
}

function isBoard(value: unknown): value is ReadonlyBoard {
  return isRecord(value) && ArrayBuffer.isView(value.store);
}

/** A state's JSON. Sets, maps and bigints are written out, or different states would look the same. */
export function stateAsText(state: object): string {
  return JSON.stringify(state, (_, value: unknown) => {
    if (value instanceof Set || value instanceof Map) return [...value] as unknown[];
    return typeof value === 'bigint' ? String(value) : value;
  });
}
