import { checkCard, type BingoCard } from '../bingo/card.js';
import { toBoard, type BoardLike } from '../board/board.js';
import { EMPTY, symbolOf, type Size } from '../board/cells.js';
import { checkChoice, checkKeys } from '../internal/checks.js';
import { listOf } from '../internal/lists.js';
import { oneLine, displayWidth } from '../internal/text.js';
import {
  readBoardHighlights,
  readCardCells,
  type BoardHighlights,
  type CardCell,
  type CardHighlights,
} from './highlights.js';
import { layOutGrid } from './text-grid.js';

/** The options of {@link boardToText}. */
export interface BoardTextOptions extends BoardHighlights {
  /** Draws lines between the cells. By default, boards of up to 7 rows and columns have them. */
  readonly lines?: boolean;
  /** Numbers the rows and columns from 0 (the default), or the empty cells from 1, or nothing. */
  readonly labels?: 'edges' | 'cells' | 'none';
}

const LABEL_STYLES = ['edges', 'cells', 'none'] as const;
type LabelStyle = (typeof LABEL_STYLES)[number];

/** By default, a board with more rows or columns than this has no lines between its cells. */
const MAX_SIDE_WITH_LINES = 7;
/** Every cell leaves room for a bracket on each side. */
const BRACKETS_WIDTH = 2;
/** The numbers on a card are padded to two digits, so that they line up. */
const CARD_NUMBER_WIDTH = 2;
const CARD_CELL_PADDING = 1;

/**
 * A board as plain text. Winning cells are in `[ ]`, and the last move is in `( )`.
 *
 * @example
 * boardToText(game.board, { wins: game.wins, lastMove: game.moves.at(-1) });
 * @throws `invalid-board`, `invalid-rules`, `out-of-bounds`
 */
export function boardToText(board: BoardLike, options: BoardTextOptions = {}): string {
  const { rows, cols, marks } = toBoard(board);
  const given = checkKeys(options, 'the options', ['wins', 'lastMove', 'lines', 'labels']);
  const { winningCells, lastCell } = readBoardHighlights({ rows, cols }, given);
  const isSmall = Math.max(rows, cols) <= MAX_SIDE_WITH_LINES;
  const hasLines = checkChoice(given.lines ?? isSmall, 'lines', [true, false]);
  const labels = checkChoice(given.labels ?? 'edges', 'labels', LABEL_STYLES);

  const cellWidth = symbolWidth({ rows, cols }, labels) + BRACKETS_WIDTH;
  // The last character of a cell is kept for a closing bracket.
  const alignRight = (text: string): string => `${text} `.padStart(cellWidth);
  const formatCell = (cell: number): string => {
    const isNumbered = labels === 'cells' && marks[cell] === EMPTY;
    const symbol = isNumbered ? String(cell + 1) : symbolOf(marks[cell]);
    if (winningCells.has(cell)) return `[${symbol}]`.padStart(cellWidth);
    if (cell === lastCell) return `(${symbol})`.padStart(cellWidth);
    return alignRight(symbol);
  };
  const cells = listOf(rows, (row) => listOf(cols, (col) => formatCell(row * cols + col)));
  const edges = {
    rows: listOf(rows, String),
    cols: listOf(cols, (col) => alignRight(String(col))),
  };
  return layOutGrid({ cells, labels: labels === 'edges' ? edges : undefined, hasLines });
}

const digitCount = (number: number): number => String(number).length;

/** How many characters a cell needs between its brackets. */
function symbolWidth({ rows, cols }: Size, labels: LabelStyle): number {
  if (labels === 'cells') return digitCount(rows * cols);
  // A column label has no brackets, so its first digit can stand above the opening one.
  if (labels === 'edges') return Math.max(1, digitCount(cols - 1) - 1);
  return 1;
}

/**
 * A card as plain text. Called numbers are in `( )`, the last call is in `< >`, and winning cells
 * are in `[ ]`, as are the letters above a winning card.
 *
 * @example
 * cardToText(game.cards[0], { calls: game.calls, wins: game.check(0).wins });
 * @throws `invalid-board`, `invalid-rules`, `out-of-bounds`
 */
export function cardToText(card: BingoCard, options: CardHighlights = {}): string {
  const { rows, cols, heading } = checkCard(card);
  const cells = readCardCells(card, checkKeys(options, 'the options', ['calls', 'wins']));
  const textWidth = Math.max(CARD_NUMBER_WIDTH, ...cells.map(cardTextWidth));
  const cellWidth = textWidth + BRACKETS_WIDTH + CARD_CELL_PADDING;
  const formatLine = (texts: string[]): string =>
    `|${texts.map((text) => centre(text, cellWidth)).join('|')}|`;
  const divider = `+${listOf(cols, () => '-'.repeat(cellWidth)).join('+')}+`;

  const lines = [divider];
  if (heading.length > 0) {
    const hasWon = cells.some((cell) => cell.isWinning);
    const letters = heading.map((letter) => oneLine(hasWon ? `[${letter}]` : letter));
    lines.push(formatLine(letters), divider);
  }
  for (let row = 0; row < rows; row++) {
    const rowCells = cells.slice(row * cols, (row + 1) * cols);
    lines.push(formatLine(rowCells.map(formatCardCell)));
  }
  lines.push(divider);
  return lines.join('\n');
}

/** FREE may use up its cell's padding, so that it widens the card less. */
function cardTextWidth({ text, isFree }: CardCell): number {
  const width = displayWidth(oneLine(text));
  return isFree ? width - CARD_CELL_PADDING : width;
}

function formatCardCell(cell: CardCell): string {
  const isBlank = cell.text === '';
  const text = (isBlank ? '.' : oneLine(cell.text)).padStart(CARD_NUMBER_WIDTH);
  if (cell.isWinning && !isBlank) return `[${text}]`;
  if (cell.isLastCall) return `<${text}>`;
  if (cell.isCalled) return `(${text})`;
  return ` ${text} `;
}

function centre(text: string, width: number): string {
  const spare = Math.max(0, width - displayWidth(text));
  return ' '.repeat(Math.ceil(spare / 2)) + text + ' '.repeat(Math.floor(spare / 2));
}
