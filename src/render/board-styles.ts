// The two looks of a board: marks in squares, and stones on the intersections of lines.
import type { Size } from '../board/cells.js';
import { BLOCKED, FREE } from '../board/marks.js';
import { CELL_SIZE, type Geometry } from './geometry.js';
import {
  circle,
  drawGridLines,
  drawInCells,
  FULL_SQUARE,
  linesBetweenCells,
  paintAttributes,
  ROUNDED_SQUARE,
  type Canvas,
  type Paint,
} from './svg.js';

/** What there is to draw on a board. */
export interface Scene {
  readonly canvas: Canvas;
  /** The length of the picture's longer side. */
  readonly pixels: number;
  /** The size of each sub-board, if there are any. */
  readonly box: Size | undefined;
  /** The cells that hold each mark, apart from those that are drawn as text. */
  readonly cellsByMark: ReadonlyMap<number, readonly number[]>;
  /** The elements of the marks that are drawn as text. */
  readonly textMarks: string;
  readonly winningCells: Iterable<number>;
  readonly highlightedCells: Iterable<number>;
  /** The last move, if there is one. */
  readonly lastCells: readonly number[];
}

const CROSS = 'm29 29l42 42m0-42l-42 42';
const TRIANGLE = 'm50 27l25 44h-50z';
const DIAMOND = 'm50 23l27 27-27 27-27-27z';
const STAR = 'm50 24l7 18 19 1-15 12 5 19-16-11-16 11 5-19-15-12 19-1z';
const HATCHING = 'm0 50l50-50m50 0l-100 100m50 0l50-50';
const CORNER_BRACKETS = 'm10 26v-16h16m48 0h16v16m0 48v16h-16m-48 0h-16v-16';

const RADIUS = { disc: 35, ring: 27, nought: 24, stone: 44, halo: 43, dot: 14, starPoint: 12 };
const RING_WIDTH = 16;
const HIGHLIGHT_PAINT: Paint = { fill: 'highlight', fillOpacity: 0.2, stroke: 'highlight' };
const HIGHLIGHT_DASH = 12;
/** A grid with up to this many cells on a side has bolder lines. */
const SMALL_GRID_SIDE = 5;
/** Star points are on the third line of a small board, and on the fourth of a large one. */
const STAR_POINTS = { minSide: 9, largeSide: 13 };

/** The elements of a board whose marks are in squares, from back to front. */
export function drawSquares(scene: Scene, hasDiscs: boolean): string[] {
  const { canvas, winningCells, highlightedCells, lastCells } = scene;
  const widths = strokeWidths(scene);
  const winPaint: Paint = { fill: 'win', stroke: 'accent', strokeWidth: widths.win };
  const highlightPaint: Paint = {
    ...HIGHLIGHT_PAINT,
    strokeWidth: widths.win,
    dash: HIGHLIGHT_DASH,
  };
  const lastPaint: Paint = { stroke: 'text', strokeWidth: widths.lastMove };
  // A grid that does not fill the picture needs an edge.
  const frames = canvas.origins[0].x > 0 ? linesRoundGrids(canvas) : '';
  return [
    ...drawBlockedCells(scene, widths.hatching),
    drawGridLines(canvas, linesBetweenCells(canvas) + frames, widths.grid),
    drawBoxes(scene, widths.box),
    drawInCells(canvas, winningCells, ROUNDED_SQUARE, winPaint, 'gridrules-win'),
    drawInCells(canvas, highlightedCells, ROUNDED_SQUARE, highlightPaint, 'gridrules-highlight'),
    hasDiscs
      ? drawMark(scene, 1, circle(RADIUS.disc), { fill: 'player-1' })
      : drawMark(scene, 1, CROSS, { stroke: 'player-1', strokeWidth: widths.mark }),
    hasDiscs
      ? drawMark(scene, 2, circle(RADIUS.ring), { stroke: 'player-2', strokeWidth: RING_WIDTH })
      : drawMark(scene, 2, circle(RADIUS.nought), { stroke: 'player-2', strokeWidth: widths.mark }),
    ...drawOtherMarks(scene, widths.mark),
    drawInCells(canvas, lastCells, CORNER_BRACKETS, lastPaint, 'gridrules-last'),
  ];
}

