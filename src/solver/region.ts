// On a large board, a game of k in a row is decided near the latest moves, so only a region is searched.
import { cellOf, colOf, rowOf, type Cell, type Size } from '../board/cells.js';
import { layoutOf } from '../board/layout.js';
import { EMPTY } from '../board/marks.js';
import { listOf } from '../internal/lists.js';
import type { PackedLists } from '../strategies/packed.js';
import { Budget } from './budget.js';
import { cachedPatternCells } from './pattern-cache.js';
import { copyPosition, countEmpty, type SearchPosition } from './position.js';
import { ThreatScan } from './threat-scan.js';

/** The side of a region in which to weigh cells, which is that of a Go board. */
export const WEIGHING_SIDE = 19;
/** The side of a region to search. It takes in the whole of any usual board. */
export const SEARCHING_SIDE = 32;
/** A larger region would take too long to scan. */
const MAX_REGION_CELLS = 10_000;

/** A rectangle of the board, as a game of its own. It numbers its cells from its own corner. */
export class Region {
  /** The game as if the region were the whole board. */
  readonly position: SearchPosition;
  readonly patterns: PackedLists;
  /** For each cell of the region, its index on the board. */
  readonly boardCells: readonly number[];
  readonly isWholeBoard: boolean;
  private readonly size: Size;
  /** Where the region's top left cell is on the board. */
  private readonly corner: Cell;

  /** The region around the cell `focus`. It is `side` cells square, or more if lines are long. */
  constructor(
    readonly whole: SearchPosition,
    focus: number,
    side: number,
    budget: Budget,
  ) {
    const { rows, cols, win } = whole.compiled.rules;
    const size = regionSize(whole, side);
    const cellCount = size.rows * size.cols;
    if (cellCount > MAX_REGION_CELLS) budget.giveUp();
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

    // The lines of a usual region are listed so quickly that even a time limit of 0 allows it.
    const isQuickToList = win.line !== undefined && cellCount <= side * side;
    const { matcher } = this.position.compiled;
    this.patterns = cachedPatternCells(matcher, isQuickToList ? Budget.unlimited() : budget);
  }

  /** The region's number for a cell of the board that lies in it. */
  cellAt(boardCell: number): number {
    const { row, col } = cellOf(boardCell, this.whole.compiled.rules.cols);
    return (row - this.corner.row) * this.size.cols + (col - this.corner.col);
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

  /** A scan of the region's patterns, on a copy of the whole board and with the board's indexes. */
  scan(): ThreatScan {
    const { whole, boardCells } = this;
    const { starts, items } = this.patterns;
    const patterns = { starts, items: items.map((cell) => boardCells[cell]) };
    const emptyCells = boardCells.filter((cell) => whole.marks[cell] === EMPTY);
    return new ThreatScan(copyPosition(whole), patterns, emptyCells);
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
