// The frame and the theme that every picture shares. A cell is 100 units square.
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

export const SVG_KEYS = ['size', 'title', 'theme'];

/** Each colour, light and dark. The CSS variable `--gridrules-NAME` overrides both. */
const COLOURS = {
  background: ['#fffdf8', '#1c2029'],
  grid: ['#b4b0a5', '#4d5566'],
  text: ['#232733', '#eceef4'],
  muted: ['#e9e5da', '#2b313e'],
  'player-1': ['#c93a2c', '#ff8a7a'],
  'player-2': ['#1d66b8', '#74b6ff'],
  'player-3': ['#1f7a4d', '#62d39a'],
  'player-4': ['#8046b8', '#c9a2ff'],
  win: ['#ffe69c', '#54461a'],
  accent: ['#9a6700', '#f2c14e'],
};

export type Colour = keyof typeof COLOURS;

const variables = (shade: number): string =>
  Object.entries(COLOURS)
    .map(([name, shades]) => `--gr-${name}:var(--gridrules-${name},${shades[shade]})`)
    .join(';');

/** Attributes for a fill or a stroke. The plain colour is for viewers that know no CSS variables. */
export function paint(fill?: Colour, stroke?: Colour, width = 0): string {
  const parts = [
    ['fill', fill],
    ['stroke', stroke],
  ] as const;
  const plain = parts.map(([part, colour]) => `${part}="${colour ? COLOURS[colour][0] : 'none'}"`);
  const themed = parts.flatMap(([part, colour]) => (colour ? `${part}:var(--gr-${colour})` : []));
  return `${plain.join(' ')}${stroke ? ` stroke-width="${round(width)}"` : ''} style="${themed.join(';')}"`;
}

export const round = (value: number): number => Math.round(value * 100) / 100;

export function checkPixels(size: unknown, name: string): number {
  return typeof size === 'number' && size > 0 && size < Infinity
    ? size
    : throwInvalid(name, 'a number of pixels above 0', size);
}

/** One path that draws `shape`, which is relative to a cell's corner, in each of the cells. */
export function stamp(
  cells: Iterable<number>,
  cols: number,
  shape: string,
  attributes: string,
): string {
  const path = Array.from(
    cells,
    (cell) => `M${(cell % cols) * 100} ${Math.floor(cell / cols) * 100}${shape}`,
  );
  return path.length > 0 ? `<path d="${path.join('')}" ${attributes}/>` : '';
}

export const circle = (radius: number): string =>
  `m${50 - radius} 50a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0-${2 * radius} 0`;

export const SQUARE = 'h100v100h-100z';
export const TILE = 'm17 6h66q11 0 11 11v66q0 11-11 11h-66q-11 0-11-11v-66q0-11 11-11z';
export const STAR = 'm50 24l7 18 19 1-15 12 5 19-16-11-16 11 5-19-15-12 19-1z';

/** The lines between the cells, with none round the outside. */
export function gridLines(rows: number, cols: number, width: number): string {
  let path = '';
  for (let row = 1; row < rows; row++) path += `M0 ${row * 100}h${cols * 100}`;
  for (let col = 1; col < cols; col++) path += `M${col * 100} 0v${rows * 100}`;
  return (
    path &&
    `<path class="gridrules-grid" d="${path}" stroke-linecap="butt" ${paint(undefined, 'grid', width)}/>`
  );
}

export function label(x: number, y: number, size: number, text: string, colour: Colour): string {
  return `<text x="${x}" y="${round(y + 0.35 * size)}" font-size="${round(size)}" ${paint(colour)}>${escapeXml(text)}</text>`;
}

/** Wraps a drawing that is `width` by `height` units, at `size` pixels on its longer side. */
export function picture(
  width: number,
  height: number,
  size: number,
  given: Record<string, unknown>,
  name: string,
  body: string[],
): string {
  const title = escapeXml(checkText(given.title ?? name, 'title'));
  const theme = checkChoice(given.theme ?? 'auto', 'theme', ['auto', 'light', 'dark']);
  const scale = size / Math.max(width, height);
  const rule = (shade: number): string => `.gridrules-${theme}{${variables(shade)}}`;
  const style =
    theme === 'auto'
      ? `${rule(0)}@media screen and (prefers-color-scheme:dark){${rule(1)}}`
      : rule(theme === 'dark' ? 1 : 0);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" class="gridrules gridrules-${theme}" role="img" aria-label="${title}" ` +
      `width="${round(width * scale)}" height="${round(height * scale)}" viewBox="0 0 ${width} ${height}" ` +
      'font-family="system-ui, sans-serif" font-weight="600" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">',
    `<title>${title}</title>`,
    `<style>${style}</style>`,
    `<rect width="${width}" height="${height}" ${paint('background')}/>`,
    ...body.filter(Boolean),
    '</svg>',
  ].join('\n');
}
