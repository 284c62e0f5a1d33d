// The colours, shapes and outer element that pictures of boards and cards share. Lengths are in the
// SVG's own units, which its viewBox scales to pixels.
import { colOf, rowOf } from '../board/cells.js';
import { checkChoice, checkText, throwInvalid } from '../internal/checks.js';
import { escapeXml } from '../internal/text.js';

/** The options that every picture has. */
export interface SvgOptions {
  /** The length of its longer side, in pixels. */
  readonly size?: number;
  /** Its accessible name. By default, a short description. */
  readonly title?: string;
  /** The default colours. `'auto'`, the default, follows the reader's setting. */
  readonly theme?: 'auto' | 'light' | 'dark';
}

export const SVG_OPTION_KEYS = ['size', 'title', 'theme'];

/** The side of a cell. The path data of every shape is written for this size. */
export const CELL_SIZE = 100;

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

/** The default colours. The CSS variable `--gridrules-NAME` overrides one in both themes. */
const COLOURS = {
  background: { light: '#fffdf8', dark: '#1c2029' },
  grid: { light: '#b4b0a5', dark: '#4d5566' },
  text: { light: '#232733', dark: '#eceef4' },
  muted: { light: '#e9e5da', dark: '#2b313e' },
  'player-1': { light: '#c93a2c', dark: '#ff8a7a' },
  'player-2': { light: '#1d66b8', dark: '#74b6ff' },
  'player-3': { light: '#1f7a4d', dark: '#62d39a' },
  'player-4': { light: '#8046b8', dark: '#c9a2ff' },
  win: { light: '#ffe69c', dark: '#54461a' },
  accent: { light: '#9a6700', dark: '#f2c14e' },
};

export type Colour = keyof typeof COLOURS;

/** How a shape is coloured. */
export interface Paint {
  readonly fill?: Colour;
  readonly stroke?: Colour;
  readonly strokeWidth?: number;
}

/** Each colour is set twice: in a style, and in an attribute for viewers without CSS variables. */
export function paintAttributes({ fill, stroke, strokeWidth = 0 }: Paint): string {
  const fallback = (colour?: Colour): string => (colour ? COLOURS[colour].light : 'none');
  const attributes = [`fill="${fallback(fill)}"`, `stroke="${fallback(stroke)}"`];
  const styles: string[] = [];
  if (fill) styles.push(`fill:var(--gr-${fill})`);
  if (stroke) {
    attributes.push(`stroke-width="${roundToHundredths(strokeWidth)}"`);
    styles.push(`stroke:var(--gr-${stroke})`);
  }
  return `${attributes.join(' ')} style="${styles.join(';')}"`;
}

const roundToHundredths = (value: number): number => Math.round(value * 100) / 100;

export function checkPixels(size: unknown, name: string): number {
  if (typeof size === 'number' && size > 0 && size < Infinity) return size;
  throwInvalid(name, 'a number of pixels above 0', size);
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export function centreOfCell(cell: number, cols: number): Point {
  return { x: (colOf(cell, cols) + 0.5) * CELL_SIZE, y: (rowOf(cell, cols) + 0.5) * CELL_SIZE };
}

/** Draws a shape in each of the cells. They share one `<path>`, which keeps large boards small. */
export function drawInCells(
  cells: Iterable<number>,
  cols: number,
  shape: string,
  paint: Paint,
  className?: string,
): string {
  const shapes = Array.from(
    cells,
    (cell) => `M${colOf(cell, cols) * CELL_SIZE} ${rowOf(cell, cols) * CELL_SIZE}${shape}`,
  );
  if (shapes.length === 0) return '';
  const classAttribute = className ? `class="${className}" ` : '';
  return `<path d="${shapes.join('')}" ${classAttribute}${paintAttributes(paint)}/>`;
}

/** Draws the lines between the cells, but none round the outside. */
export function drawGridLines(rows: number, cols: number, strokeWidth: number): string {
  let path = '';
  for (let row = 1; row < rows; row++) path += `M0 ${row * CELL_SIZE}h${cols * CELL_SIZE}`;
  for (let col = 1; col < cols; col++) path += `M${col * CELL_SIZE} 0v${rows * CELL_SIZE}`;
  if (path === '') return '';
  const paint = paintAttributes({ stroke: 'grid', strokeWidth });
  return `<path class="gridrules-grid" d="${path}" stroke-linecap="butt" ${paint}/>`;
}

/** SVG places text by its baseline, which is this part of the font size below a digit's middle. */
const BASELINE_OFFSET = 0.35;

export function drawText(text: string, centre: Point, fontSize: number, fill: Colour): string {
  const baseline = roundToHundredths(centre.y + BASELINE_OFFSET * fontSize);
  const attributes = `x="${centre.x}" y="${baseline}" font-size="${roundToHundredths(fontSize)}"`;
  return `<text ${attributes} ${paintAttributes({ fill })}>${escapeXml(text)}</text>`;
}

/** The CSS that sets each `--gr-NAME` to the user's `--gridrules-NAME`, or else to the default. */
function styleSheet(theme: 'auto' | 'light' | 'dark'): string {
  const cssRule = (scheme: 'light' | 'dark'): string => {
    const variables = Object.entries(COLOURS).map(
      ([name, colour]) => `--gr-${name}:var(--gridrules-${name},${colour[scheme]})`,
    );
    return `.gridrules-${theme}{${variables.join(';')}}`;
  };
  if (theme !== 'auto') return cssRule(theme);
  return `${cssRule('light')}@media screen and (prefers-color-scheme:dark){${cssRule('dark')}}`;
}

interface Picture {
  readonly width: number;
  readonly height: number;
  /** The length of the longer side, in pixels. */
  readonly pixels: number;
  readonly defaultTitle: string;
  /** SVG elements from back to front. Empty strings are left out. */
  readonly layers: readonly string[];
}

/** Wraps a picture in an `<svg>` element, with the title and theme that the options ask for. */
export function svgDocument(picture: Picture, options: Record<string, unknown>): string {
  const { width, height, pixels, defaultTitle, layers } = picture;
  const title = escapeXml(checkText(options.title ?? defaultTitle, 'title'));
  const theme = checkChoice(options.theme ?? 'auto', 'theme', ['auto', 'light', 'dark'] as const);
  const scale = pixels / Math.max(width, height);
  const attributes = [
    `xmlns="http://www.w3.org/2000/svg" class="gridrules gridrules-${theme}"`,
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
    `<rect width="${width}" height="${height}" ${paintAttributes({ fill: 'background' })}/>`,
    ...layers.filter((layer) => layer !== ''),
    '</svg>',
  ].join('\n');
}
