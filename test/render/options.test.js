import fc from 'fast-check';
import { Board, gomoku, parseBoard, parseMoves } from 'gridrules';
import { dealCards, wordBingo } from 'gridrules/bingo';
import { boardToSvg, boardToText, cardToSvg, cellAt } from 'gridrules/render';
import { expect, test } from 'vitest';

const linesOf = (board, options) => boardToText(board, options).split('\n');
const textsOf = (svg) =>
  Array.from(
    svg.matchAll(/<text x="(.+?)" y="(.+?)" font-size="(.+?)".*?>(.*?)<\/text>/g),
    ([, x, y, fontSize, text]) => ({
      x: Number(x),
      y: Number(y),
      fontSize: Number(fontSize),
      text,
    }),
  );
const viewBoxOf = (svg) => {
  const [, width, height] = /viewBox="0 0 (\d+) (\d+)"/.exec(svg).map(Number);
  return { width, height };
};
const wordCard = (word) => dealCards(wordBingo([word], { rows: 1, cols: 1, free: [] }), 1)[0];

test('symbols line up by their width in a terminal, and other players keep theirs', () => {
  const options = { symbols: ['🔴', 'Y'], lastMove: { row: 0, col: 0 } };
  expect(linesOf(parseBoard('XO/.3'), options)).toEqual([
    '    0    1',
    '0 (🔴)|  Y',
    '  ----+----',
    '1   . |  3',
  ]);
});

test('a win comes before the last move, and the last move before a highlight', () => {
  const cells = [0, 1, 2].map((col) => ({ row: 0, col }));
  const options = { wins: [{ cells: [cells[0]] }], lastMove: cells[1], highlight: cells };
  expect(boardToText([[1, 2, 0, 0]], { ...options, labels: 'none' })).toBe('[X]|(O)|<.>| .');
  expect(boardToSvg([[1, 2, 0, 0]], options)).toContain('3 highlighted cells');
});

test.each([
  ['🔴', '🟡'],
  ['⚫', '⚪'],
  ['⬛', '⬜'],
  ['⭕', '❌'],
  ['❤️', '👍🏽'],
  ['👨‍👩‍👧', '🇫🇷'],
])('parseBoard reads back a grid of %s and %s', (...symbols) => {
  const side = fc.integer({ min: 2, max: 8 });
  const sized = (item, length) => fc.array(item, { minLength: length, maxLength: length });
  const grids = fc.tuple(side, side).chain(([rows, cols]) => sized(sized(fc.nat(2), cols), rows));
  const styles = fc.constantFrom({ coordinates: true }, {});
  fc.assert(
    fc.property(grids, styles, (grid, style) => {
      const text = boardToText(grid, { symbols, ...style });
      expect(parseBoard(text, { marks: symbols }).toArray()).toEqual(grid);
    }),
    { numRuns: 40 },
  );
});

test('symbols are escaped in SVG, and cannot break a row of text', () => {
  const symbols = ['<b>&', 'a\n\u001b'];
  expect(textsOf(boardToSvg([[1, 2, 3]], { symbols })).map(({ text }) => text)).toEqual([
    '&#60;b&#62;&#38;',
    'a \ufffd',
  ]);
  expect(boardToText([[2]], { symbols, labels: 'none' })).toBe('  a \ufffd');
});

test('coordinates in text have a1 at the bottom left', () => {
  expect(linesOf(parseBoard('.O/X.'), { coordinates: true, lines: false })).toEqual([
    '   a  b',
    '2  .  O',
    '1  X  .',
  ]);
});

test.each([
  ['a', 1],
  ['i', 9],
  ['z', 28],
  ['ab', 10],
])('the move %s%i is drawn in line with its labels', (letters, number) => {
  const { board } = parseMoves(`${letters}${number}`, gomoku({ size: 28 }));
  const texts = textsOf(boardToSvg(board, { coordinates: true, stones: true, symbols: ['@'] }));
  const find = (wanted) => texts.find(({ text }) => text === wanted);
  expect(find(letters).x).toBe(find('@').x);
  expect(Math.abs(find(String(number)).y - find('@').y)).toBeLessThan(15);
});

