// On a large board, a game of k in a row is decided near the latest moves, so only a region is searched.
import { cellOf, colOf, rowOf, type Cell, type Size } from '../board/cells.js';
import { layoutOf } from '../board/layout.js';
import { listOf } from '../internal/lists.js';
import { Budget } from './budget.js';
import { countEmpty, type SearchPosition } from './position.js';

/** The side of a region. It takes in the whole of any usual board. */
const USUAL_SIDE = 32;
/** A larger region would take too long to weigh. */
const MAX_REGION_CELLS = 10_000;

/** A rectangle of the board, as a game of its own. It numbers its cells from its own corner. */
export class Region {
  /** The game as if the region were the whole board. */
  readonly position: SearchPosition;
  /** For each cell of the region, its index on the board. */
  readonly boardCells: readonly number[];
  readonly isWholeBoard: boolean;
  private readonly size: Size;
  /** Where the region's top left cell is on the board. */
  private readonly corner: Cell;

  /**
   * The region around the cell `focus`, unless it would be too large. It is `side` cells square,
   * or more if lines are long.
   */
  static around(whole: SearchPosition, focus: number, side = USUAL_SIDE): Region | undefined {
    const size = regionSize(whole, side);
    return size.rows * size.cols > MAX_REGION_CELLS ? undefined : new Region(whole, focus, size);
  }

  private constructor(
    readonly whole: SearchPosition,
    focus: number,
    size: Size,
  ) {
    const { rows, cols } = whole.compiled.rules;
    const cellCount = size.rows * size.cols;
    const top = centredStart(rowOf(focus, cols), size.rows, rows);
    const left = centredStart(colOf(focus, cols), size.cols, cols);
    this.size = size;
    this.corner = { row: top, col: left };
    this.boardCells = listOf(
      cellCount,
      (cell) => (top + rowOf(cell, size.cols)) * cols + left + colOf(cell, size.cols),
    );
    this.isWholeBoard = cellCount === whole.marks.length;
    this.position = this.isWholeBoard ? whole : crop(whole, size, this.boardCells);
  }

  /** Makes something that lists the region's patterns, or returns `undefined` if the time runs out. */
  setUp<T>(budget: Budget, make: (budget: Budget) => T): T | undefined {
    // The lines of a usual region are listed so quickly that even a time limit of 0 allows it.
    const { line } = this.whole.compiled.rules.win;
    const isQuick = line !== undefined && this.boardCells.length <= USUAL_SIDE * USUAL_SIDE;
    return isQuick ? make(Budget.unlimited()) : budget.attempt(() => make(budget));
  }

  /** Whether a cell is so far from the rest of the board that nothing there bears on a move in it. */
  isInner(cell: number): boolean {
    return this.surrounds(this.boardCells[cell]);
  }

  /** The same, for any cell of the board. */
  surrounds(boardCell: number): boolean {
    if (this.isWholeBoard) return true;
    const { rows, cols, win } = this.whole.compiled.rules;
    const { row, col } = cellOf(boardCell, cols);
    // A line reaches k - 1 cells. One more allows for an overline, or for the cell above a move.
    const reach = win.line?.k ?? Infinity;
    return (
      Math.max(row - reach, 0) >= this.corner.row &&
      Math.max(col - reach, 0) >= this.corner.col &&
      Math.min(row + reach, rows - 1) < this.corner.row + this.size.rows &&
      Math.min(col + reach, cols - 1) < this.corner.col + this.size.cols
    );
  }
}

/** Only lines that do not wrap are the same on a part of the board. Other patterns need all of it. */
function regionSize({ compiled }: SearchPosition, usualSide: number): Size {
  const { rows, cols, win } = compiled.rules;
  if (!win.line || win.line.wrap) return { rows, cols };
  const side = Math.max(usualSide, 2 * win.line.k);
  return { rows: Math.min(rows, side), cols: Math.min(cols, side) };
}

/** Where a span starts if it is centred on `centre`, as nearly as the board's edges allow. */
function centredStart(centre: number, spanLength: number, boardLength: number): number {
  const start = centre - Math.floor(spanLength / 2);
  return Math.max(0, Math.min(start, boardLength - spanLength));
}

/** The position on some cells of the board, with the strategy fitted to them. */
function crop(whole: SearchPosition, size: Size, cells: readonly number[]): SearchPosition {
  const marks = Int8Array.from(cells, (cell) => whole.marks[cell]);
  const layout = layoutOf(size, marks);
  const rules = { ...whole.compiled.rules, ...size };
  const compiled = { ...whole.compiled, rules, layout, matcher: rules.win.matcherOn(layout) };
  return { compiled, marks, turn: whole.turn, empties: countEmpty(marks) };
}
