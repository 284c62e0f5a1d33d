import { checkCard, type BingoCard } from '../bingo/card.js';
import { checkKeys } from '../internal/checks.js';
import { listOf } from '../internal/lists.js';
import { oneLine, displayWidth } from '../internal/text.js';
import { readCardCells, type CardCell, type CardHighlights } from './highlights.js';
import { BRACKETS_WIDTH } from './text-grid.js';

/** The numbers on a card are padded to two digits, so that they line up. */
const CARD_NUMBER_WIDTH = 2;
const CARD_CELL_PADDING = 1;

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
