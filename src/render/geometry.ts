// Where the cells lie in a picture. Drawing and `cellAt` both work from this, so they agree.
// Lengths are in the SVG's own units, which its viewBox scales to pixels.
import { colOf, rowOf, type Cell, type Size } from '../board/cells.js';
import { MAX_CELLS } from '../board/layout.js';
import { fail } from '../errors.js';
import {
  checkFlag,
  checkInteger,
  checkKeys,
  checkLimit,
  isRecord,
  throwInvalid,
} from '../internal/checks.js';
import { listOf } from '../internal/lists.js';

/** The options that arrange the cells. Give `cellAt` the same ones. */
export interface BoardLayoutOptions {
  /** Labels the edges as moves are written: columns from `a`, and rows from 1 at the bottom. */
  readonly coordinates?: boolean | undefined;
  /**
   * Draws the board of a `cube` as one grid for each layer, top layer first. It cannot be combined with
   * `boxes` or `coordinates`.
   */
  readonly layers?: boolean | undefined;
  /**
   * The size of each sub-board, to draw heavier lines round them. `3` means 3 by 3. It must divide the
   * board evenly.
   */
  readonly boxes?: Size | number | undefined;
}

export const LAYOUT_KEYS = ['coordinates', 'layers', 'boxes'];

export interface PictureLayout extends Size {
  readonly hasCoordinates: boolean;
  readonly hasLayers: boolean;
  /** The size of each sub-board, if there are any. */
  readonly box: Size | undefined;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A picture is one grid, or one for each layer of a cube. The cells fill each grid in turn. */
export interface Geometry {
  readonly width: number;
  readonly height: number;
  /** The size of every grid. */
  readonly grid: Size;
  /** The top left corner of each grid. */
  readonly origins: readonly Point[];
}

/** The side of a cell. The path data of every shape is written for this size. */
export const CELL_SIZE = 100;
/** The margin for coordinates grows with the board, so that they stay legible as cells shrink. */
const COORDINATE_MARGIN = { perCell: 6, min: 30, max: 80 };
/** The space beside and below a layer, and the space above it that holds its name. */
const LAYER_SPACING = { gap: 36, caption: 76 };
const MAX_LAYERS_IN_ONE_ROW = 3;

/** Checks the options of {@link BoardLayoutOptions}. */
export function readLayout({ rows, cols }: Size, options: Record<string, unknown>): PictureLayout {
  const hasCoordinates = checkFlag(options.coordinates, 'coordinates');
  const hasLayers = checkFlag(options.layers, 'layers');
  const hasBoxes = options.boxes !== undefined;
  if (hasLayers) {
    if (cols !== rows * rows) {
      fail('invalid-rules', `layers needs a cube's board, such as 4×16, not ${rows}×${cols}.`);
    }
    if (hasCoordinates) fail('invalid-rules', 'coordinates cannot be used with layers.');
    if (hasBoxes) fail('invalid-rules', 'boxes cannot be used with layers.');
    checkLimit(rows * cols, MAX_CELLS, 'cells');
  }
  const box = hasBoxes ? readBox(options.boxes, { rows, cols }) : undefined;
  return { rows, cols, hasCoordinates, hasLayers, box };
}

function readBox(boxes: unknown, board: Size): Size {
  if (typeof boxes !== 'number' && !isRecord(boxes)) {
    throwInvalid('boxes', 'the size of each sub-board, as { rows, cols } or a number', boxes);
  }
  const side = (key: keyof Size): number =>
    isRecord(boxes) ? checkInteger(boxes[key], `boxes.${key}`) : checkInteger(boxes, 'boxes');
  if (isRecord(boxes)) checkKeys(boxes, 'boxes', ['rows', 'cols']);
  const [rows, cols] = [side('rows'), side('cols')];
  if (board.rows % rows !== 0 || board.cols % cols !== 0) {
    const size = `${board.rows}×${board.cols}`;
    fail('invalid-rules', `boxes of ${rows}×${cols} do not divide a board of ${size} evenly.`);
  }
  return { rows, cols };
}

/** How many layers stand side by side. A larger cube wraps into a square, to fit a phone. */
export function layersAcross(count: number): number {
  return count <= MAX_LAYERS_IN_ONE_ROW ? count : Math.ceil(Math.sqrt(count));
}

export function layerName(layer: number, count: number): string {
  if (layer === 0) return 'Top';
  return layer === count - 1 ? 'Bottom' : `Layer ${layer + 1}`;
}

export function geometryOf({ rows, cols, hasCoordinates, hasLayers }: PictureLayout): Geometry {
  if (hasLayers) return cubeGeometry(rows);
  const { perCell, min, max } = COORDINATE_MARGIN;
  const margin = hasCoordinates ? Math.min(max, Math.max(min, perCell * Math.max(rows, cols))) : 0;
  return {
    width: cols * CELL_SIZE + 2 * margin,
    height: rows * CELL_SIZE + 2 * margin,
    grid: { rows, cols },
    origins: [{ x: margin, y: margin }],
  };
}

function cubeGeometry(size: number): Geometry {
  const { gap, caption } = LAYER_SPACING;
  const across = layersAcross(size);
  const step = { x: size * CELL_SIZE + gap, y: size * CELL_SIZE + caption };
  return {
    width: across * step.x + gap,
    height: Math.ceil(size / across) * step.y + gap,
    grid: { rows: size, cols: size },
    origins: listOf(size, (layer) => ({
      x: gap + colOf(layer, across) * step.x,
      y: caption + rowOf(layer, across) * step.y,
    })),
  };
}

export function cornerOfCell({ grid, origins }: Geometry, cell: number): Point {
  const cellsInGrid = grid.rows * grid.cols;
  const { x, y } = origins[Math.floor(cell / cellsInGrid)];
  return {
    x: x + colOf(cell, grid.cols) * CELL_SIZE,
    y: y + rowOf(cell % cellsInGrid, grid.cols) * CELL_SIZE,
  };
}

export function centreOfCell(geometry: Geometry, cell: number): Point {
  const { x, y } = cornerOfCell(geometry, cell);
  return { x: x + CELL_SIZE / 2, y: y + CELL_SIZE / 2 };
}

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

export function checkPixels(size: unknown, name: string): number {
  if (typeof size === 'number' && size > 0 && size < Infinity) return size;
  throwInvalid(name, 'a number of pixels above 0', size);
}
