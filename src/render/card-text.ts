import type { BingoCard } from '../bingo/card/card.js';
import type { MarkedCard } from '../bingo/game/marked-card.js';
import { listOf } from '../internal/lists.js';
import { oneLine, displayWidth } from '../internal/text.js';
import { readCardView, symbolRowsOf, type CardCell, type CardView } from './card-cells.js';
import type { CardHighlights } from './highlights.js';
import { BRACKETS_WIDTH } from './board-text.js';

/** The numbers on a card are padded to two digits, so that they line up. */
const CARD_NUMBER_WIDTH = 2;
const CARD_CELL_PADDING = 1;
/** The shapes that pictures use. A board's digits would get lost among a card's numbers. */
const TEAM_SYMBOLS = ['X', 'O', '△', '◇', '□', '+', '▽', '☆', '='];

/**
 * A card as plain text. Called numbers are in `( )`, the last call is in `< >`, and winning cells
 * are in `[ ]`, as are the letters above a winning card. On a `MarkedCard`, the symbols of the
 * teams that hold a square are below it, and a last line names the winners.
 *
 * @example
 * cardToText(game.cards[0], { calls: game.calls, wins: game.check(0).wins });
 * @throws `invalid-board`, `invalid-rules`, `out-of-bounds`
 */
export function cardToText(card: BingoCard | MarkedCard, options: CardHighlights = {}): string {
  const view = readCardView(card, options);
  const { cells, winners } = view;
  const { rows, cols, heading } = view.card;
  const textWidth = Math.max(CARD_NUMBER_WIDTH, ...cells.map(cardTextWidth));
  const symbolRows = symbolRowsOf(view);
  const fullestRows = view.hasLockout ? view.teams.map((team) => [team]) : symbolRows;
  const symbolWidths = fullestRows.map((teams) => displayWidth(formatSymbols(view, teams)));
  const cellWidth = Math.max(textWidth + BRACKETS_WIDTH, ...symbolWidths) + CARD_CELL_PADDING;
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
    for (const teams of symbolRows) {
      const holders = rowCells.map((cell) => teams.filter((team) => cell.teams.includes(team)));
      lines.push(formatLine(holders.map((each) => formatSymbols(view, each))));
    }
    const isMarkedCard = symbolRows.length > 0;
    if (isMarkedCard || row === rows - 1) lines.push(divider);
  }
  if (winners.length > 0) {
    const names = winners.map((team) => `team ${team} (${teamSymbol(view, team)})`);
    lines.push(`Bingo for ${names.join(' and ')}`);
  }
  return lines.join('\n');
}

function teamSymbol({ symbols }: CardView, team: number): string {
  return symbols.get(team) ?? TEAM_SYMBOLS[team - 1];
}

function formatSymbols(view: CardView, teams: readonly number[]): string {
  return teams.map((team) => teamSymbol(view, team)).join(' ');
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
  if (cell.isCalled || cell.teams.length > 0) return `(${text})`;
  return ` ${text} `;
}

function centre(text: string, width: number): string {
  const spare = Math.max(0, width - displayWidth(text));
  return ' '.repeat(Math.ceil(spare / 2)) + text + ' '.repeat(Math.floor(spare / 2));
}
