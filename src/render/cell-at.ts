import type { Cell, Size } from '../board/cells.js';
import { checkInteger, isRecord, throwInvalid } from '../internal/checks.js';
import { checkPixels } from './svg.js';

/** A grid as it is drawn. */
export interface DrawnGrid extends Size {
  /** Its width, in the units of the click. */
  readonly width: number;
  /** Its height, in the units of the click. */
  readonly height: number;
}

/**
 * The cell under a point that is measured from a grid's top left corner, or `null` outside it.
 *
 * @example
 * cellAt(250, 50, { rows: 3, cols: 3, width: 300, height: 300 }); // { row: 0, col: 2 }
 * @throws `invalid-rules`
 */
export function cellAt(x: number, y: number, grid: DrawnGrid): Cell | null {
  if (!isRecord(grid)) throwInvalid('The grid', '{ rows, cols, width, height }', grid);
  const row = indexAlongAxis(
    y,
    checkInteger(grid.rows, 'rows'),
    checkPixels(grid.height, 'height'),
  );
  const col = indexAlongAxis(x, checkInteger(grid.cols, 'cols'), checkPixels(grid.width, 'width'));
  return row === null || col === null ? null : { row, col };
}

/** Which of `count` equal parts of `length` holds a position, or `null` if none does. */
function indexAlongAxis(position: unknown, count: number, length: number): number | null {
  if (typeof position !== 'number') throwInvalid('Each of x and y', 'a number', position);
  const isInside = position >= 0 && position < length;
  if (!isInside) return null;
  // Math.abs turns -0 into 0, and Math.min guards against rounding up at the far edge.
  const index = Math.floor((Math.abs(position) * count) / length);
  return Math.min(index, count - 1);
}
