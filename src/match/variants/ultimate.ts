import { Board, type ReadonlyBoard } from '../../board/board.js';
import { includesCell, type Cell } from '../../board/cells.js';
import { BLOCKED, EMPTY } from '../../board/marks.js';
import { opponentOf } from '../../game/rules.js';
import type { GameResult } from '../../game/types.js';
import { checkFlag, checkKeys } from '../../internal/checks.js';
import { inARow } from '../../strategies/in-a-row.js';
import { findWins } from '../../strategies/wins.js';
import { emptyCells, winsThrough, withMark } from '../boards.js';
import type { VariantState } from '../state.js';
import { createVariant, withConventions, type Variant } from '../variant.js';
import { boardAndTurn, emptyState } from './shared.js';
import { emptyCellsIn, SIDE, smallBoardOf, smallLines } from './small-boards.js';

/** The options of {@link ultimate}. */
export interface UltimateOptions {
  /** If nobody gets three boards in a line, whoever has won more wins, with the reason `'most-boards'`. */
  readonly mostBoards?: boolean | undefined;
}

/** The state of {@link ultimate}. */
export interface UltimateState extends VariantState {
  /** A 3×3 board with a cell for each small board: its winner, `BLOCKED` if it is drawn, or `EMPTY`. */
  readonly outer: ReadonlyBoard;
  /** The small boards in which the next move may be made, as cells of `outer`. */
  readonly open: readonly Cell[];
}

const BOARD_NAMES = [
  ['top left', 'top middle', 'top right'],
  ['middle left', 'centre', 'middle right'],
  ['bottom left', 'bottom middle', 'bottom right'],
];

/**
 * Ultimate tic-tac-toe, on nine small boards. The cell that is played picks the small board for the
 * next move; if that is won or full, any open one will do. Three small boards in a line win.
 *
 * @throws `invalid-rules`
 */
export function ultimate(options: UltimateOptions = {}): Variant<UltimateState> {
  const given = checkKeys(options, 'the options', ['mostBoards']);
  const mostBoards = checkFlag(given.mostBoards, 'mostBoards');
  const lines = smallLines();

  /** The result once a small board has been closed. The wins are those of the three small boards. */
  function resultAfterClosing(
    board: ReadonlyBoard,
    outer: ReadonlyBoard,
    mover: number,
  ): GameResult<string> | null {
    const boards = findWins(outer, inARow(SIDE), mover).flatMap(({ cells }) => cells);
    if (boards.length > 0) {
      const own = findWins(board, lines, mover);
      const wins = own.filter(({ cells }) => includesCell(boards, smallBoardOf(cells[0])));
      return { winner: mover, reason: 'pattern', wins };
    }
    if (emptyCells(outer).length > 0) return null;
    const boardsOf = (player: number) => outer.marks.filter((mark) => mark === player).length;
    const [first, second] = [boardsOf(1), boardsOf(2)];
    if (!mostBoards || first === second) return { winner: null, reason: 'draw', wins: [] };
    return { winner: first > second ? 1 : 2, reason: 'most-boards', wins: [] };
  }

  const variant = createVariant<UltimateState>({
    name: 'ultimate',
    options: { mostBoards },
    start() {
      const outer = new Board({ rows: SIDE, cols: SIDE });
      return { ...emptyState(SIDE * SIDE), outer, open: emptyCells(outer) };
    },
    moveKeys: [['row', 'col']],
    legalMoves: ({ board, open }) => open.flatMap((small) => emptyCellsIn(board, small)),
    whyNot({ outer, open }, cell) {
      const small = smallBoardOf(cell);
      if (includesCell(open, small)) return null;
      if (outer.get(small.row, small.col) !== EMPTY) {
        return 'That small board has been won, so it is closed.';
      }
      const [{ row, col }] = open;
      return `The last move sends this one to the ${BOARD_NAMES[row][col]} small board.`;
    },
    play(state, cell) {
      const { turn } = state;
      const board = withMark(state.board, cell, turn);
      const small = smallBoardOf(cell);
      let { outer } = state;
      if (winsThrough(board, cell, lines).length > 0) outer = withMark(outer, small, turn);
      else if (emptyCellsIn(board, small).length === 0) outer = withMark(outer, small, BLOCKED);

      const result = outer === state.outer ? null : resultAfterClosing(board, outer, turn);
      const next = { row: cell.row % SIDE, col: cell.col % SIDE };
      const open = outer.get(next.row, next.col) === EMPTY ? [next] : emptyCells(outer);
      return { board, turn: opponentOf(turn), result, outer, open: result ? [] : open };
    },
    view: ({ open, outer }) => ({ open, outer }),
    key: (state) => `${JSON.stringify(state.open)} ${boardAndTurn(state)}`,
  });
  return withConventions(variant, { patternName: 'three small boards in a line' });
}