test('a cube as text has a grid for each layer', () => {
  const board = parseBoard('X.../..O.');
  expect(linesOf(board, { layers: true, lines: false, symbols: ['猫'] })).toEqual([
    'Top         Bottom',
    '    0   1       0   1',
    '0  猫   .   0   .   .',
    '1   .   .   1   O   .',
  ]);
});

test('text and SVG give the layers the same names', () => {
  const board = new Board({ rows: 4, cols: 16 });
  const names = ['Top', 'Layer 2', 'Layer 3', 'Bottom'];
  expect(textsOf(boardToSvg(board, { layers: true })).map(({ text }) => text)).toEqual(names);
  expect(boardToText(board, { layers: true }).match(/[a-z]+( \d)?/gi)).toEqual(names);
});

test('boxes in text have lines that are one step heavier than those between cells', () => {
  const board = parseBoard('X.../..O.');
  const boxes = { rows: 1, cols: 2 };
  expect(linesOf(board, { boxes, lines: false })).toEqual([
    '   0  1   2  3',
    '0  X  . | .  .',
    '  ------+------',
    '1  .  . | O  .',
  ]);
  expect(linesOf(board, { boxes })).toEqual([
    '   0   1    2   3',
    '0  X | . || . | .',
    '  ===+===++===+===',
    '1  . | . || O | .',
  ]);
});

test.each([{}, { stones: true }])('boxes in SVG have heavier lines, with %o', (style) => {
  const board = new Board({ rows: 4, cols: 9 });
  const svg = boardToSvg(board, { ...style, boxes: { rows: 2, cols: 3 }, size: 900 });
  const pathOf = (name) => new RegExp(`"gridrules-${name}" d="(.+?)".*width="(.+?)"`).exec(svg);
  expect(pathOf('boxes')[1]).toBe('M0 200h900M300 0v400M600 0v400M3 3h894v394h-894z');
  expect(Number(pathOf('boxes')[2])).toBeGreaterThan(2 * pathOf('grid')[2]);
});

test.each([boardToSvg, boardToText])('%o takes a number for square boxes', (draw) => {
  const board = new Board({ rows: 4, cols: 6 });
  expect(draw(board, { boxes: 2 })).toBe(draw(board, { boxes: { rows: 2, cols: 2 } }));
});

test.each([boardToSvg, boardToText])('%o marks nothing for a move that has no cell', (draw) => {
  for (const lastMove of [{ pop: 0 }, { choose: 'black' }, { from: 0, to: 1, player: 2 }]) {
    expect(draw([[1, 2]], { lastMove })).toBe(draw([[1, 2]]));
  }
  for (const lastMove of [
    { x: 0, y: 0 },
    { row: 0, player: 1 },
  ]) {
    expect(() => draw([[1, 2]], { lastMove })).toRefuse('out-of-bounds', 'undefined');
  }
});

test.each([
  [
    { rows: 9, cols: 9 },
    { coordinates: true, boxes: 3 },
  ],
  [{ rows: 3, cols: 7 }, { coordinates: true }],
  [{ rows: 15, cols: 15 }, { coordinates: true }],
  ...[1, 2, 3, 4, 5].map((size) => [{ rows: size, cols: size * size }, { layers: true }]),
])('cellAt finds each cell of %o where %o draws it', (size, layout) => {
  const grid = Array.from({ length: size.rows }, () => Array(size.cols).fill(1));
  const svg = boardToSvg(grid, { ...layout, symbols: ['@'] });
  const { width, height } = viewBoxOf(svg);
  const drawn = { ...size, ...layout, width: width / 2, height: height / 4 };
  const marks = textsOf(svg).filter(({ text }) => text === '@');
  expect(marks.map(({ x, y }) => cellAt(x / 2, y / 4, drawn))).toEqual(
    grid.flatMap((cells, row) => cells.map((_, col) => ({ row, col }))),
  );
  expect([cellAt(1, 1, drawn), cellAt(drawn.width - 1, drawn.height - 1, drawn)]).toEqual([
    null,
    null,
  ]);
});

test('there is no cell between two layers', () => {
  const drawn = { rows: 4, cols: 16, layers: true, width: 100, height: 100 };
  expect([cellAt(50, 25, drawn), cellAt(25, 52, drawn)]).toEqual([null, null]);
});

