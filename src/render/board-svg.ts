import { toBoard, type BoardLike } from '../board/board.js';
import { BLOCKED, EMPTY, FREE, symbolOf } from '../board/cells.js';
import { checkFlag, checkKeys } from '../internal/checks.js';
import { MAX_PLAYERS } from '../internal/limits.js';
import { groupBy, range } from '../internal/lists.js';
import { readBoardHighlights, type BoardHighlights } from './highlights.js';
import {
  CELL_SIZE,
  centreOfCell,
  checkPixels,
  circle,
  drawGridLines,
  drawInCells,
  drawText,
  FULL_SQUARE,
  ROUNDED_SQUARE,
  SVG_OPTION_KEYS,
  svgDocument,
  type Paint,
  type SvgOptions,
} from './svg.js';

/** The options of {@link boardToSvg}. */
export interface BoardSvgOptions extends SvgOptions, BoardHighlights {
  /** Draws player 1 as a solid disc and player 2 as a ring, as suits connect four and gomoku. */
  readonly discs?: boolean;
}

const CROSS = 'm29 29l42 42m0-42l-42 42';
const TRIANGLE = 'm50 27l25 44h-50z';
const DIAMOND = 'm50 23l27 27-27 27-27-27z';
const STAR = 'm50 24l7 18 19 1-15 12 5 19-16-11-16 11 5-19-15-12 19-1z';
const HATCHING = 'm0 50l50-50m50 0l-100 100m50 0l50-50';
const CORNER_BRACKETS = 'm10 26v-16h16m48 0h16v16m0 48v16h-16m-48 0h-16v-16';

const RADIUS = { disc: 35, ring: 27, nought: 24 };
const RING_WIDTH = 16;
/** Players 1 to 4 have shapes. The others are drawn as their digits. */
const DIGIT_PLAYERS = [5, 6, 7, 8, 9];
const DIGIT_FONT_SIZE = 62;
/** By default a picture has this many pixels for each cell, within these bounds. */
const DEFAULT_PIXELS = { perCell: 36, min: 300, max: 1000 };
/** A board with up to this many cells on a side has bolder grid lines. */
const SMALL_BOARD_SIDE = 5;

/**
 * A board as an SVG picture with no outer border, so `cellAt` maps its pixels to cells. Players
 * differ in shape as well as colour; winning cells are outlined, and the last move is bracketed.
 *
 * @example
 * boardToSvg(game.board, { size: 300, wins: game.wins, lastMove: game.moves.at(-1) });
 * @throws `invalid-board`, `invalid-rules`, `out-of-bounds`
 */
export function boardToSvg(board: BoardLike, options: BoardSvgOptions = {}): string {
  const { rows, cols, marks } = toBoard(board);
  const given = checkKeys(options, 'the options', [
    ...SVG_OPTION_KEYS,
    'wins',
    'lastMove',
    'discs',
  ]);
  const { winningCells, lastCell } = readBoardHighlights({ rows, cols }, given);
  const discs = checkFlag(given.discs, 'discs');
  const longerSide = Math.max(rows, cols);
  const pixels = checkPixels(given.size ?? defaultPixels(longerSide), 'size');
  const widths = strokeWidths(longerSide, pixels);

  const nonEmptyCells = range(marks.length).filter((cell) => marks[cell] !== EMPTY);
  const cellsByMark = groupBy(nonEmptyCells, (cell) => marks[cell]);
  const cellsWith = (mark: number): number[] => cellsByMark.get(mark) ?? [];
  const drawMark = (mark: number, shape: string, paint: Paint): string =>
    drawInCells(cellsWith(mark), cols, shape, paint);
  const drawDigit = (cell: number): string =>
    drawText(symbolOf(marks[cell]), centreOfCell(cell, cols), DIGIT_FONT_SIZE, 'text');

  const winPaint: Paint = { fill: 'win', stroke: 'accent', strokeWidth: widths.win };
  const lastPaint: Paint = { stroke: 'text', strokeWidth: widths.lastMove };
  const lastCells = lastCell === undefined ? [] : [lastCell];
  const layers = [
    drawMark(BLOCKED, FULL_SQUARE, { fill: 'muted' }),
    drawMark(BLOCKED, HATCHING, { stroke: 'grid', strokeWidth: widths.hatching }),
    drawGridLines(rows, cols, widths.grid),
    drawInCells(winningCells, cols, ROUNDED_SQUARE, winPaint, 'gridrules-win'),
    drawMark(FREE, STAR, { fill: 'accent' }),
    discs
      ? drawMark(1, circle(RADIUS.disc), { fill: 'player-1' })
      : drawMark(1, CROSS, { stroke: 'player-1', strokeWidth: widths.mark }),
    discs
      ? drawMark(2, circle(RADIUS.ring), { stroke: 'player-2', strokeWidth: RING_WIDTH })
      : drawMark(2, circle(RADIUS.nought), { stroke: 'player-2', strokeWidth: widths.mark }),
    drawMark(3, TRIANGLE, { stroke: 'player-3', strokeWidth: widths.mark }),
    drawMark(4, DIAMOND, { stroke: 'player-4', strokeWidth: widths.mark }),
    ...DIGIT_PLAYERS.flatMap(cellsWith).map(drawDigit),
    drawInCells(lastCells, cols, CORNER_BRACKETS, lastPaint, 'gridrules-last'),
  ];
  const defaultTitle = describeBoard(rows, cols, cellsByMark, winningCells.size);
  const width = cols * CELL_SIZE;
  const height = rows * CELL_SIZE;
  return svgDocument({ width, height, pixels, defaultTitle, layers }, given);
}

function defaultPixels(longerSide: number): number {
  const { perCell, min, max } = DEFAULT_PIXELS;
  return Math.min(max, Math.max(min, perCell * longerSide));
}

/** Each kind of line has a usual width, and thickens on small cells so that it covers a pixel. */
function strokeWidths(longerSide: number, pixels: number) {
  // Past this, thicker lines would fill the cell.
  const maxUnitsPerPixel = 14;
  const unitsPerPixel = Math.min(maxUnitsPerPixel, (CELL_SIZE * longerSide) / pixels);
  const atLeast = (minimum: { units: number; pixels: number }): number =>
    Math.max(minimum.units, minimum.pixels * unitsPerPixel);
  const thinGridLine = Math.min(unitsPerPixel, maxUnitsPerPixel / 2);
  const boldGridLine = Math.max(2.5, thinGridLine);
  return {
    mark: atLeast({ units: 9, pixels: 1.4 }),
    hatching: atLeast({ units: 2, pixels: 1 }),
    win: atLeast({ units: 3, pixels: 1.2 }),
    lastMove: atLeast({ units: 2.5, pixels: 1.3 }),
    grid: longerSide <= SMALL_BOARD_SIDE ? boldGridLine : thinGridLine,
  };
}

/** A summary for people who use a screen reader. */
function describeBoard(
  rows: number,
  cols: number,
  cellsByMark: ReadonlyMap<number, number[]>,
  winningCellCount: number,
): string {
  const facts = [`Board of ${rows} rows and ${cols} columns`];
  for (let player = 1; player <= MAX_PLAYERS; player++) {
    const count = cellsByMark.get(player)?.length ?? 0;
    if (count > 0) facts.push(`player ${player} has ${count} ${count === 1 ? 'mark' : 'marks'}`);
  }
  if (winningCellCount > 0) facts.push(`${winningCellCount} winning cells`);
  return facts.join(', ');
}
