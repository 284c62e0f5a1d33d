// Halls whose cards differ in their numbers' range or in their free cells.
import { anyLine, anyRow, atLeast, defineStrategy, hardWay } from 'gridrules';
import {
  bingo30,
  bingo75,
  BingoCard,
  BingoGame,
  dealCards,
  loadBingoGame,
  odds,
  simulate,
  validateCard,
  wordBingo,
} from 'gridrules/bingo';
import { expect, test } from 'vitest';
import { cardsOf } from './cards.js';
import { cells, picture } from '../support/helpers.js';

const HUGE = 2 ** 40;

test('a huge number marks its own cell alone, and one that is not in play marks none', () => {
  const cards = cardsOf(
    [
      [HUGE, 7],
      [9, 'F'],
    ],
    [
      [HUGE + 1, HUGE],
      [7, 0],
    ],
  );
  const game = new BingoGame({ cards, win: anyRow(), balls: [0, 7, HUGE] });
  const after = (ball) => [
    game.call(ball).bingos.map(({ card }) => card),
    picture(game.board(0)),
    picture(game.board(1)),
  ];
  expect([7, 0, HUGE].map(after)).toEqual([
    [[], '.X/.*', '../X.'],
    [[1], '.X/.*', '../XX'],
    [[0], 'XX/.*', '.X/XX'],
  ]);
});

test('on cards of more than 32 cells, a free cell near the end counts for its own card only', () => {
  const cards = [cells('5,5'), []].flatMap((free) =>
    dealCards(bingo75({ heading: 'ABCDEF', free }), 1, { seed: 1 }),
  );
  const game = new BingoGame({ cards, win: anyRow() });
  for (const ball of cards[0].numbers[5].slice(0, 5)) game.call(ball);
  expect(game.winners()).toEqual([{ card: 0, prize: 0, call: 5 }]);
  const hard = new BingoGame({ cards, win: hardWay(anyRow()) });
  for (const ball of cards[1].numbers[5]) hard.call(ball);
  expect(hard.winners()).toEqual([{ card: 1, prize: 0, call: 6 }]);
});

test('a saved prize that differs from card to card still needs all its patterns', () => {
  const corner = defineStrategy({
    name: 'a number',
    patterns: ({ free }) => [0, 1, 2].filter((col) => col !== free[0].col).map((col) => [[0, col]]),
  });
  const cards = cardsOf([['F', 1, 2]], [[1, 'F', 3]]);
  const game = loadBingoGame(new BingoGame({ cards, win: atLeast(2, corner) }).toJSON());
  expect([1, 3].map((ball) => game.call(ball).bingos)).toEqual([
    [],
    [{ card: 1, prize: 0, call: 2 }],
  ]);
});

test('a column with a free cell needs one ball fewer', () => {
  expect(bingo75({ heading: 'AB', ballsPerColumn: 1, free: cells('0,0 1,1') }).balls).toBe(2);
  expect(() => bingo75({ heading: 'AB', ballsPerColumn: 1, free: cells('0,0') })).toRefuse(
    'invalid-rules',
    'at least 2',
  );
});

test('entries are read however they are spelt, and nothing else is', () => {
  expect(BingoCard.from([['freespace', '7.00', 1]]).numbers).toEqual([['free', 7, 1]]);
  const format = wordBingo(['a', ' A', 'B '], { rows: 1, cols: 3, free: [] });
  expect(BingoCard.from([['A', 'b', 'a']], { format }).numbers).toEqual([[2, 3, 1]]);
  for (const entry of ['1e1', '0x10', '+1'])
    expect(() => BingoCard.from([[entry]])).toRefuse('invalid-board', 'not a whole number');
  for (const entry of ['carefree', 'freezer'])
    expect(
      validateCard([[1, entry]], bingo75({ heading: 'AB', rows: 1, free: cells('0,1') })),
    ).toHaveLength(1);
  expect(() => BingoCard.from([[1, 1, 1, 1]])).toRefuse(
    'invalid-board',
    /\. Row 0, column 3 [^.]*\.$/,
  );
});

test.each([
  [{ cards: 5 }, 'cards must be a list'],
  [{ cards: [{ numbers: 5 }] }, 'numbers must be a list'],
  [{ cards: [{ heading: 'AB' }] }, 'heading must be a list'],
  [{ cards: [{ heading: [1] }] }, 'A letter must be'],
  [{ order: 5 }, 'order must be a list'],
  [{ prizes: [{ type: 'byLayout' }] }, ' of must be a list'],
  [{ prizes: [{ type: 'byLayout', n: 1 }] }, '"n" in byLayout'],
  [{ prizes: [{ type: 'byLayout', of: [{ n: 1 }] }] }, '"n" in byLayout'],
])('a saved hall with %j is refused', (change, words) => {
  const saved = new BingoGame({ cards: cardsOf([[1, 2]]), win: anyRow() }).toJSON();
  expect(() => loadBingoGame({ ...saved, ...change })).toRefuse('invalid-data', words);
});

test('odds and simulate name the argument that is wrong', () => {
  const options = { cards: dealCards(bingo30(), 1), win: anyLine(), games: 1 };
  expect(() => odds(bingo30())).toRefuse('invalid-rules', 'strategy must be');
  expect(() => simulate({ ...options, win: 1 })).toRefuse('invalid-rules', 'win must be');
  expect(() => simulate({ ...options, n: 1 })).toRefuse('invalid-rules', '"n" in the options');
});

test('the standard error of two games is half the gap between them', () => {
  const cards = dealCards(bingo75(), 1, { seed: 1 });
  const { byCall, standardError } = simulate({ cards, win: anyLine(), games: 2, seed: 1 });
  expect(standardError).toBeCloseTo((byCall.indexOf(1) - byCall.indexOf(0.5)) / 2, 9);
});
