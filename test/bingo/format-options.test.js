import fc from 'fast-check';
import { anyRow, coverAll } from 'gridrules';
import {
  bingo30,
  bingo75,
  bingo90,
  BingoCard,
  BingoGame,
  dealCards,
  loadBingoGame,
  odds,
  validateCard,
  wordBingo,
} from 'gridrules/bingo';
import { describe, expect, test, vi } from 'vitest';
import { Dealer } from '../../src/bingo/card/deal.js';
import { expectStrip, rangesOfSizes } from '../support/strips.js';

const ANIMALS = ['ant', 'bee', 'cat', 'dog', 'eel', 'fox', 'gnu', 'hen', 'ibis', 'jay'];
const TENS = rangesOfSizes(Array(9).fill(10));
const refusal = (message, code = 'invalid-rules') =>
  expect.objectContaining({ code, message: expect.stringContaining(message) });

describe('label and find', () => {
  test('a label is the number, FREE, or nothing for a blank', () => {
    const card = BingoCard.from([[0, 'free', null, 12]]);
    expect([0, 1, 2, 3].map((col) => card.label({ row: 0, col }))).toEqual(['0', 'FREE', '', '12']);
    expect(() => card.label({ row: 1, col: 0 })).toThrow(refusal('', 'out-of-bounds'));
    expect(card.find('12')).toBeNull();
  });

  test('a word card finds its words, and labels its free space', () => {
    const free = [{ row: 0, col: 0 }];
    const words = ['Polish', 'polish', 'Café', '1', 'absent'];
    const format = wordBingo(words, { rows: 1, cols: 5, free, freeLabel: 'Gift' });
    const card = BingoCard.from([['free', 'polish', 'Polish', 'Café', '1']], { format });
    const labels = [0, 1, 2, 3, 4].map((col) => card.label({ row: 0, col }));
    expect(labels).toEqual(['Gift', 'polish', 'Polish', 'Café', '1']);
    const asked = ['polish', 'Polish', ' CAFÉ ', 'Cafe\u0301', '1', 1, 'absent', 'Gift', ''];
    const found = asked.map((each) => card.find(each)?.col ?? null);
    expect(found).toEqual([1, 2, 3, 3, 4, 2, null, null, null]);
  });
});

describe('wordBingo', () => {
  test.each([
    [{ heading: 'ZOO' }, 3, 3],
    [{ heading: 'ZOO', rows: 2 }, 2, 3],
    [{ heading: '🐜👨‍👩‍👧', cols: 2 }, 2, 2],
  ])('%j has %i rows and %i columns', (options, rows, cols) => {
    const format = wordBingo(ANIMALS, options);
    expect([format.rows, format.cols, format.heading.length]).toEqual([rows, cols, cols]);
  });

  test('a heading and a free label change neither the deal nor the calls', () => {
    const deal = (options) => dealCards(wordBingo(ANIMALS, options), 3, { seed: 1 });
    const cards = deal({ heading: 'ZOO', freeLabel: 'Keeper' });
    expect(JSON.stringify(cards)).toBe(JSON.stringify(deal({ rows: 3 })));
    expect(new BingoGame({ cards, win: anyRow() }).call(3).label).toBe('cat');
  });

  test.each([
    [{ heading: 'ZOO', cols: 2 }, 'one letter for each column, but cols is 2'],
    [{ heading: 'A B' }, 'heading must be letters with no spaces'],
    [{ heading: '' }, 'heading must be some text'],
    [{ rows: 3, freeLabel: ' ' }, 'freeLabel must be some text'],
    [{ rows: 3, freeLabel: 7 }, 'freeLabel must be some text, not 7'],
    [{ rows: 3, freeLabel: 'x'.repeat(100_001) }, 'characters in freeLabel', 'too-large'],
  ])('bad options %#', (options, message, code) => {
    expect(() => wordBingo(ANIMALS, options)).toThrow(refusal(message, code));
  });
});

