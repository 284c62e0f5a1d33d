import { toBoard, type BoardLike } from '../board/board.js';
import { BLOCKED, EMPTY, FREE, symbolOf } from '../board/cells.js';
import { checkFlag, checkKeys } from '../internal/checks.js';
import { boardHighlights, type BoardHighlights } from './options.js';
import {
  checkPixels,
  circle,
  gridLines,
  label,
  paint,
  picture,
  SQUARE,
  stamp,
  STAR,
  SVG_KEYS,
  TILE,
  type Colour,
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
const HATCH = 'm0 50l50-50m50 0l-100 100m50 0l50-50';
const BRACKETS = 'm10 26v-16h16m48 0h16v16m0 48v16h-16m-48 0h-16v-16';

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
  const given = checkKeys(options, 'the options', [...SVG_KEYS, 'wins', 'lastMove', 'discs']);
  const { winning, last } = boardHighlights({ rows, cols }, given);
  const discs = checkFlag(given.discs, 'discs');
  const side = Math.max(rows, cols);
  const size = checkPixels(given.size ?? Math.min(1000, Math.max(300, 36 * side)), 'size');
  // On small cells, lines thicken so that they still cover a pixel.
  const pixel = Math.min(14, (100 * side) / size);
  const pen = Math.max(9, 1.4 * pixel);

  const byMark = new Map<number, number[]>();
  marks.forEach((mark, index) => {
    if (mark !== EMPTY && !byMark.get(mark)?.push(index)) byMark.set(mark, [index]);
  });
  const draw = (mark: number, shape: string, attributes: string): string =>
    stamp(byMark.get(mark) ?? [], cols, shape, attributes);
  const line = (colour: Colour, width = pen): string => paint(undefined, colour, width);
  const numbered = [5, 6, 7, 8, 9].flatMap((player) =>
    (byMark.get(player) ?? []).map((cell) =>
      label(
        (cell % cols) * 100 + 50,
        Math.floor(cell / cols) * 100 + 50,
        62,
        symbolOf(player),
        'text',
      ),
    ),
  );

  const counts = [...byMark].filter(([mark]) => mark > EMPTY).sort(([a], [b]) => a - b);
  const facts = [
    `Board of ${rows} rows and ${cols} columns`,
    ...counts.map(
      ([mark, { length }]) => `player ${mark} has ${length} ${length === 1 ? 'mark' : 'marks'}`,
    ),
    ...(winning.size > 0 ? [`${winning.size} winning cells`] : []),
  ];
  return picture(100 * cols, 100 * rows, size, given, facts.join(', '), [
    draw(BLOCKED, SQUARE, paint('muted')),
    draw(BLOCKED, HATCH, line('grid', Math.max(2, pixel))),
    gridLines(rows, cols, Math.max(side <= 5 ? 2.5 : 0, Math.min(pixel, 7))),
    stamp(
      winning,
      cols,
      TILE,
      `class="gridrules-win" ${paint('win', 'accent', Math.max(3, 1.2 * pixel))}`,
    ),
    draw(FREE, STAR, paint('accent')),
    discs ? draw(1, circle(35), paint('player-1')) : draw(1, CROSS, line('player-1')),
    discs ? draw(2, circle(27), line('player-2', 16)) : draw(2, circle(24), line('player-2')),
    draw(3, TRIANGLE, line('player-3')),
    draw(4, DIAMOND, line('player-4')),
    ...numbered,
    stamp(
      last < 0 ? [] : [last],
      cols,
      BRACKETS,
      `class="gridrules-last" ${line('text', Math.max(2.5, 1.3 * pixel))}`,
    ),
  ]);
}
