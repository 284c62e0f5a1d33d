import type { ReadonlyBoard } from '../../board/board.js';
import type { Cell } from '../../board/cells.js';
import { opponentOf } from '../../game/rules.js';
import { checkFlag, checkKeys } from '../../internal/checks.js';
import { anyOf } from '../../strategies/combinators.js';
import { inARow } from '../../strategies/in-a-row.js';
import { findWins, type Win } from '../../strategies/wins.js';
import { resultOf, winsThrough, withMark } from '../boards.js';
import type { VariantState } from '../state.js';
import { createVariant, type Variant } from '../variant.js';
import { boardAndTurn, checkSide, emptyState, markOrEdge, stateToPlayFrom } from './shared.js';

/** The options of {@link caro}. */
export interface CaroOptions {
  /** The length of a side. 15 by default. */
  readonly size?: number | undefined;
  /** Six or more in a row wins too, even if it is blocked. */
  readonly overlines?: boolean | undefined;
}

const K = 5;

/**
 * Caro. Exactly five in a row wins, unless the opponent's stones touch both its ends. The edge of the
 * board does not block.
 *
 * @throws `invalid-rules`, `too-large`
 */
export function caro(options: CaroOptions = {}): Variant {
  const given = checkKeys(options, 'the options', ['size', 'overlines']);
  const size = checkSide(given.size ?? 15, K);
  const overlines = checkFlag(given.overlines, 'overlines');
  const five = inARow(K, { exact: true });
  const lines = overlines ? anyOf(five, inARow(K + 1)) : five;
  const unblocked = (board: ReadonlyBoard, wins: Win[]): Win[] =>
    wins.filter((win) => win.cells.length > K || !isBlocked(board, win));

  return createVariant<VariantState>({
    name: 'caro',
    options: { size, overlines },
    start: () => emptyState(size),
    play({ board: before, turn }, cell) {
      const board = withMark(before, cell, turn);
      const wins = unblocked(board, winsThrough(board, cell, lines));
      return { board, turn: opponentOf(turn), result: resultOf(board, wins, turn) };
    },
    setUp: (board, turn) => stateToPlayFrom(board, turn, unblocked(board, findWins(board, lines))),
    key: boardAndTurn,
    resembles: { rows: size, cols: size, win: overlines ? inARow(K) : five },
    oneStoneATurn: true,
  });
}

function isBlocked(board: ReadonlyBoard, { player, cells }: Win): boolean {
  /** Whether the opponent holds the cell that continues the line from `inner` through `end`. */
  function isBlockedAt(end: Cell, inner: Cell): boolean {
    const [row, col] = [2 * end.row - inner.row, 2 * end.col - inner.col];
    return markOrEdge(board, row, col) === opponentOf(player);
  }
  return isBlockedAt(cells[0], cells[1]) && isBlockedAt(cells[K - 1], cells[K - 2]);
}
