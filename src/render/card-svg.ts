import { checkCard, type BingoCard } from '../bingo/card.js';
import { checkKeys } from '../internal/checks.js';
import { range } from '../internal/lists.js';
import { displayWidth } from '../internal/text.js';
import { readCardCells, type CardCell, type CardHighlights } from './highlights.js';
import {
  CELL_SIZE,
  centreOfCell,
  checkPixels,
  circle,
  drawGridLines,
  drawInCells,
  drawText,
  FULL_SQUARE,
  paintAttributes,
  ROUNDED_SQUARE,
  SVG_OPTION_KEYS,
  svgDocument,
  type Paint,
  type Point,
  type SvgOptions,
} from './svg.js';

/** The options of {@link cardToSvg}. */
export interface CardSvgOptions extends SvgOptions, CardHighlights {}

const INNER_SQUARE = 'm10 10h80v80h-80z';
const RADIUS = { called: 35, lastCall: 42, headingLetter: 40 };
const GRID_LINE_WIDTH = 2;
const WIN_PAINT: Paint = { fill: 'win', stroke: 'accent', strokeWidth: 4 };
const LAST_CALL_PAINT: Paint = { stroke: 'text', strokeWidth: 4 };
/** The default number of pixels for one unit. Words need larger cells than numbers do. */
const DEFAULT_SCALE = { words: 1, numbers: 0.6 };

const HEADING_FONT_SIZE = 52;
/** The space that text may take in a cell. A number must fit inside the circle that marks it. */
const WORD_BOX = { width: 76, height: 70, maxFontSize: 24 };
const NUMBER_BOX = { width: 58, height: 70, maxFontSize: 38 };
/** The width of a typical character, and the distance between lines, in font sizes. */
const CHARACTER_WIDTH = 0.66;
const LINE_HEIGHT = 1.15;
/** Text of n characters makes a roughly square block if each line has this many times √n. */
const SQUARE_BLOCK_FACTOR = 1.7;
const MIN_WRAP_WIDTH = 8;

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

  const layers = [
    ...drawHeading(heading, cols, hasWon),
    `<g transform="translate(0 ${headingHeight})">`,
    drawInCells(freeOrBlank, cols, FULL_SQUARE, { fill: 'muted' }),
    drawGridLines(rows, cols, GRID_LINE_WIDTH),
    drawInCells(winning, cols, ROUNDED_SQUARE, WIN_PAINT, 'gridrules-win'),
    drawInCells(called, cols, calledShape, { fill: 'player-1' }, 'gridrules-called'),
    drawInCells(lastCalled, cols, lastCallShape, LAST_CALL_PAINT, 'gridrules-last'),
    ...cells.map((cell, index) => drawCellText(cell, centreOfCell(index, cols), hasWords)),
    '</g>',
    drawBorder(width, height),
  ];
  const defaultTitle = describeCard(cells, hasWon);
  return svgDocument({ width, height, pixels, defaultTitle, layers }, given);
}

function drawHeading(letters: readonly string[], cols: number, hasWon: boolean): string[] {
  if (letters.length === 0) return [];
  const circled = hasWon ? range(letters.length) : [];
  const colour = hasWon ? 'text' : 'background';
  return [
    `<rect width="${cols * CELL_SIZE}" height="${CELL_SIZE}" ${paintAttributes({ fill: 'player-2' })}/>`,
    drawInCells(circled, cols, circle(RADIUS.headingLetter), WIN_PAINT),
    ...letters.map((letter, col) =>
      drawText(letter, centreOfCell(col, cols), HEADING_FONT_SIZE, colour),
    ),
  ];
}

function drawBorder(width: number, height: number): string {
  // A stroke is centred on its path, so the path lies half a line inside the picture's edge.
  const inset = GRID_LINE_WIDTH / 2;
  const paint = paintAttributes({ stroke: 'grid', strokeWidth: GRID_LINE_WIDTH });
  return `<rect x="${inset}" y="${inset}" width="${width - 2 * inset}" height="${height - 2 * inset}" ${paint}/>`;
}

/** Draws a cell's text as large as fits, on several lines if it is long. */
function drawCellText(cell: CardCell, centre: Point, hasWords: boolean): string {
  if (cell.text === '') return '';
  const box = hasWords || cell.isFree ? WORD_BOX : NUMBER_BOX;
  const lines = wrapWords(cell.text);
  const longestLine = Math.max(...lines.map(displayWidth));
  const fontSize = Math.min(
    box.maxFontSize,
    box.width / (CHARACTER_WIDTH * longestLine),
    box.height / lines.length,
  );
  const colour = cell.isCalled ? 'background' : 'text';
  const middleLine = (lines.length - 1) / 2;
  const elements = lines.map((line, i) => {
    const y = centre.y + LINE_HEIGHT * fontSize * (i - middleLine);
    return drawText(line, { x: centre.x, y }, fontSize, colour);
  });
  return elements.join('');
}

/** Greedy word wrap: each line takes as many words as fit in a roughly square block. */
function wrapWords(text: string): string[] {
  const maxWidth = Math.max(MIN_WRAP_WIDTH, SQUARE_BLOCK_FACTOR * Math.sqrt(displayWidth(text)));
  const [firstWord, ...otherWords] = text.trim().split(/\s+/);
  const lines = [firstWord];
  for (const word of otherWords) {
    const extended = `${lines[lines.length - 1]} ${word}`;
    if (displayWidth(extended) <= maxWidth) lines[lines.length - 1] = extended;
    else lines.push(word);
  }
  return lines;
}

/** A summary for people who use a screen reader. */
function describeCard(cells: readonly CardCell[], hasWon: boolean): string {
  const entries = cells
    .filter((cell) => cell.text !== '')
    .map((cell) => (cell.isCalled ? `${cell.text} called` : cell.text));
  return `${hasWon ? 'Winning bingo card' : 'Bingo card'}: ${entries.join(', ')}`;
}
