import type { ReadonlyBoard } from '../../board/board.js';
import type { Cell } from '../../board/cells.js';
import { EMPTY } from '../../board/marks.js';
import { connectFour } from '../../game/presets.js';
import { opponentOf } from '../../game/rules.js';
import type { GameResult } from '../../game/types.js';
import { checkInteger, checkKeys, checkLimit } from '../../internal/checks.js';
import { listOf, range } from '../../internal/lists.js';
import { findWins } from '../../strategies/wins.js';
import { withMark } from '../boards.js';
import { whyNotOnBoard, type PopMove } from '../moves.js';
import type { VariantState } from '../state.js';
import { createVariant, type Variant } from '../variant.js';
import { plain } from './plain.js';
import { boardAndTurn, emptyState } from './shared.js';

/** Limit: rows or columns in PopOut, which keeps every position as text. */
const MAX_POP_OUT_SIDE = 20;

/** The options of {@link popOut}. */
export interface PopOutOptions {
  /** The number of rows, from 4 to 20. 6 by default. */
  readonly rows?: number | undefined;
  /** The number of columns, from 4 to 20. 7 by default. */
  readonly cols?: number | undefined;
}

interface PopOutState extends VariantState {
  /** The board and the turn, as text. */
  readonly position: string;
  readonly visits: Visits;
}

const MIN_SIDE = 4;
const OCCURRENCES_TO_DRAW = 3;

/**
 * PopOut. It is connect four, but a player may instead remove their own disc from the bottom row. A
 * pop that makes only the opponent's four loses, and one that makes both wins. It is a draw when a
 * position occurs for the third time, with the reason `'repetition'`. A full board plays on.
 *
 * @throws `invalid-rules`, `too-large`
 */
export function popOut(options: PopOutOptions = {}): Variant<VariantState, Cell | PopMove> {
  const given = checkKeys(options, 'the options', ['rows', 'cols']);
  const rows = checkInteger(given.rows ?? 6, 'rows', MIN_SIDE);
  const cols = checkInteger(given.cols ?? 7, 'cols', MIN_SIDE);
  checkLimit(Math.max(rows, cols), MAX_POP_OUT_SIDE, 'rows or columns in PopOut');
  const rules = connectFour({ rows, cols });
  const drops: Variant = plain(rules);
  const bottom = rows - 1;

  function legalMoves(state: VariantState): (Cell | PopMove)[] {
    const own = range(cols).filter((col) => state.board.get(bottom, col) === state.turn);
    return [...drops.legalMoves(state), ...own.map((pop) => ({ pop }))];
  }

  function resultAfterMove(state: PopOutState, mover: number): GameResult<string> | null {
    for (const winner of [mover, opponentOf(mover)]) {
      const wins = findWins(state.board, rules.win, winner);
      if (wins.length > 0) return { winner, reason: 'pattern', wins };
    }
    if (countVisits(state.visits, state.position) >= OCCURRENCES_TO_DRAW) {
      return { winner: null, reason: 'repetition', wins: [] };
    }
    // There is always a move: a full bottom row with none of the player's discs would be a win.
    return null;
  }

  return createVariant<PopOutState, Cell | PopMove>({
    name: 'popOut',
    options: { rows, cols },
    start: () => visit(emptyState(rows, cols), noVisits()),
    moveKeys: [['row', 'col'], ['pop']],
    legalMoves,
    whyNot(state, move) {
      if (!('pop' in move)) return drops.whyNot(state, move);
      const offBoard = whyNotOnBoard(state.board, bottom, move.pop);
      if (offBoard || state.board.get(bottom, move.pop) === state.turn) return offBoard;
      return `A player may pop only their own disc, and the bottom of column ${move.pop} does not hold one.`;
    },
    play({ board: before, turn, visits }, move) {
      const board = 'pop' in move ? afterPop(before, move.pop) : withMark(before, move, turn);
      const state = visit({ board, turn: opponentOf(turn), result: null }, visits);
      return { ...state, result: resultAfterMove(state, turn) };
    },
    key: ({ position }) => position,
    resembles: rules,
  });
}

function visit({ board, turn, result }: VariantState, earlier: Visits): PopOutState {
  const position = boardAndTurn({ board, turn, result });
  return { board, turn, result, position, visits: withVisit(earlier, position) };
}

/** Each disc in the column falls by one row. */
function afterPop(before: ReadonlyBoard, col: number): ReadonlyBoard {
  const board = before.clone();
  for (const row of range(board.rows)) {
    board.set(row, col, row === 0 ? EMPTY : before.get(row - 1, col));
  }
  return board;
}

// The positions that a game has visited, as a hash table that never changes. Each bucket is a linked
// list, so a new table shares all its entries with the last, and a long game is not searched whole.

interface Visit {
  readonly position: string;
  readonly earlier: Visit | null;
}

export type Visits = readonly (Visit | null)[];

const BUCKETS = 61;
const HASH_BASE = 31;

function noVisits(): Visits {
  return listOf(BUCKETS, () => null);
}

function withVisit(visits: Visits, position: string): Visits {
  const bucket = bucketOf(position);
  const copy = [...visits];
  copy[bucket] = Object.freeze({ position, earlier: visits[bucket] });
  return Object.freeze(copy);
}

function countVisits(visits: Visits, position: string): number {
  let count = 0;
  for (let visit = visits[bucketOf(position)]; visit; visit = visit.earlier) {
    if (visit.position === position) count++;
  }
  return count;
}

function bucketOf(position: string): number {
  let hash = 0;
  for (let i = 0; i < position.length; i++) {
    hash = (hash * HASH_BASE + position.charCodeAt(i)) % BUCKETS;
  }
  return hash;
}
