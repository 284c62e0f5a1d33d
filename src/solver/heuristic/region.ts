// On a large board, a game of k in a row is decided near the last move, so only a region is scanned.
import { colOf, EMPTY, rowOf, type Size } from '../../board/cells.js';
import { layoutOf } from '../../board/layout.js';
import { listOf } from '../../internal/lists.js';
import type { PatternMatcher } from '../../strategies/matchers/matcher.js';
import { Budget } from '../budget.js';
import { cachedPatternCells } from '../pattern-cache.js';
import { copyPosition, type SearchPosition } from '../position.js';
import { ThreatScan } from '../threat-scan.js';

/** The side of a region, which is that of a Go board. Long lines get a larger one. */
const USUAL_SIDE = 19;
/** A larger region would take too long to scan. */
const MAX_REGION_CELLS = 10_000;

/** Prepares a scan of the region around the cell `focus`. The scan has its own copy of the marks. */
export function scanAround(position: SearchPosition, focus: number, budget: Budget): ThreatScan {
  const { rules } = position.compiled;
  const size = regionSize(position);
  if (size.rows * size.cols > MAX_REGION_CELLS) budget.giveUp();
  const cells = regionCells(rules, size, focus);

  // The lines of a usual region are listed so quickly that even a time limit of 0 allows it.
  const isQuickToList = rules.win.line !== undefined && cells.length <= USUAL_SIDE * USUAL_SIDE;
  const { starts, items } = cachedPatternCells(
    regionMatcher(position, size, cells),
    isQuickToList ? Budget.unlimited() : budget,
  );
  // The matcher numbers the cells of the region, and the scan those of the whole board.
  const patterns = { starts, items: items.map((index) => cells[index]) };
  const emptyCells = cells.filter((cell) => position.marks[cell] === EMPTY);
  return new ThreatScan(copyPosition(position), patterns, emptyCells);
}

/** Only lines that do not wrap are the same on a part of the board. Other patterns need all of it. */
function regionSize({ compiled }: SearchPosition): Size {
  const { rows, cols, win } = compiled.rules;
  if (!win.line || win.line.wrap) return { rows, cols };
  const side = Math.max(USUAL_SIDE, 2 * win.line.k);
  return { rows: Math.min(rows, side), cols: Math.min(cols, side) };
}

/** The board's cells that make up the region, in reading order. */
function regionCells(board: Size, region: Size, focus: number): number[] {
  const top = centredStart(rowOf(focus, board.cols), region.rows, board.rows);
  const left = centredStart(colOf(focus, board.cols), region.cols, board.cols);
  return listOf(region.rows * region.cols, (index) => {
    const row = top + rowOf(index, region.cols);
    const col = left + colOf(index, region.cols);
    return row * board.cols + col;
  });
}

/** Where a span starts if it is centred on `centre`, as nearly as the board's edges allow. */
function centredStart(centre: number, spanLength: number, boardLength: number): number {
  const start = centre - Math.floor(spanLength / 2);
  return Math.max(0, Math.min(start, boardLength - spanLength));
}

/** The strategy, fitted to the region as if that were a board of its own. */
function regionMatcher(position: SearchPosition, size: Size, cells: number[]): PatternMatcher {
  const { compiled, marks } = position;
  if (cells.length === marks.length) return compiled.matcher;
  const regionMarks = Int8Array.from(cells, (cell) => marks[cell]);
  return compiled.rules.win.matcherOn(layoutOf(size, regionMarks));
}