/** The elements of a board whose lines cross in the middle of each cell, from back to front. */
export function drawStones(scene: Scene): string[] {
  const { canvas, winningCells, highlightedCells, lastCells } = scene;
  const widths = strokeWidths(scene);
  const stone = circle(RADIUS.stone);
  const halo = circle(RADIUS.halo);
  const outline: Paint = { stroke: 'player-1', strokeWidth: widths.grid };
  const winPaint: Paint = { stroke: 'accent', strokeWidth: widths.halo };
  const highlightPaint: Paint = { ...HIGHLIGHT_PAINT, strokeWidth: widths.mark };
  return [
    drawGridLines(canvas, linesThroughCells(canvas), widths.grid),
    drawInCells(canvas, starPoints(canvas), circle(RADIUS.starPoint), { fill: 'grid' }),
    ...drawBlockedCells(scene, widths.hatching),
    drawBoxes(scene, widths.box),
    // A square cannot be taken for a stone, and its corners show from behind one.
    drawInCells(canvas, highlightedCells, FULL_SQUARE, highlightPaint, 'gridrules-highlight'),
    drawMark(scene, 1, stone, { ...outline, fill: 'player-1' }),
    drawMark(scene, 2, stone, { ...outline, fill: 'player-2' }),
    ...drawOtherMarks(scene, widths.mark),
    drawInCells(canvas, winningCells, halo, winPaint, 'gridrules-win'),
    drawInCells(canvas, lastCells, circle(RADIUS.dot), { fill: 'accent' }, 'gridrules-last'),
  ];
}

function drawMark(scene: Scene, mark: number, shape: string, paint: Paint): string {
  return drawInCells(scene.canvas, scene.cellsByMark.get(mark) ?? [], shape, paint);
}

function drawBlockedCells(scene: Scene, strokeWidth: number): string[] {
  return [
    drawMark(scene, BLOCKED, FULL_SQUARE, { fill: 'muted' }),
    drawMark(scene, BLOCKED, HATCHING, { stroke: 'grid', strokeWidth }),
  ];
}

function drawOtherMarks(scene: Scene, strokeWidth: number): string[] {
  return [
    drawMark(scene, FREE, STAR, { fill: 'accent' }),
    drawMark(scene, 3, TRIANGLE, { stroke: 'player-3', strokeWidth }),
    drawMark(scene, 4, DIAMOND, { stroke: 'player-4', strokeWidth }),
    scene.textMarks,
  ];
}

function drawBoxes({ canvas, box }: Scene, strokeWidth: number): string {
  if (!box) return '';
  // The frame is moved inwards, or the edge of the picture would cut off half of its width.
  const frame = linesRoundGrids(canvas, Math.floor(strokeWidth / 2));
  const path = linesBetweenCells(canvas, box) + frame;
  const paint = paintAttributes(canvas, { stroke: 'text', strokeWidth });
  return `<path class="gridrules-boxes" d="${path}" stroke-linecap="butt" ${paint}/>`;
}

function linesRoundGrids({ grid, origins }: Geometry, inset = 0): string {
  const width = grid.cols * CELL_SIZE - 2 * inset;
  const height = grid.rows * CELL_SIZE - 2 * inset;
  return origins
    .map(({ x, y }) => `M${x + inset} ${y + inset}h${width}v${height}h-${width}z`)
    .join('');
}

/** The centres of the cells are the corners of a grid that is one cell smaller each way. */
function linesThroughCells(geometry: Geometry): string {
  const { grid, origins } = geometry;
  const inner = {
    ...geometry,
    grid: { rows: grid.rows - 1, cols: grid.cols - 1 },
    origins: origins.map(({ x, y }) => ({ x: x + CELL_SIZE / 2, y: y + CELL_SIZE / 2 })),
  };
  return linesBetweenCells(inner) + linesRoundGrids(inner);
}

/** The dots by which players find their way: one near each corner, and one at the centre. */
function starPoints({ grid: { rows, cols } }: Geometry): number[] {
  const shorterSide = Math.min(rows, cols);
  if (shorterSide < STAR_POINTS.minSide) return [];
  const inset = shorterSide < STAR_POINTS.largeSide ? 2 : 3;
  const corners = [inset, rows - 1 - inset].flatMap((row) =>
    [inset, cols - 1 - inset].map((col) => row * cols + col),
  );
  const centre = (rows * cols - 1) / 2;
  return Number.isInteger(centre) ? [...corners, centre] : corners;
}

/** Each kind of line has a usual width, and thickens on small cells so that it covers a pixel. */
function strokeWidths({ canvas, pixels }: Scene) {
  const { width, height, grid } = canvas;
  // Past this, thicker lines would fill the cell.
  const maxUnitsPerPixel = 14;
  const unitsPerPixel = Math.min(maxUnitsPerPixel, Math.max(width, height) / pixels);
  const atLeast = (minimum: { units: number; pixels: number }): number =>
    Math.max(minimum.units, minimum.pixels * unitsPerPixel);
  const thinGridLine = Math.min(unitsPerPixel, maxUnitsPerPixel / 2);
  const boldGridLine = Math.max(2.5, thinGridLine);
  return {
    mark: atLeast({ units: 9, pixels: 1.4 }),
    halo: atLeast({ units: 14, pixels: 2 }),
    hatching: atLeast({ units: 2, pixels: 1 }),
    win: atLeast({ units: 3, pixels: 1.2 }),
    lastMove: atLeast({ units: 2.5, pixels: 1.3 }),
    box: atLeast({ units: 6, pixels: 2 }),
    grid: Math.max(grid.rows, grid.cols) <= SMALL_GRID_SIDE ? boldGridLine : thinGridLine,
  };
}
