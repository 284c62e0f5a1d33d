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
  const along = (at: unknown, count: number, length: number): number => {
    if (typeof at !== 'number') throwInvalid('Each of x and y', 'a number', at);
    return at >= 0 && at < length
      ? Math.min(count - 1, Math.floor((Math.abs(at) * count) / length))
      : -1;
  };
  const row = along(y, checkInteger(grid.rows, 'rows'), checkPixels(grid.height, 'height'));
  const col = along(x, checkInteger(grid.cols, 'cols'), checkPixels(grid.width, 'width'));
  return row < 0 || col < 0 ? null : { row, col };
}
