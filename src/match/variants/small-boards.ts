// Boards that are made of small tic-tac-toe boards, as in ultimate and notakto.
import { Board, type ReadonlyBoard } from '../../board/board.js';
import type { Cell } from '../../board/cells.js';
import { EMPTY } from '../../board/marks.js';
import { range } from '../../internal/lists.js';
import { defineStrategy } from '../../strategies/custom.js';
import { inARow } from '../../strategies/in-a-row.js';
import type { WinStrategy } from '../../strategies/strategy.js';
import { patternsOf } from '../../strategies/wins.js';

export const SIDE = 3;

/** The place of the small board that holds a cell, among the small boards. */
export function smallBoardOf({ row, col }: Cell): Cell {
  return { row: Math.floor(row / SIDE), col: Math.floor(col / SIDE) };
}

/** A cell of a small board, as a cell of the whole. */
function within(small: Cell, { row, col }: Cell): Cell {
  return { row: SIDE * small.row + row, col: SIDE * small.col + col };
}

export function cellsOfGrid(rows: number, cols: number): Cell[] {
  return range(rows).flatMap((row) => range(cols).map((col) => ({ row, col })));
}

const SMALL_CELLS = /* @__PURE__ */ cellsOfGrid(SIDE, SIDE);

export function emptyCellsIn(board: ReadonlyBoard, small: Cell): Cell[] {
  return SMALL_CELLS.map((cell) => within(small, cell)).filter(
    ({ row, col }) => board.get(row, col) === EMPTY,
  );
}

/** Three in a row inside any one small board. */
export function smallLines(): WinStrategy {
  const lines = [...patternsOf(new Board({ rows: SIDE, cols: SIDE }), inARow(SIDE))];
  return defineStrategy({
    name: '3 in a row',
    patterns: ({ rows, cols }) =>
      cellsOfGrid(rows / SIDE, cols / SIDE).flatMap((small) =>
        lines.map((line) => line.map((cell) => within(small, cell))),
      ),
  });
}
