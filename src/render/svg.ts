// The shapes, elements and outer `<svg>` that pictures of boards and cards share.
import type { Size } from '../board/cells.js';
import { checkText } from '../internal/checks.js';
import { escapeXml } from '../internal/text.js';
import { CELL_SIZE, cornerOfCell, type Geometry, type Point } from './geometry.js';
import { colourAttributes, styleSheet, themeAttributes, type Colour, type Theme } from './theme.js';

/** The options that every picture has. */
export interface SvgOptions {
  /** The length of its longer side, in pixels. */
  readonly size?: number | undefined;
  /** Its accessible name, which a screen reader announces. By default, a short description. */
  readonly title?: string | undefined;
  /** The default colours. `'auto'`, the default, follows the reader's setting. */
  readonly theme?: 'auto' | 'light' | 'dark' | undefined;
}

export const SVG_OPTION_KEYS = ['size', 'title', 'theme'];

/** What every drawing function needs: where the cells are, and which colours to use. */
export interface Canvas extends Geometry {
  readonly theme: Theme;
}

// A shape is SVG path data that starts at a cell's top left corner. Its commands are relative:
// m moves, l, h and v draw straight lines, a and q draw curves, and z closes the outline.
export const FULL_SQUARE = 'h100v100h-100z';
export const ROUNDED_SQUARE = 'm17 6h66q11 0 11 11v66q0 11-11 11h-66q-11 0-11-11v-66q0-11 11-11z';

/** A circle in the middle of a cell, drawn as two half circles from its leftmost point. */
export function circle(radius: number): string {
  const middle = CELL_SIZE / 2;
  const arc = `a${radius} ${radius} 0 1 0`;
  return `m${middle - radius} ${middle}${arc} ${2 * radius} 0${arc}-${2 * radius} 0`;
}

/** How a shape is coloured. */
export interface Paint {
  readonly fill?: Colour;
  readonly fillOpacity?: number;
  readonly stroke?: Colour;
  readonly strokeWidth?: number;
  /** The length of each dash of the stroke, and of each gap. */
  readonly dash?: number;
}

export function paintAttributes({ theme }: Canvas, paint: Paint): string {
  const { fill, fillOpacity, stroke, strokeWidth, dash } = paint;
  let text = `${colourAttributes(theme, 'fill', fill)} ${colourAttributes(theme, 'stroke', stroke)}`;
  if (fillOpacity) text += ` fill-opacity="${fillOpacity}"`;
  if (strokeWidth) text += ` stroke-width="${roundToHundredths(strokeWidth)}"`;
  if (dash) text += ` stroke-dasharray="${dash}" stroke-linecap="butt"`;
  return text;
}

export const roundToHundredths = (value: number): number => Math.round(value * 100) / 100;

/** Draws a shape in each of the cells. They share one `<path>`, which keeps large boards small. */
export function drawInCells(
  canvas: Canvas,
  cells: Iterable<number>,
  shape: string,
  paint: Paint,
  className?: string,
): string {
  const shapes = Array.from(cells, (cell) => {
    const { x, y } = cornerOfCell(canvas, cell);
    return `M${x} ${y}${shape}`;
  });
  if (shapes.length === 0) return '';
  const classAttribute = className ? `class="${className}" ` : '';
  return `<path d="${shapes.join('')}" ${classAttribute}${paintAttributes(canvas, paint)}/>`;
}

const ONE_CELL: Size = { rows: 1, cols: 1 };

/** Path data for the lines between the cells, or between boxes of them, but none round the outside. */
export function linesBetweenCells({ grid, origins }: Geometry, box = ONE_CELL): string {
  const { rows, cols } = grid;
  let path = '';
  for (const { x, y } of origins) {
    for (let row = box.rows; row < rows; row += box.rows) {
      path += `M${x} ${y + row * CELL_SIZE}h${cols * CELL_SIZE}`;
    }
    for (let col = box.cols; col < cols; col += box.cols) {
      path += `M${x + col * CELL_SIZE} ${y}v${rows * CELL_SIZE}`;
    }
  }
  return path;
}

export function drawGridLines(canvas: Canvas, path: string, strokeWidth: number): string {
  if (path === '') return '';
  const paint = paintAttributes(canvas, { stroke: 'grid', strokeWidth });
  return `<path class="gridrules-grid" d="${path}" stroke-linecap="butt" ${paint}/>`;
}

/** SVG places text by its baseline, which is this part of the font size below a digit's middle. */
const BASELINE_OFFSET = 0.35;

export function drawText(
  canvas: Canvas,
  text: string,
  centre: Point,
  fontSize: number,
  fill: Colour,
): string {
  const baseline = roundToHundredths(centre.y + BASELINE_OFFSET * fontSize);
  const attributes = `x="${centre.x}" y="${baseline}" font-size="${roundToHundredths(fontSize)}"`;
  return `<text ${attributes} ${paintAttributes(canvas, { fill })}>${escapeXml(text)}</text>`;
}

interface Picture {
  /** The length of the longer side, in pixels. */
  readonly pixels: number;
  /** The `title` option, or else a description. */
  readonly title: unknown;
  /** SVG elements from back to front. Empty strings are left out. */
  readonly elements: readonly string[];
}

/** Wraps a picture in an `<svg>` element. */
export function svgDocument(canvas: Canvas, picture: Picture): string {
  const { width, height, theme } = canvas;
  const title = escapeXml(checkText(picture.title, 'title'));
  const scale = picture.pixels / Math.max(width, height);
  const attributes = [
    `xmlns="http://www.w3.org/2000/svg" ${themeAttributes(theme)}`,
    `role="img" aria-label="${title}"`,
    `width="${roundToHundredths(width * scale)}" height="${roundToHundredths(height * scale)}"`,
    `viewBox="0 0 ${width} ${height}"`,
    'font-family="system-ui, sans-serif" font-weight="600" text-anchor="middle"',
    'stroke-linecap="round" stroke-linejoin="round"',
  ];
  return [
    `<svg ${attributes.join(' ')}>`,
    `<title>${title}</title>`,
    `<style>${styleSheet(theme)}</style>`,
    `<rect width="${width}" height="${height}" ${paintAttributes(canvas, { fill: 'background' })}/>`,
    ...picture.elements.filter((element) => element !== ''),
    '</svg>',
  ].join('\n');
}