describe('bingo90 with ranges', () => {
  /** Nine sizes from 6 to 18 that add up to 90. A wish for a full column goes to the next one. */
  const sizes = fc.array(fc.nat(8), { minLength: 36, maxLength: 36 }).map((wishes) => {
    const result = Array(9).fill(6);
    for (let col of wishes) {
      while (result[col] === 18) col = (col + 1) % 9;
      result[col]++;
    }
    return result;
  });

  test('any ranges of 6 to 18 numbers deal whole strips', () => {
    const examples = [[[18, 18, 18, 6, 6, 6, 6, 6, 6], 1]];
    const property = fc.property(sizes, fc.nat(), (each, seed) => {
      const ranges = rangesOfSizes(each);
      expectStrip(dealCards(bingo90({ ranges }), 6, { seed }), ranges);
    });
    fc.assert(property, { examples });
  });

  test('the columns may come in any order', () => {
    const ranges = TENS.toReversed();
    expectStrip(dealCards(bingo90({ ranges }), 6, { seed: 1 }), ranges);
  });

  test('tickets are checked against the ranges, and have the usual odds', () => {
    const ticket = [
      [10, 20, 30, 40, 41, 0, 0, 0, 0],
      [0, 0, 0, 0, 42, 60, 70, 80, 81],
      [0, 0, 0, 0, 43, 0, 0, 0, 90],
    ];
    const outside = (format) => validateCard(ticket, format).filter((f) => f.includes('outside'));
    expect([outside(bingo90({ ranges: TENS })).length, outside(bingo90()).length]).toEqual([0, 7]);
    expect(odds(bingo90({ ranges: TENS }), coverAll()).mean).toBeCloseTo((15 * 91) / 16);
  });

  test("the caller's list is copied, not frozen", () => {
    const ranges = structuredClone(TENS);
    const format = bingo90({ ranges });
    ranges[0][0] = 5;
    expect([format.ranges, format.toJSON().ranges]).toEqual([TENS, TENS]);
  });

  test.each([
    ['1-10', 'ranges must be a list'],
    [TENS.slice(1), 'must be 9, one for each column, not 8'],
    [Array(9), 'ranges[0] must be a pair'],
    [TENS.with(2, [21, 25, 30]), 'ranges[2] must be a pair'],
    [TENS.with(0, [0, 9]), 'ranges[0] must be two whole numbers from 1 to 90'],
    [TENS.with(8, [81, 91]), 'ranges[8] must be two whole numbers from 1 to 90'],
    [TENS.with(1, [20, 11]), 'the lower first'],
    [TENS.with(1, [11, '20']), 'two whole numbers'],
    [TENS.with(1, [10, 20]), 'but 10 is in 1–10 and 10–20'],
    [TENS.with(8, [81, 89]), 'but 90 is in none of them'],
    [rangesOfSizes([5, 15, 10, 10, 10, 10, 10, 10, 10]), 'is 1–5, but must hold 6 to 18'],
    [rangesOfSizes([19, 6, 6, 9, 10, 10, 10, 10, 10]), 'is 1–19, but must hold 6 to 18'],
  ])('%j is refused', (ranges, message) => {
    expect(() => bingo90({ ranges })).toThrow(refusal(message));
  });
});

describe('stored forms', () => {
  test.each([
    [bingo90(), '{"type":"bingo90"}'],
    [bingo90({ ranges: bingo90().ranges }), '{"type":"bingo90"}'],
    [
      wordBingo(['a', 'b'], { rows: 1, cols: 3, heading: undefined, freeLabel: undefined }),
      '{"type":"wordBingo","words":["a","b"],"rows":1,"cols":3,"free":[[0,1]]}',
    ],
  ])('an option that is not used is not stored %#', (format, text) => {
    expect(JSON.stringify(format)).toBe(text);
  });

  test.each([
    bingo90({ ranges: TENS }),
    wordBingo(ANIMALS, { heading: 'ZOO', freeLabel: 'Keeper' }),
    wordBingo(ANIMALS, { rows: 3, freeLabel: 'cat' }),
  ])('a saved game keeps its format %#', (format) => {
    const game = new BingoGame({ cards: dealCards(format, 6, { seed: 1 }), win: anyRow() });
    const { cards } = loadBingoGame(JSON.stringify(game));
    expect({ ...cards[0].format, toJSON: null }).toEqual({ ...format, toJSON: null });
    expect(JSON.stringify(cards)).toBe(JSON.stringify(game.cards));
  });
});