const PHRASES = [
  ['我们今天下午开会讨论一下', ['我们今天', '下午开会', '讨论一下']],
  ['你好你好，「世界」', ['你好你', '好，「世', '界」']],
  ['오늘 회의를 시작', ['오늘', '회의를', '시작']],
  ['👍🏽👍🏽👍🏽👍🏽👍🏽', ['👍🏽👍🏽👍🏽', '👍🏽👍🏽']],
  ['state-of-the-art', ['state-', 'of-the-', 'art']],
  ['you are on mute', ['you', 'are on', 'mute']],
  ['photosynthesis', ['photosynthesis']],
  ['Donaudampfschifffahrt', ['Donau-', 'dampf-', 'schiff-', 'fahrt']],
  ['internationalization', ['interna-', 'tionali-', 'zation']],
  ['Ur\u00adinstinkts\u00adtheorie', ['Ur-', 'instinkts-', 'theorie']],
  ['tea\u00adpot', ['teapot']],
  ['1,000,000,000,000,000', ['1,000,', '000,', '000,', '000,000']],
  ['-1/2345', ['-1/2345']],
];

test.each(PHRASES)('%s is wrapped on a card', (phrase, lines) => {
  expect(textsOf(cardToSvg(wordCard(phrase))).map(({ text }) => text)).toEqual(lines);
});

test('wide letters get a smaller font, and a long phrase as large a one as fits', () => {
  const sizeOf = (phrase) => textsOf(cardToSvg(wordCard(phrase)))[0].fontSize;
  // In DejaVu Sans Bold, HOMEWORK is 6.86 font sizes wide. The mark on a called word is 84 wide.
  expect(6.86 * sizeOf('HOMEWORK')).toBeLessThan(84);
  expect(sizeOf('illicitly')).toBeGreaterThan(1.5 * sizeOf('HOMEWORK'));
  expect(
    sizeOf('Can everybody see my screen, or is it still frozen on the slides?'),
  ).toBeGreaterThan(9.5);
});

test('an option that is undefined is not given', () => {
  const none = (keys) => Object.fromEntries(keys.split(' ').map((key) => [key, undefined]));
  const shared = 'wins lastMove highlight symbols coordinates layers boxes';
  const board = [[1, 2]];
  expect(boardToSvg(board, none(`${shared} size title theme discs stones`))).toBe(
    boardToSvg(board),
  );
  expect(boardToText(board, none(`${shared} lines labels`))).toBe(boardToText(board));
});

const square = new Board({ rows: 1, cols: 1 });

test.each([
  [boardToSvg, { symbols: 'XO' }, 'symbols must be a list'],
  [boardToSvg, { symbols: ['X', ''] }, 'Each of symbols'],
  [boardToText, { symbols: [...'abcdefghij'] }, 'at most 9, not 10'],
  [boardToText, { highlight: { row: 0, col: 0 } }, 'highlight must be a list'],
  [boardToSvg, { highlight: [{ cell: { row: 0, col: 0 }, playable: true }] }, '.cell'],
  [boardToSvg, { boxes: true }, 'boxes must be the size of each sub-board'],
  [boardToSvg, { boxes: 0 }, 'boxes must be a whole number'],
  [boardToText, { boxes: { rows: 1 } }, 'boxes.cols must be'],
  [boardToText, { boxes: { rows: 1, columns: 1 } }, 'Unknown key "columns"'],
  [boardToText, { boxes: { rows: 1, cols: 2 } }, 'boxes of 1×2 do not divide a board of 1×1'],
  [boardToSvg, { boxes: 1, layers: true }, 'boxes cannot be used with layers'],
  [boardToSvg, { layers: 4 }, 'layers must be true or false'],
  [boardToSvg, { layers: true, coordinates: true }, 'cannot be used with layers'],
  [boardToSvg, { discs: true, stones: true }, 'cannot be used with stones'],
])('%o refuses %j', (draw, options, words) => {
  expect(() => draw(square, options)).toRefuse('invalid-rules', words);
});

test('options that do not fit the board are refused', () => {
  expect(() => boardToText([[0, 0]], { layers: true })).toRefuse('invalid-rules', 'not 1×2');
  expect(() => boardToSvg(square, { highlight: [{ row: 0, col: 1 }] })).toRefuse(
    'out-of-bounds',
    'not 1',
  );
});
