import fc from 'fast-check';
import { anyRow, Board, parseBoard, ticTacToe } from 'gridrules';
import { BingoCard, BingoGame, dealCards, parseCard, wordBingo } from 'gridrules/bingo';
import { boardToSvg, boardToText, cardToSvg, cardToText, cellAt } from 'gridrules/render';
import { expect, test } from 'vitest';
import { played } from '../support/helpers.js';

const game = played(ticTacToe(), '0,0 1,0 0,1 1,1 0,2');

test('a board as text shows the winning cells and the last move', () => {
  expect(
    boardToText(game.board, {
      wins: game.wins,
      lastMove: { row: 1, col: 1 },
      labels: 'cells',
    }).split('\n'),
  ).toEqual(['[X]|[X]|[X]', '---+---+---', ' O |(O)| 6', '---+---+---', ' 7 | 8 | 9']);
  expect(
    boardToText(
      [
        [1, -2],
        [0, -3],
      ],
      { lines: false },
    ).split('\n'),
  ).toEqual(['   0  1', '0  X  *', '1  .  #']);
});

test('parseBoard reads the text of any board back', () => {
  const side = fc.integer({ min: 2, max: 12 });
  fc.assert(
    fc.property(
      side,
      side,
      fc.array(fc.constantFrom(0, 1, 2, -2, -3), { minLength: 7 }),
      fc.boolean(),
      fc.constantFrom('edges', 'none'),
      (rows, cols, marks, lines, labels) => {
        const grid = Array.from({ length: rows }, (_, r) =>
          Array.from({ length: cols }, (_, c) =>
            r + c ? marks[(r * cols + c) % marks.length] : 0,
          ),
        );
        expect(parseBoard(boardToText(grid, { lines, labels })).toArray()).toEqual(grid);
      },
    ),
  );
});

test('a card as text shows the calls, the last one, the win and its letters', () => {
  const card = parseCard('A 🎄\n1 12\nF 30\n4 25');
  const bingo = new BingoGame({ cards: [card], win: anyRow() });
  for (const ball of [1, 30, 25]) bingo.call(ball);
  expect(cardToText(card, { calls: bingo.calls, wins: bingo.check(0).wins }).split('\n')).toEqual([
    '+------+------+',
    '|  [A] | [🎄] |',
    '+------+------+',
    '| ( 1) |  12  |',
    '|[FREE]| [30] |',
    '|   4  | <25> |',
    '+------+------+',
  ]);
  expect(parseCard(cardToText(card)).numbers).toEqual(card.numbers);
});

test('a picture has its size, an accessible name, and a shape for each player', () => {
  const svg = boardToSvg(parseBoard('XO/34/59'), {
    size: 300,
    wins: [{ cells: [{ row: 2, col: 1 }] }],
  });
  expect(svg).toMatch(
    /^<svg [^>]*role="img" aria-label="Board of 3 rows and 2 columns, player 1 has 1 mark.*1 winning cells" width="200" height="300"/,
  );
  const shapes = [...svg.matchAll(/ d="M\d+ \d+([^"]*)"[^>]*player|>([59])</g)].map(
    (match) => match[1] ?? match[2],
  );
  expect(new Set(shapes).size).toBe(6);
  expect(svg).toContain('<path d="M100 200m17');
});

test("users' words stay text", () => {
  const [card] = dealCards(wordBingo(['<b a="1">&', '\u001b[2J\n\ud800'], { rows: 1, cols: 2 }), 1);
  for (const svg of [cardToSvg(card), boardToSvg(game.board, { title: '<b a="1">&\u001b' })]) {
    expect([
      svg.includes('<b'),
      svg.includes('a="1"'),
      svg.includes('\u001b'),
      svg.isWellFormed(),
      svg.includes('&#60;b'),
    ]).toEqual([false, false, false, true, true]);
  }
  expect([cardToText(card).includes('\u001b'), cardToText(card).split('\n').length]).toEqual([
    false,
    3,
  ]);
});

test('cellAt maps every pixel to its cell, and the outside to null', () => {
  const grid = { rows: 3, cols: 7, width: 100, height: 30 };
  expect([
    cellAt(0, 0, grid),
    cellAt(99.99, 29.99, grid),
    cellAt(14.28, 10, grid),
    cellAt(14.29, 9.99, grid),
  ]).toEqual([
    { row: 0, col: 0 },
    { row: 2, col: 6 },
    { row: 1, col: 0 },
    { row: 0, col: 1 },
  ]);
  expect(
    [
      [100, 0],
      [0, 30],
      [-0.1, 0],
      [NaN, 0],
    ].map(([x, y]) => cellAt(x, y, grid)),
  ).toEqual(Array(4).fill(null));
});

test.each([
  [() => boardToSvg(game.board, { size: '9"><script>' }), 'invalid-rules', 'size must be'],
  [() => boardToSvg(game.board, { theme: 'blue' }), 'invalid-rules', '"blue"'],
  [() => boardToSvg(game.board, { win: [] }), 'invalid-rules', '"win"'],
  [() => boardToText(game.board, { wins: [1] }), 'invalid-rules', 'The cells of each win'],
  [
    () => boardToText(new Board({ rows: 1, cols: 1 }), { wins: game.wins }),
    'out-of-bounds',
    'not 1',
  ],
  [() => cardToSvg([[1]]), 'invalid-board', 'A card must be'],
  [() => cardToText(BingoCard.from([[1]]), { calls: ['1'] }), 'invalid-rules', 'Each call'],
  [() => cellAt('1', 1, { rows: 1, cols: 1, width: 1, height: 1 }), 'invalid-rules', '"1"'],
  [() => cellAt(1, 1, { rows: 1, cols: 1, width: 0, height: 1 }), 'invalid-rules', 'width'],
])('%s is refused', (draw, code, words) => {
  expect(draw).toRefuse(code, words);
});
