import type { Cell, Size } from '../board/cells.js';
import { checkInteger, isRecord, throwInvalid } from '../internal/checks.js';
import { CELL_SIZE, geometryOf, readLayout, type BoardLayoutOptions } from './geometry.js';
import { checkPixels } from './svg.js';

/** A grid as it is drawn. */
export interface DrawnGrid extends Size, BoardLayoutOptions {
  /** The whole picture's width, in the units of the click. */
  readonly width: number;
  /** The whole picture's height, in the units of the click. */
  readonly height: number;
}

/**
 * The cell under a point that is measured from a picture's top left corner, or `null` if no cell
 * is there.
 *
 * @example
 * cellAt(250, 50, { rows: 3, cols: 3, width: 300, height: 300 }); // { row: 0, col: 2 }
 * @throws `invalid-rules`
 */
export function cellAt(x: number, y: number, grid: DrawnGrid): Cell | null {
  if (!isRecord(grid)) throwInvalid('The grid', '{ rows, cols, width, height }', grid);
  const size = { rows: checkInteger(grid.rows, 'rows'), cols: checkInteger(grid.cols, 'cols') };
  const layout = readLayout(size, grid);
  const geometry = geometryOf(layout);
  const { rows, cols } = geometry.grid;
  const width = checkPixels(grid.width, 'width');
  const height = checkPixels(grid.height, 'height');
  const across = (units: number): number => width * (units / geometry.width);
  const down = (units: number): number => height * (units / geometry.height);

  for (const [layer, origin] of geometry.origins.entries()) {
    const row = indexAlongAxis(checkPosition(y) - down(origin.y), rows, down(rows * CELL_SIZE));
    const col = indexAlongAxis(checkPosition(x) - across(origin.x), cols, across(cols * CELL_SIZE));
    if (row === null || col === null) continue;
    return layout.hasLayers ? { row: layer, col: row * cols + col } : { row, col };
  }
  return null;
}

function checkPosition(position: unknown): number {
  if (typeof position !== 'number') throwInvalid('Each of x and y', 'a number', position);
  return position;
}

/** Which of `count` equal parts of `length` holds a position, or `null` if none does. */
function indexAlongAxis(position: number, count: number, length: number): number | null {
  const isInside = position >= 0 && position < length;
  if (!isInside) return null;
  // Math.abs turns -0 into 0, and Math.min guards against rounding up at the far edge.
  const index = Math.floor((Math.abs(position) * count) / length);
  return Math.min(index, count - 1);
}
