import { checkCard, type BingoCard } from '../bingo/card.js';
import { checkKeys } from '../internal/checks.js';
import { range } from '../internal/lists.js';
import { fontSizeToFit, wrapText } from './fit-text.js';
import { CELL_SIZE, centreOfCell } from './geometry.js';
import { readCardCells, type CardCell, type CardHighlights } from './highlights.js';
import {
  checkPixels,
  circle,
  drawGridLines,
  drawInCells,
  drawText,
  FULL_SQUARE,
  linesBetweenCells,
  paintAttributes,
  ROUNDED_SQUARE,
  SVG_OPTION_KEYS,
  svgDocument,
  type Canvas,
  type Paint,
  type SvgOptions,
} from './svg.js';
import { readTheme } from './theme.js';

/** The options of {@link cardToSvg}. */
export interface CardSvgOptions extends SvgOptions, CardHighlights {}

const INNER_SQUARE = 'm10 10h80v80h-80z';
const RADIUS = { called: 35, lastCall: 42, headingLetter: 40 };
const GRID_LINE_WIDTH = 2;
const WIN_PAINT: Paint = { fill: 'win', stroke: 'accent', strokeWidth: 4 };
const LAST_CALL_PAINT: Paint = { stroke: 'text', strokeWidth: 4 };
/** The default number of pixels for one unit. Words need larger cells than numbers do. */
const DEFAULT_SCALE = { words: 1, numbers: 0.6 };

const HEADING_BOX = { width: 76, maxFontSize: 52 };
/** The space that text may take in a cell. A number must fit inside the circle that marks it. */
const WORD_BOX = { width: 76, height: 70, maxFontSize: 24 };
const NUMBER_BOX = { width: 58, height: 70, maxFontSize: 38 };
/** The distance between lines, in font sizes. */
const LINE_HEIGHT = 1.15;

/**
 * A card as an SVG picture. Called numbers are daubed, the last call has a ring round it, and a
 * winning card has its pattern outlined and its letters circled.
 *
 * @example
 * cardToSvg(game.cards[0], { calls: game.calls, wins: game.check(0).wins });
 * @throws `invalid-board`, `invalid-rules`, `out-of-bounds`
 */
export function cardToSvg(card: BingoCard, options: CardSvgOptions = {}): string {
  const { rows, cols, heading, format } = checkCard(card);
  const given = checkKeys(options, 'the options', [...SVG_OPTION_KEYS, 'calls', 'wins']);
  const cells = readCardCells(card, given);
  const hasWords = format?.words !== undefined;
  const headingHeight = heading.length > 0 ? CELL_SIZE : 0;
  const width = cols * CELL_SIZE;
  const height = rows * CELL_SIZE + headingHeight;
  const canvas: Canvas = {
    width,
    height,
    grid: { rows, cols },
    origins: [{ x: 0, y: headingHeight }],
    theme: readTheme(given.theme),
  };
  const defaultScale = hasWords ? DEFAULT_SCALE.words : DEFAULT_SCALE.numbers;
  const pixels = checkPixels(given.size ?? defaultScale * Math.max(width, height), 'size');

  const cellsWhere = (test: (cell: CardCell) => boolean): number[] =>
    range(cells.length).filter((index) => test(cells[index]));
  const freeOrBlank = cellsWhere((cell) => cell.isFree || cell.text === '');
  const winning = cellsWhere((cell) => cell.isWinning && cell.text !== '');
  const called = cellsWhere((cell) => cell.isCalled);
  const lastCalled = cellsWhere((cell) => cell.isLastCall);
  const hasWon = winning.length > 0;
  const calledShape = hasWords ? INNER_SQUARE : circle(RADIUS.called);
  const lastCallShape = hasWords ? ROUNDED_SQUARE : circle(RADIUS.lastCall);

  const elements = [
    ...drawHeading(canvas, heading, hasWon),
    drawInCells(canvas, freeOrBlank, FULL_SQUARE, { fill: 'muted' }),
    drawGridLines(canvas, linesBetweenCells(canvas), GRID_LINE_WIDTH),
    drawInCells(canvas, winning, ROUNDED_SQUARE, WIN_PAINT, 'gridrules-win'),
    drawInCells(canvas, called, calledShape, { fill: 'player-1' }, 'gridrules-called'),
    drawInCells(canvas, lastCalled, lastCallShape, LAST_CALL_PAINT, 'gridrules-last'),
    ...cells.map((cell, index) => drawCellText(canvas, cell, index, hasWords)),
    drawBorder(canvas),
  ];
  const title = given.title ?? describeCard(cells, hasWon);
  return svgDocument(canvas, { pixels, title, elements });
}

function drawHeading(card: Canvas, letters: readonly string[], hasWon: boolean): string[] {
  if (letters.length === 0) return [];
  const circled = hasWon ? range(letters.length) : [];
  const colour = hasWon ? 'text' : 'background';
  const canvas = { ...card, origins: [{ x: 0, y: 0 }] };
  const fontSize = fontSizeToFit(letters, HEADING_BOX.width, HEADING_BOX.maxFontSize);
  const paint = paintAttributes(canvas, { fill: 'player-2' });
  return [
    `<rect width="${canvas.width}" height="${CELL_SIZE}" ${paint}/>`,
    drawInCells(canvas, circled, circle(RADIUS.headingLetter), WIN_PAINT),
    ...letters.map((letter, col) =>
      drawText(canvas, letter, centreOfCell(canvas, col), fontSize, colour),
    ),
  ];
}

function drawBorder(canvas: Canvas): string {
  const { width, height } = canvas;
  // A stroke is centred on its path, so the path lies half a line inside the picture's edge.
  const inset = GRID_LINE_WIDTH / 2;
  const paint = paintAttributes(canvas, { stroke: 'grid', strokeWidth: GRID_LINE_WIDTH });
  return `<rect x="${inset}" y="${inset}" width="${width - 2 * inset}" height="${height - 2 * inset}" ${paint}/>`;
}

/** Draws a cell's text as large as fits, on several lines if it is long. */
function drawCellText(canvas: Canvas, cell: CardCell, index: number, hasWords: boolean): string {
  if (cell.text === '') return '';
  const box = hasWords || cell.isFree ? WORD_BOX : NUMBER_BOX;
  const lines = wrapText(cell.text);
  const maxFontSize = Math.min(box.maxFontSize, box.height / lines.length);
  const fontSize = fontSizeToFit(lines, box.width, maxFontSize);
  const centre = centreOfCell(canvas, index);
  const colour = cell.isCalled ? 'background' : 'text';
  const middleLine = (lines.length - 1) / 2;
  const elements = lines.map((line, i) => {
    const y = centre.y + LINE_HEIGHT * fontSize * (i - middleLine);
    return drawText(canvas, line, { x: centre.x, y }, fontSize, colour);
  });
  return elements.join('');
}

/** A summary for people who use a screen reader. */
function describeCard(cells: readonly CardCell[], hasWon: boolean): string {
  const entries = cells
    .filter((cell) => cell.text !== '')
    .map((cell) => (cell.isCalled ? `${cell.text} called` : cell.text));
  return `${hasWon ? 'Winning bingo card' : 'Bingo card'}: ${entries.join(', ')}`;
}
