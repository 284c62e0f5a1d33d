import type { Cell } from '../../board/cells.js';
import { EMPTY } from '../../board/marks.js';
import { opponentOf } from '../../game/rules.js';
import { checkInteger, checkKeys } from '../../internal/checks.js';
import { inARow } from '../../strategies/in-a-row.js';
import { resultOf, winsThrough, withMark } from '../boards.js';
import type { VariantState } from '../state.js';
import { createVariant, type Variant } from '../variant.js';
import { emptyState } from './shared.js';

/** The options of {@link vanishing}. */
export interface VanishingOptions {
  /** How many marks a player keeps: 3, the default, or 4. */
  readonly keep?: number | undefined;
}

/** The state of {@link vanishing}. */
export interface VanishingState extends VariantState {
  /** The marks on the board, oldest first. They are the two players' in turn. */
  readonly placed: readonly Cell[];
  /** The mark that the next move will remove, if it removes one. */
  readonly vanishesNext: Cell | null;
}

const SIDE = 3;
/** With more, the board would fill up. With fewer than a side, nobody could win. */
const MAX_KEPT = 4;

/**
 * Tic-tac-toe in which marks vanish. A player marks an empty cell, their oldest mark beyond `keep` is
 * removed, and then lines are tested. It is never drawn.
 *
 * @throws `invalid-rules`
 */
export function vanishing(options: VanishingOptions = {}): Variant<VanishingState> {
  const given = checkKeys(options, 'the options', ['keep']);
  const keep = checkInteger(given.keep ?? 3, 'keep', SIDE, MAX_KEPT);
  const win = inARow(SIDE);
  return createVariant<VanishingState>({
    name: 'vanishing',
    options: { keep },
    start: () => ({ ...emptyState(SIDE), placed: [], vanishesNext: null }),
    play({ board: before, turn, placed: older, vanishesNext }, { row, col }) {
      let board = withMark(before, { row, col }, turn);
      if (vanishesNext) board = withMark(board, vanishesNext, EMPTY);
      const placed = [...older, { row, col }].slice(-2 * keep);
      const result = resultOf(board, winsThrough(board, { row, col }, win), turn);
      const isNextFull = !result && placed.length === 2 * keep;
      return {
        board,
        turn: opponentOf(turn),
        result,
        placed,
        vanishesNext: isNextFull ? placed[0] : null,
      };
    },
    view: ({ placed, vanishesNext }) => ({ placed, vanishesNext }),
    key: ({ turn, placed }) => `${turn} ${placed.map(({ row, col }) => SIDE * row + col).join('')}`,
    oneStoneATurn: true,
  });
}
