import type { BingoCard } from '../bingo/card/card.js';
import type { MarkedCard } from '../bingo/game/marked-card.js';
import { range } from '../internal/lists.js';
import { nameTeams, readCardView, type CardCell, type CardView } from './card-cells.js';
import {
  drawTeamSymbols,
  drawTeamTints,
  drawWinningSquares,
  squareLayoutOf,
} from './card-teams.js';
import { fitText, fontSizeToFit, LINE_HEIGHT } from './fit-text.js';
import { CELL_SIZE, centreOfCell, checkPixels } from './geometry.js';
import type { CardHighlights } from './highlights.js';
import {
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
import { readTheme, USUAL_PLAYERS } from './theme.js';

/** The options of {@link cardToSvg}. */
export interface CardSvgOptions extends SvgOptions, CardHighlights {}

const INNER_SQUARE = 'm8 8h84v84h-84z';
const RADIUS = { called: 35, lastCall: 42, headingLetter: 40 };
const GRID_LINE_WIDTH = 2;
const WIN_PAINT: Paint = { fill: 'win', stroke: 'accent', strokeWidth: 4 };
const LAST_CALL_PAINT: Paint = { stroke: 'text', strokeWidth: 4 };
/** The default number of pixels for one unit. Words need larger cells than numbers do. */
const DEFAULT_SCALE = { words: 1, numbers: 0.6 };

const HEADING_BOX = { width: 76, maxFontSize: 52 };
/** The space that text may take in a cell. A number must fit inside the circle that marks it. */
const WORD_BOX = { width: 80, height: 80, maxFontSize: 24 };
const NUMBER_BOX = { width: 58, height: 70, maxFontSize: 38 };

/**
 * A card as an SVG picture. Called numbers are daubed, the last call has a ring round it, and a
 * winning card has its pattern outlined and its letters circled. On a `MarkedCard`, each team's
 * squares have its colour and its symbol.
 *
 * @example
 * cardToSvg(game.cards[0], { calls: game.calls, wins: game.check(0).wins });
 * @throws `invalid-board`, `invalid-rules`, `out-of-bounds`
 */
export function cardToSvg(card: BingoCard | MarkedCard, options: CardSvgOptions = {}): string {
  const view = readCardView(card, options, SVG_OPTION_KEYS);
  const { cells } = view;
  const { rows, cols, heading, format } = view.card;
  const hasWords = format?.words !== undefined;
  const headingHeight = heading.length > 0 ? CELL_SIZE : 0;
  const width = cols * CELL_SIZE;
  const height = rows * CELL_SIZE + headingHeight;
  const canvas: Canvas = {
    width,
    height,
    grid: { rows, cols },
    origins: [{ x: 0, y: headingHeight }],
    theme: { ...readTheme(options.theme), hasExtraTeams: view.teams.length > USUAL_PLAYERS },
  };
  const defaultScale = hasWords ? DEFAULT_SCALE.words : DEFAULT_SCALE.numbers;
  const pixels = checkPixels(options.size ?? defaultScale * Math.max(width, height), 'size');

  const cellsWhere = (test: (cell: CardCell) => boolean): number[] =>
    range(cells.length).filter((index) => test(cells[index]));
  const freeOrBlank = cellsWhere((cell) => cell.isFree || cell.text === '');
  const called = cellsWhere((cell) => cell.isCalled);
  const lastCalled = cellsWhere((cell) => cell.isLastCall);
  const hasWon = cells.some((cell) => cell.isWinning && cell.text !== '');
  const calledShape = hasWords ? INNER_SQUARE : circle(RADIUS.called);
  const lastCallShape = hasWords ? ROUNDED_SQUARE : circle(RADIUS.lastCall);

  const elements = [
    ...drawHeading(canvas, heading, hasWon),
    drawInCells(canvas, freeOrBlank, FULL_SQUARE, { fill: 'muted' }),
    ...drawTeamTints(canvas, view),
    drawGridLines(canvas, linesBetweenCells(canvas), GRID_LINE_WIDTH),
    ...drawWinningSquares(canvas, view, WIN_PAINT),
    drawInCells(canvas, called, calledShape, { fill: 'player-1' }, 'gridrules-called'),
    drawInCells(canvas, lastCalled, lastCallShape, LAST_CALL_PAINT, 'gridrules-last'),
    ...drawTeamSymbols(canvas, view),
    ...cells.map((_, index) => drawCellText(canvas, view, index)),
    drawBorder(canvas),
  ];
  const title = options.title ?? describeCard(view, hasWon);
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
function drawCellText(canvas: Canvas, view: CardView, index: number): string {
  const cell = view.cells[index];
  if (cell.text === '') return '';
  const box = view.card.format?.words || cell.isFree ? WORD_BOX : NUMBER_BOX;
  const takesSymbols = view.teams.length > 0 && !cell.isFree;
  const { height, rise } = takesSymbols
    ? squareLayoutOf(view).text
    : { height: box.height, rise: 0 };
  const { lines, fontSize } = fitText(cell.text, { ...box, height });
  const centre = centreOfCell(canvas, index);
  const colour = cell.isCalled ? 'background' : 'text';
  const middleLine = (lines.length - 1) / 2;
  const elements = lines.map((line, i) => {
    const y = centre.y - rise + LINE_HEIGHT * fontSize * (i - middleLine);
    return drawText(canvas, line, { x: centre.x, y }, fontSize, colour);
  });
  return elements.join('');
}

/** A summary for people who use a screen reader. */
function describeCard({ cells, winners }: CardView, hasWon: boolean): string {
  const entries = cells.filter((cell) => cell.text !== '').map(describeCardCell);
  const name = hasWon ? 'Winning bingo card' : 'Bingo card';
  const whose = winners.length > 0 ? ` for ${nameTeams(winners)}` : '';
  return `${name}${whose}: ${entries.join(', ')}`;
}

function describeCardCell({ text, isCalled, teams }: CardCell): string {
  if (teams.length > 0) return `${text} marked by ${nameTeams(teams)}`;
  return isCalled ? `${text} called` : text;
}
