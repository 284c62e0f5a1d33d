import { checkCard, type BingoCard } from '../bingo/card.js';
import { checkKeys } from '../internal/checks.js';
import { range } from '../internal/lists.js';
import { displayWidth } from '../internal/text.js';
import { cardCells, type CardHighlights } from './options.js';
import {
  checkPixels,
  circle,
  gridLines,
  label,
  paint,
  picture,
  SQUARE,
  stamp,
  SVG_KEYS,
  TILE,
  type Colour,
  type SvgOptions,
} from './svg.js';

/** The options of {@link cardToSvg}. */
export interface CardSvgOptions extends SvgOptions, CardHighlights {}

/** Breaks text at spaces into lines that are about as wide as they are many. */
function wrap(text: string): string[] {
  const most = Math.max(8, 1.7 * Math.sqrt(displayWidth(text)));
  const lines: string[] = [];
  for (const word of text.trim().split(/\s+/)) {
    const joined = `${lines.at(-1) ?? ''} ${word}`;
    if (lines.length > 0 && displayWidth(joined) <= most) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines;
}

/** Text as large as fits in the cell whose centre is at x, y. */
function fitted(x: number, y: number, text: string, room: number, colour: Colour): string {
  const lines = wrap(text);
  const widest = Math.max(...lines.map(displayWidth));
  const size = Math.min(room > 70 ? 24 : 38, room / (0.66 * widest), 70 / lines.length);
  return lines
    .map((line, i) => label(x, y + 1.15 * size * (i - (lines.length - 1) / 2), size, line, colour))
    .join('');
}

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
  const given = checkKeys(options, 'the options', [...SVG_KEYS, 'calls', 'wins']);
  const cells = cardCells(card, given);
  const top = heading.length > 0 ? 100 : 0;
  const [width, height] = [100 * cols, 100 * rows + top];
  const size = checkPixels(
    given.size ?? (format?.words ? 1 : 0.6) * Math.max(width, height),
    'size',
  );
  const where = (test: (cell: (typeof cells)[0]) => boolean): number[] =>
    range(cells.length).filter((i) => test(cells[i]));
  const winning = where((cell) => cell.isWinning && cell.text !== '');
  const called = where((cell) => cell.isCalled);
  const isWords = format?.words !== undefined;

  const name = `Bingo card: ${cells
    .filter(({ text }) => text)
    .map(({ text, isCalled }) => (isCalled ? `${text} called` : text))
    .join(', ')}`;
  return picture(
    width,
    height,
    size,
    given,
    winning.length > 0 ? `Winning ${name.replace('B', 'b')}` : name,
    [
      top ? `<rect width="${width}" height="${top}" ${paint('player-2')}/>` : '',
      stamp(winning.length > 0 ? heading.keys() : [], cols, circle(40), paint('win', 'accent', 4)),
      ...heading.map((letter, col) =>
        label(100 * col + 50, 50, 52, letter, winning.length > 0 ? 'text' : 'background'),
      ),
      `<g transform="translate(0 ${top})">`,
      stamp(
        where((cell) => cell.isFree || cell.text === ''),
        cols,
        SQUARE,
        paint('muted'),
      ),
      gridLines(rows, cols, 2),
      stamp(winning, cols, TILE, `class="gridrules-win" ${paint('win', 'accent', 4)}`),
      stamp(
        called,
        cols,
        isWords ? 'm10 10h80v80h-80z' : circle(35),
        `class="gridrules-called" ${paint('player-1')}`,
      ),
      stamp(
        where((cell) => cell.isLast),
        cols,
        isWords ? TILE : circle(42),
        `class="gridrules-last" ${paint(undefined, 'text', 4)}`,
      ),
      ...cells.map(
        ({ text, isFree, isCalled }, i) =>
          text &&
          fitted(
            (i % cols) * 100 + 50,
            Math.floor(i / cols) * 100 + 50,
            text,
            isWords || isFree ? 76 : 58,
            isCalled ? 'background' : 'text',
          ),
      ),
      '</g>',
      `<rect x="1" y="1" width="${width - 2}" height="${height - 2}" ${paint(undefined, 'grid', 2)}/>`,
    ],
  );
}
