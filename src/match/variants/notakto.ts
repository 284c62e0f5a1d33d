import type { ReadonlyBoard } from '../../board/board.js';
import { includesCell, type Cell } from '../../board/cells.js';
import { fail } from '../../errors.js';
import { opponentOf } from '../../game/rules.js';
import { checkInteger, checkKeys } from '../../internal/checks.js';
import { findWins } from '../../strategies/wins.js';
import { checkMatchSize, winsThrough, withMark } from '../boards.js';
import type { VariantState } from '../state.js';
import { createVariant, type Variant } from '../variant.js';
import { emptyState } from './shared.js';
import { cellsOfGrid, emptyCellsIn, SIDE, smallBoardOf, smallLines } from './small-boards.js';

/** The options of {@link notakto}. */
export interface NotaktoOptions {
  /** The number of small boards. 3 by default. */
  readonly boards?: number | undefined;
}

/** The state of {@link notakto}. */
export interface NotaktoState extends VariantState {
  /** The small boards that have no line yet. Each has row 0, and its place from the left as its column. */
  readonly open: readonly Cell[];
}

const CROSS = 1;
const NOUGHT = 2;
/** The places of a small board, in the order in which each rotation and reflection reads them. */
const SYMMETRIES = [
  [0, 1, 2, 3, 4, 5, 6, 7, 8],
  [2, 1, 0, 5, 4, 3, 8, 7, 6],
  [6, 3, 0, 7, 4, 1, 8, 5, 2],
  [0, 3, 6, 1, 4, 7, 2, 5, 8],
  [8, 7, 6, 5, 4, 3, 2, 1, 0],
  [6, 7, 8, 3, 4, 5, 0, 1, 2],
  [2, 5, 8, 1, 4, 7, 0, 3, 6],
  [8, 5, 2, 7, 4, 1, 6, 3, 0],
];

/**
 * Notakto, on 3×3 boards that stand side by side. Both players place mark 1. A board with a line is
 * closed, and whoever closes the last one loses.
 *
 * @throws `invalid-rules`, `too-large`
 */
export function notakto(options: NotaktoOptions = {}): Variant<NotaktoState> {
  const given = checkKeys(options, 'the options', ['boards']);
  const boards = checkInteger(given.boards ?? 3, 'boards');
  checkMatchSize({ rows: SIDE, cols: SIDE * boards });
  const lines = smallLines();

  /** With no board open, the player to move is the one who did not close the last. */
  function stateOf(board: ReadonlyBoard, turn: number, open: readonly Cell[]): NotaktoState {
    const result =
      open.length > 0 ? null : { winner: turn, reason: 'pattern', wins: findWins(board, lines) };
    return { board, turn, result, open };
  }

  return createVariant<NotaktoState>({
    name: 'notakto',
    options: { boards },
    start: () => stateOf(emptyState(SIDE, SIDE * boards).board, 1, cellsOfGrid(1, boards)),
    moveKeys: [['row', 'col']],
    legalMoves: ({ board, open }) => open.flatMap((small) => emptyCellsIn(board, small)),
    whyNot: ({ open }, cell) =>
      includesCell(open, smallBoardOf(cell)) ? null : 'That board has a line, so it is closed.',
    play({ board: before, turn, open }, cell) {
      const board = withMark(before, cell, CROSS);
      const closes = winsThrough(board, cell, lines).length > 0;
      const stillOpen = closes ? open.filter(({ col }) => col !== smallBoardOf(cell).col) : open;
      return stateOf(board, opponentOf(turn), stillOpen);
    },
    setUp(board, turn) {
      if (board.marks.includes(NOUGHT)) fail('invalid-board', 'In notakto, every mark is X.');
      const closed = findWins(board, lines).map(({ cells }) => smallBoardOf(cells[0]));
      const open = cellsOfGrid(1, boards).filter((small) => !includesCell(closed, small));
      return stateOf(board, turn, open);
    },
    markOf: () => CROSS,
    view: ({ open }) => ({ open }),
    // Closed boards play no part, and nor do the order and orientation of the open ones.
    key: ({ board, turn, open }) =>
      [turn, ...open.map((small) => shapeOf(board, small)).sort()].join(),
  });
}

/** The crosses of a small board as bits, in whichever rotation or reflection gives the least number. */
function shapeOf(board: ReadonlyBoard, small: Cell): number {
  const markAt = (place: number): number =>
    board.get(Math.floor(place / SIDE), SIDE * small.col + (place % SIDE));
  const shapes = SYMMETRIES.map((order) =>
    order.reduce((bits, place) => 2 * bits + markAt(place), 0),
  );
  return Math.min(...shapes);
}
