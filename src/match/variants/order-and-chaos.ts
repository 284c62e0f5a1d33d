import { checkFlag, checkKeys } from '../../internal/checks.js';
import { inARow } from '../../strategies/in-a-row.js';
import type { MarkMove } from '../moves.js';
import type { VariantState } from '../state.js';
import { createVariant, type Variant } from '../variant.js';
import { wild } from './wild.js';

/** The options of {@link orderAndChaos}. */
export interface OrderAndChaosOptions {
  /** Six in a row does not count. `true` by default. */
  readonly exact?: boolean | undefined;
}

const ORDER = 1;
const CHAOS = 2;

/**
 * Order and Chaos, on 6×6, where either player places either mark. Five alike in a row wins for
 * player 1, whoever made it. A full board wins for player 2, with the reason `'full-board'`.
 *
 * @throws `invalid-rules`
 */
export function orderAndChaos(options: OrderAndChaosOptions = {}): Variant<VariantState, MarkMove> {
  const given = checkKeys(options, 'the options', ['exact']);
  const exact = checkFlag(given.exact ?? true, 'exact');
  const game = wild({ rows: 6, cols: 6, win: inARow(5, { exact }) });

  function withOwnResult(state: VariantState): VariantState {
    if (!state.result) return state;
    const { wins } = state.result;
    if (wins.length > 0) return { ...state, result: { winner: ORDER, reason: 'pattern', wins } };
    return { ...state, result: { winner: CHAOS, reason: 'full-board', wins } };
  }

  const { setUp } = game;
  return createVariant<VariantState, MarkMove>({
    ...game,
    name: 'orderAndChaos',
    options: { exact },
    play: (state, move) => withOwnResult(game.play(state, move)),
    setUp: setUp && ((board, turn) => withOwnResult(setUp(board, turn))),
  });
}
