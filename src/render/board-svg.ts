import { toBoard, type BoardLike } from '../board/board.js';
import { columnName, type Cell } from '../board/cells.js';
import { EMPTY, MAX_PLAYERS, symbolOf } from '../board/marks.js';
import { fail } from '../errors.js';
import { checkFlag, checkKeys, checkLimit } from '../internal/checks.js';
import { groupBy, listOf, range } from '../internal/lists.js';
import { drawSquares, drawStones, type Scene } from './board-styles.js';
import { fontSizeToFit } from './fit-text.js';
import {
  CELL_SIZE,
  centreOfCell,
  checkPixels,
  geometryOf,
  layerName,
  LAYOUT_KEYS,
  readLayout,
  type BoardLayoutOptions,
  type PictureLayout,
} from './geometry.js';
import {
  BOARD_HIGHLIGHT_KEYS,
  readBoardHighlights,
  readSymbols,
  type BoardHighlights,
  type HighlightedCells,
} from './highlights.js';
import { drawText, SVG_OPTION_KEYS, svgDocument, type Canvas, type SvgOptions } from './svg.js';
import { readTheme, type Colour } from './theme.js';

/** The options of {@link boardToSvg}. */
export interface BoardSvgOptions extends SvgOptions, BoardHighlights, BoardLayoutOptions {
  /**
   * Other cells to point out, such as a hint. For threats, pass `threats(game, 1).map(({ cell }) =>
   * cell)`.
   */
  readonly highlight?: readonly Cell[] | undefined;
  /** Draws player 1 as a solid disc and player 2 as a ring, as suits connect four. */
  readonly discs?: boolean | undefined;
  /**
   * Draws black and white stones on the intersections of a wooden board, as suits gomoku. It cannot be
   * combined with `discs`.
   */
  readonly stones?: boolean | undefined;
  /** Your own text for each player's mark, in order, such as `['🐱', '🐶']`. */
  readonly symbols?: readonly string[] | undefined;
}

const OPTION_KEYS = [
  ...SVG_OPTION_KEYS,
  ...BOARD_HIGHLIGHT_KEYS,
  ...LAYOUT_KEYS,
  'discs',
  'stones',
  'symbols',
];

/** Limit: characters in the user's symbols for all the marks of one picture. */
const MAX_PICTURE_TEXT = 10_000_000;

/** These players have a colour and a shape. The others are drawn as their digits. */
const PLAYER_COLOURS: readonly Colour[] = ['player-1', 'player-2', 'player-3', 'player-4'];
const SYMBOL_BOX = { width: 76, maxFontSize: 62 };
/** By default a picture has this many pixels for each cell, within these bounds. */
const DEFAULT_PIXELS = { perCell: 36, min: 300, max: 1000 };

type CellsByMark = ReadonlyMap<number, readonly number[]>;

/**
 * A board as an SVG picture, whose pixels `cellAt` maps to cells. Players differ in shape as well as
 * colour; winning cells are outlined, and the last move is bracketed.
 *
 * @example
 * boardToSvg(game.board, { size: 300, wins: game.wins, lastMove: game.lastMove });
 * boardToSvg(game.board, { stones: true, coordinates: true });
 * @throws `invalid-board`, `invalid-rules`, `out-of-bounds`, `too-large`
 */
