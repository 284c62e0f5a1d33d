import { opponentOf } from '../../game/rules.js';
import { checkKeys } from '../../internal/checks.js';
import { inARow } from '../../strategies/in-a-row.js';
import { resultOf, winsThrough, withMark } from '../boards.js';
import type { VariantState } from '../state.js';
import { createVariant, withConventions, type Variant } from '../variant.js';
import { boardAndTurn, checkSide, emptyState } from './shared.js';

/** The options of {@link connect6}. */
export interface Connect6Options {
  /** The length of a side. 19 by default. */
  readonly size?: number | undefined;
}

/** The state of {@link connect6}. */
export interface Connect6State extends VariantState {
  /** How many stones the player to move has still to place in this turn: 1 or 2. */
  readonly stonesLeft: number;
}

const K = 6;
const STONES_A_TURN = 2;

/**
 * Connect6. Black places one stone, and then each player places two in a turn, each as a move of its
 * own. Six or more in a row wins at once.
 *
 * @throws `invalid-rules`, `too-large`
 */
export function connect6(options: Connect6Options = {}): Variant<Connect6State> {
  const given = checkKeys(options, 'the options', ['size']);
  const size = checkSide(given.size ?? 19, K);
  const win = inARow(K);
  const variant = createVariant<Connect6State>({
    name: 'connect6',
    options: { size },
    start: () => ({ ...emptyState(size), stonesLeft: 1 }),
    play({ board: before, turn, stonesLeft }, cell) {
      const board = withMark(before, cell, turn);
      const result = resultOf(board, winsThrough(board, cell, win), turn);
      if (stonesLeft > 1) return { board, result, turn, stonesLeft: stonesLeft - 1 };
      return { board, result, turn: opponentOf(turn), stonesLeft: STONES_A_TURN };
    },
    view: ({ stonesLeft }) => ({ stonesLeft }),
    key: (state) => `${state.stonesLeft} ${boardAndTurn(state)}`,
    resembles: { rows: size, cols: size, win },
  });
  // This matters only for judging records. Most variants are complete without it.
  return withConventions(variant, { finishesTurns: true });
}
