// The text round a picture of a board: its coordinates, or the names of a cube's layers.
import { columnName } from '../board/notation.js';
import { listOf } from '../internal/lists.js';
import { fontSizeToFit } from './fit-text.js';
import { CELL_SIZE } from './geometry.js';
import { drawText, type Canvas } from './svg.js';

/** The parts of the margin that a coordinate's width and its font size may take. */
const COORDINATE_SHARE = { width: 0.85, fontSize: 0.64 };
const LAYER_NAME = { fontSize: 40, heightAboveGrid: 28 };

/** Letters above and below the columns, and numbers on both sides of the rows. */
export function drawCoordinates(canvas: Canvas): string {
  const { width, height, grid, origins } = canvas;
  const margin = origins[0].x;
  const fontSize = fontSizeToFit(
    [String(grid.rows), columnName(grid.cols - 1)],
    COORDINATE_SHARE.width * margin,
    COORDINATE_SHARE.fontSize * margin,
  );
  const label = (text: string, x: number, y: number): string =>
    drawText(canvas, text, { x, y }, fontSize, 'text');
  const middleOf = (index: number): number => margin + (index + 0.5) * CELL_SIZE;
  const inset = margin / 2;

  const letters = [inset, height - inset].flatMap((y) =>
    listOf(grid.cols, (col) => label(columnName(col), middleOf(col), y)),
  );
  const numbers = [inset, width - inset].flatMap((x) =>
    listOf(grid.rows, (row) => label(String(grid.rows - row), x, middleOf(row))),
  );
  return labelGroup([...letters, ...numbers]);
}

export function drawLayerNames(canvas: Canvas): string {
  const { grid, origins } = canvas;
  const names = origins.map(({ x, y }, layer) => {
    const centre = { x: x + (grid.cols * CELL_SIZE) / 2, y: y - LAYER_NAME.heightAboveGrid };
    return drawText(canvas, layerName(layer, origins.length), centre, LAYER_NAME.fontSize, 'text');
  });
  return labelGroup(names);
}

export function layerName(layer: number, count: number): string {
  if (layer === 0) return 'Top';
  return layer === count - 1 ? 'Bottom' : `Layer ${layer + 1}`;
}

function labelGroup(labels: readonly string[]): string {
  return `<g class="gridrules-labels" font-weight="400">${labels.join('')}</g>`;
}
