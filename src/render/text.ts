import { checkCard, type BingoCard } from '../bingo/card.js';
import { toBoard, type BoardLike } from '../board/board.js';
import { EMPTY, symbolOf } from '../board/cells.js';
import { checkChoice, checkKeys } from '../internal/checks.js';
import { listOf } from '../internal/lists.js';
import { oneLine, displayWidth } from '../internal/text.js';
import {
  boardHighlights,
  cardCells,
  type BoardHighlights,
  type CardHighlights,
} from './options.js';

/** The options of {@link boardToText}. */
export interface BoardTextOptions extends BoardHighlights {
  /** Draws lines between the cells. By default, boards of up to 7 rows and columns have them. */
  readonly lines?: boolean;
  /** Numbers the rows and columns from 0 (the default), or the empty cells from 1, or nothing. */
  readonly labels?: 'edges' | 'cells' | 'none';
}

function centre(text: string, width: number): string {
  const spare = Math.max(0, width - displayWidth(text));
  return ' '.repeat(Math.ceil(spare / 2)) + text + ' '.repeat(spare >> 1);
}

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
  const { winning, last } = boardHighlights({ rows, cols }, given);
  const ruled = checkChoice(given.lines ?? Math.max(rows, cols) <= 7, 'lines', [true, false]);
  const labels = checkChoice(given.labels ?? 'edges', 'labels', [
    'edges',
    'cells',
    'none',
  ] as const);
  const digits = { edges: String(cols - 1).length - 1, cells: String(rows * cols).length, none: 1 }[
    labels
  ];
  const width = Math.max(1, digits) + 2;
  const margin = labels === 'edges' ? String(rows - 1).length + 1 : 0;
  const fit = (text: string): string => text.padStart(width - 1).padEnd(width);

  const cell = (index: number): string => {
    const symbol =
      marks[index] === EMPTY && labels === 'cells' ? String(index + 1) : symbolOf(marks[index]);
    if (winning.has(index)) return `[${symbol}]`.padStart(width);
    return index === last ? `(${symbol})`.padStart(width) : fit(symbol);
  };
  const line = (label: string, cells: string[], between: string): string =>
    ((margin ? `${label} `.padStart(margin) : '') + cells.join(ruled ? between : '')).trimEnd();
  const body = listOf(rows, (row) =>
    line(
      String(row),
      listOf(cols, (col) => cell(row * cols + col)),
      '|',
    ),
  );
  const heading = margin
    ? `${line(
        '',
        listOf(cols, (col) => fit(String(col))),
        ' ',
      )}\n`
    : '';
  return (
    heading +
    body.join(
      ruled
        ? `\n${line(
            '',
            listOf(cols, () => '-'.repeat(width)),
            '+',
          )}\n`
        : '\n',
    )
  );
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
  const cells = cardCells(card, checkKeys(options, 'the options', ['calls', 'wins']));
  const width =
    2 +
    Math.max(2, ...cells.map(({ text, isFree }) => displayWidth(oneLine(text)) - (isFree ? 1 : 0)));
  const shown = cells.map(({ text, isFree, isCalled, isLast, isWinning }) => {
    const [open, close] = isWinning && text ? '[]' : isLast ? '<>' : isCalled ? '()' : '  ';
    return open + (oneLine(text) || '.').padStart(isFree ? 0 : 2) + close;
  });
  const hasWon = cells.some(({ isWinning }) => isWinning);
  const letters = heading.map((letter) => (hasWon ? `[${oneLine(letter)}]` : oneLine(letter)));
  const line = (texts: string[]): string =>
    `|${texts.map((text) => centre(text, width + 1)).join('|')}|`;
  const rule = `+${listOf(cols, () => '-'.repeat(width + 1)).join('+')}+`;
  const body = listOf(rows, (row) => line(shown.slice(row * cols, (row + 1) * cols)));
  return [rule, ...(letters.length > 0 ? [line(letters), rule] : []), ...body, rule].join('\n');
}
