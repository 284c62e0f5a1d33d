import type { ReadonlyBoard } from '../../board/board.js';
import type { Cell } from '../../board/cells.js';
import { EMPTY } from '../../board/marks.js';
import { opponentOf } from '../../game/rules.js';
import { checkKeys } from '../../internal/checks.js';
import { inARow } from '../../strategies/in-a-row.js';
import { STEPS } from '../../strategies/lines.js';
import { resultOf, winsThrough, withMark } from '../boards.js';
import type { VariantState } from '../state.js';
import { createVariant, withConventions, type Variant } from '../variant.js';
import { boardAndTurn, checkSide, emptyState, markOrEdge, PENTE_LETTERS } from './shared.js';

/** The options of {@link pente}. */
export interface PenteOptions {
  /** The length of a side. 19 by default. */
  readonly size?: number | undefined;
}

/** The state of {@link pente}. */
export interface PenteState extends VariantState {
  /** The pairs that each colour has captured, by mark: `captures[1]` is black's. */
  readonly captures: Readonly<Record<number, number>>;
}

const K = 5;
const PAIRS_TO_WIN = 5;

/**
 * Pente. A stone that flanks exactly two of the opponent's captures them. Five or more in a row wins,
 * and so do five captured pairs, with the reason `'captures'`. The tournament game is `pro(pente())`.
 *
 * @throws `invalid-rules`, `too-large`
 */
export function pente(options: PenteOptions = {}): Variant<PenteState> {
  const given = checkKeys(options, 'the options', ['size']);
  const size = checkSide(given.size ?? 19, K);
  const win = inARow(K);
  const variant = createVariant<PenteState>({
    name: 'pente',
    options: { size },
    start: () => ({ ...emptyState(size), captures: { 1: 0, 2: 0 } }),
    play({ board: before, turn, captures }, cell) {
      const pairs = flankedPairs(before, cell, turn);
      let board = withMark(before, cell, turn);
      for (const stone of pairs.flat()) board = withMark(board, stone, EMPTY);
      const captured = captures[turn] + pairs.length;
      const byCaptures = { winner: turn, reason: 'captures', wins: [] };
      return {
        board,
        turn: opponentOf(turn),
        captures: { ...captures, [turn]: captured },
        // A capture empties two cells, so the move that makes one never leaves the board full.
        result:
          resultOf(board, winsThrough(board, cell, win), turn) ??
          (captured >= PAIRS_TO_WIN ? byCaptures : null),
      };
    },
    view: ({ captures }) => ({ captures }),
    key: (state) => `${state.captures[1]} ${state.captures[2]} ${boardAndTurn(state)}`,
    resembles: { rows: size, cols: size, win },
    oneStoneATurn: true,
  });
  return withConventions(variant, { columnLetters: PENTE_LETTERS });
}

/** The pairs of the opponent's stones that lie between a cell and another of the player's. */
function flankedPairs(board: ReadonlyBoard, { row, col }: Cell, player: number): Cell[][] {
  const opponent = opponentOf(player);
  const pairs = [];
  for (const { down, right } of STEPS) {
    for (const sign of [1, -1]) {
      const [rowStep, colStep] = [sign * down, sign * right];
      const markAt = (n: number): number => markOrEdge(board, row + n * rowStep, col + n * colStep);
      if (markAt(1) !== opponent || markAt(2) !== opponent || markAt(3) !== player) continue;
      pairs.push([1, 2].map((n) => ({ row: row + n * rowStep, col: col + n * colStep })));
    }
  }
  return pairs;
}