export function boardToSvg(board: BoardLike, options: BoardSvgOptions = {}): string {
  const { rows, cols, marks } = toBoard(board);
  const given = checkKeys(options, 'the options', OPTION_KEYS);
  const layout = readLayout({ rows, cols }, given);
  const highlights = readBoardHighlights(layout, given);
  const hasDiscs = checkFlag(given.discs, 'discs');
  const hasStones = checkFlag(given.stones, 'stones');
  if (hasDiscs && hasStones) fail('invalid-rules', 'discs cannot be used with stones.');
  const theme = readTheme(given.theme, hasStones ? 'wood' : 'paper');
  const canvas = { theme, ...geometryOf(layout) };
  const pixels = checkPixels(given.size ?? defaultPixels(canvas), 'size');

  const nonEmptyCells = range(marks.length).filter((cell) => marks[cell] !== EMPTY);
  const cellsByMark = groupBy(nonEmptyCells, (cell) => marks[cell]);
  const symbols = readSymbols(given.symbols);
  const isText = (mark: number): boolean => symbols.has(mark) || mark > PLAYER_COLOURS.length;
  const symbolText = [...cellsByMark].reduce(
    (sum, [mark, cells]) => sum + cells.length * (symbols.get(mark)?.length ?? 0),
    0,
  );
  checkLimit(symbolText, MAX_PICTURE_TEXT, 'characters in all the symbols of a picture');
  const scene: Scene = {
    canvas,
    pixels,
    box: layout.box,
    cellsByMark: new Map([...cellsByMark].filter(([mark]) => !isText(mark))),
    textMarks: [...cellsByMark]
      .filter(([mark]) => isText(mark))
      .map(([mark, cells]) => drawSymbol(canvas, cells, mark, symbols.get(mark)))
      .join(''),
    winningCells: highlights.winningCells,
    highlightedCells: highlights.highlightedCells,
    lastCells: highlights.lastCell === undefined ? [] : [highlights.lastCell],
  };
  const elements = [
    ...(hasStones ? drawStones(scene) : drawSquares(scene, hasDiscs)),
    layout.hasCoordinates ? drawCoordinates(canvas) : '',
    layout.hasLayers ? drawLayerNames(canvas) : '',
  ];
  const title = given.title ?? describeBoard(layout, cellsByMark, highlights);
  return svgDocument(canvas, { pixels, title, elements });
}

function defaultPixels({ width, height }: Canvas): number {
  const { perCell, min, max } = DEFAULT_PIXELS;
  const pixels = Math.round((perCell * Math.max(width, height)) / CELL_SIZE);
  return Math.min(max, Math.max(min, pixels));
}

function drawSymbol(
  canvas: Canvas,
  cells: readonly number[],
  player: number,
  symbol = symbolOf(player),
): string {
  const fontSize = fontSizeToFit([symbol], SYMBOL_BOX.width, SYMBOL_BOX.maxFontSize);
  const colour = PLAYER_COLOURS.at(player - 1) ?? 'text';
  return cells
    .map((cell) => drawText(canvas, symbol, centreOfCell(canvas, cell), fontSize, colour))
    .join('');
}

/** A summary for people who use a screen reader. */
function describeBoard(
  { rows, cols, hasLayers }: PictureLayout,
  cellsByMark: CellsByMark,
  { winningCells, highlightedCells }: HighlightedCells,
): string {
  const facts = [
    hasLayers ? `Cube of ${rows} layers` : `Board of ${rows} rows and ${cols} columns`,
  ];
  for (let player = 1; player <= MAX_PLAYERS; player++) {
    const count = cellsByMark.get(player)?.length ?? 0;
    if (count > 0) facts.push(`player ${player} has ${counted(count, 'mark')}`);
  }
  if (winningCells.size > 0) facts.push(`${winningCells.size} winning cells`);
  if (highlightedCells.size > 0) facts.push(counted(highlightedCells.size, 'highlighted cell'));
  return facts.join(', ');
}

const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

/** The parts of the margin that a coordinate's width and its font size may take. */
const COORDINATE_SHARE = { width: 0.85, fontSize: 0.64 };
const LAYER_NAME = { fontSize: 40, heightAboveGrid: 28 };

/** Letters above and below the columns, and numbers on both sides of the rows. */
function drawCoordinates(canvas: Canvas): string {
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

function drawLayerNames(canvas: Canvas): string {
  const { grid, origins } = canvas;
  const names = origins.map(({ x, y }, layer) => {
    const centre = { x: x + (grid.cols * CELL_SIZE) / 2, y: y - LAYER_NAME.heightAboveGrid };
    return drawText(canvas, layerName(layer, origins.length), centre, LAYER_NAME.fontSize, 'text');
  });
  return labelGroup(names);
}

function labelGroup(labels: readonly string[]): string {
  return `<g class="gridrules-labels" font-weight="400">${labels.join('')}</g>`;
}
