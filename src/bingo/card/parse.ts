import { describeValue, fail } from '../../errors.js';
import { checkLimit, throwInvalid } from '../../internal/checks.js';
import { findCardRows, gridOf } from './rows.js';
import { asStandardCard, formatIn, readCard, type BingoCard, type CardOptions } from './card.js';
import { MAX_CARD_CELLS, MAX_CARD_TEXT } from '../format-options.js';
import { headingIn } from '../heading.js';
import { checkOneCard } from './several-cards.js';
import { filledCells, hasText, splitIntoLines, type Line } from '../split-text.js';
import { checkTypos } from '../typos.js';

/** A title, a heading and remarks may hold as many words again as the largest card has cells. */
const MAX_WORDS = 2 * MAX_CARD_CELLS;

/**
 * Reads a card as people type it: with spaces, commas, semicolons, tabs or bars between the cells,
 * with or without titles, a serial number and the heading, and with `FREE`, `F` or `*` for a free
 * space. 0 is free too if there is a format, or if the card then fits standard 75-ball bingo.
 * Brackets round a number, such as `cardToText` prints, are ignored.
 *
 * Text that holds several cards is refused. So is a card that misses standard 75-ball bingo by a
 * few numbers, unless it fits the format given.
 *
 * @example
 * parseCard('1, 11, 21\n2, 12, 22\n3, 13, 23', { format: bingo30() });
 * @throws `invalid-board`, naming the cell; `too-large`
 */
export function parseCard(text: string, options: CardOptions = {}): BingoCard {
  if (typeof text !== 'string') {
    throwInvalid('The text of a card', 'a string', text, 'invalid-board');
  }
  checkLimit(text.length, MAX_CARD_TEXT, 'characters in a card');
  const format = formatIn(options);
  const lines = splitIntoLines(text, format);
  checkLimit(lines.flatMap(filledCells).length, MAX_WORDS, 'cells and words in the text of a card');
  const rows = findCardRows(lines, format);
  checkOneCard(lines, rows, format);
  if (rows.length === 0) {
    fail('invalid-board', `There is no row of a card in ${describeValue(text)}.`);
  }

  const grid = gridOf(rows, format);
  const above = lineAbove(rows[0], lines);
  const heading = above ? headingIn(above, grid[0].length, format) : [];
  if (format) return readCard(grid, format);

  const isHeadedBingo = heading.join('').toUpperCase() === 'BINGO';
  if (isHeadedBingo || heading.length === 0) {
    const standard = asStandardCard(grid);
    if (standard) return standard;
  }
  const card = readCard(grid, undefined, heading);
  checkTypos(card, isHeadedBingo);
  return card;
}

function lineAbove(line: Line, lines: readonly Line[]): Line | undefined {
  return lines.slice(0, lines.indexOf(line)).findLast(hasText);
}