describe('start', () => {
  const FORMATS = [
    () => bingo75(),
    () => bingo75({ free: [] }),
    () => bingo75({ heading: 'AB', rows: 2, ballsPerColumn: 3 }),
    () => bingo30(),
    () => bingo90(),
    () => bingo90({ ranges: TENS }),
    () => wordBingo(ANIMALS, { rows: 3 }),
    () => wordBingo(ANIMALS.toReversed(), { heading: 'ZOO' }),
  ];

  test('any deals, in any order, are slices of their sequences', () => {
    const slices = fc.array(fc.tuple(fc.nat(26), fc.nat(10)), { maxLength: 4 });
    const run = fc.tuple(fc.constantFrom(...FORMATS), fc.constantFrom(1, '1', 2), slices);
    const property = fc.property(fc.array(run, { maxLength: 4 }), (runs) => {
      for (const [makeFormat, seed, wanted] of runs) {
        const all = dealCards(makeFormat(), 36, { seed });
        for (const [start, count] of wanted) {
          const format = makeFormat();
          const cards = dealCards(format, count, { seed, start });
          expect(JSON.stringify(cards)).toBe(JSON.stringify(all.slice(start, start + count)));
          expect(cards.every((card) => card.format === format)).toBe(true);
        }
      }
    });
    fc.assert(property);
  });

  test('cards dealt one at a time are each dealt once', () => {
    const next = vi.spyOn(Dealer.prototype, 'next');
    for (let start = 0; start < 200; start++) dealCards(bingo90(), 1, { seed: 'door', start });
    // The deal at 0 is not kept, so the deal at 1 skips a card.
    expect(next).toHaveBeenCalledTimes(201);
    next.mockRestore();
  });

  test('rooms that take turns each carry on from their own last deal', () => {
    const seeds = ['north', 'south', 'east'];
    const next = vi.spyOn(Dealer.prototype, 'next');
    for (let start = 0; start < 50; start++) {
      for (const seed of seeds) dealCards(bingo75(), 1, { seed, start });
    }
    expect(next).toHaveBeenCalledTimes(51 * seeds.length);
    next.mockRestore();
  });

  test.each([
    ['many other seeds', bingo30(), 1000],
    ['other seeds with many balls', bingo75({ ballsPerColumn: 200_000 }), 11],
  ])('a seed is forgotten after %s', (_, format, others) => {
    dealCards(bingo30(), 1, { seed: 'old', start: 5 });
    for (let seed = 0; seed < others; seed++) dealCards(format, 1, { seed, start: 1 });
    const next = vi.spyOn(Dealer.prototype, 'next');
    dealCards(bingo30(), 1, { seed: 'old', start: 6 });
    expect(next).toHaveBeenCalledTimes(7);
    next.mockRestore();
  });

  test('gives the same card for a seed, and works with no seed', () => {
    const [card] = dealCards(bingo30(), 1, { seed: 'friday', start: 7 });
    expect(card.numbers.join('/')).toBe('1,16,26/2,15,25/8,20,24');
    expect(dealCards(bingo30(), 2, { start: 999_998 })).toHaveLength(2);
  });

  test.each([
    [bingo75(), -1, 'start must be a whole number from 0', 'invalid-rules'],
    [bingo75(), '3', 'start must be a whole number from 0', 'invalid-rules'],
    [bingo75(), 1_000_000, 'Too many cards: 1000001', 'too-large'],
    [FORMATS[2](), 36, 'different cards for this format: 37', 'too-large'],
  ])('a bad start %#', (format, start, message, code) => {
    expect(() => dealCards(format, 1, { seed: 1, start })).toThrow(refusal(message, code));
  });
});
