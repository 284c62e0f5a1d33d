// Deals that are even, or that limit some words.
import fc from 'fast-check';
import { bingo75, dealCards, wordBingo } from 'gridrules/bingo';
import { expect, test } from 'vitest';

const wordsFrom = (first, end) => Array.from({ length: end - first }, (_, i) => `w${first + i}`);
const formatOf = (words, cols, rows = 1) =>
  wordBingo(wordsFrom(0, words), { rows, cols, free: [] });
const wordsOn = ({ numbers, format }) => numbers.flat().map((ball) => format.words[ball - 1]);
const limit = (first, end, count) => ({ words: wordsFrom(first, end), count });
const keepsTo = (atMost, hand) =>
  atMost.every(({ words, count }) => hand.filter((word) => words.includes(word)).length <= count);

/** Deals, and checks all that the options promise. An even deal is even after every card. */
function expectFairDeal(format, count, options) {
  const hands = dealCards(format, count, options).map(wordsOn);
  expect(new Set(hands.map(String)).size).toBe(count);
  const uses = new Map(format.words.map((word) => [word, 0]));
  for (const hand of hands) {
    for (const word of hand) uses.set(word, uses.get(word) + 1);
    const spread = options.even ? Math.max(...uses.values()) - Math.min(...uses.values()) : 0;
    const faults = [
      new Set(hand).size < hand.length,
      !keepsTo(options.atMost ?? [], hand),
      spread > 1,
    ];
    expect(faults).toEqual([false, false, false]);
  }
}

/** Every way to put `size` of the words in a row. */
const arrangements = (words, size) =>
  size === 0
    ? [[]]
    : arrangements(words, size - 1).flatMap((row) =>
        words.filter((word) => !row.includes(word)).map((word) => [...row, word]),
      );

test('any list deals evenly', () => {
  const property = fc.property(fc.nat(5), fc.nat(30), fc.nat(), (extra, spare, seed) => {
    const size = 4 + extra;
    expectFairDeal(formatOf(size + spare, size), 20, { seed, even: true });
  });
  fc.assert(property);
});

test('limits that do not overlap allow just the cards that keep to them', () => {
  const counts = fc.tuple(fc.nat(3), fc.nat(3));
  const property = fc.property(fc.nat(3), fc.nat(3), counts, fc.nat(), (a, b, most, seed) => {
    const format = formatOf(6, 3);
    const atMost = [limit(0, a, most[0]), limit(a, a + b, most[1])];
    const possible = arrangements(format.words, 3).filter((hand) => keepsTo(atMost, hand)).length;
    const dealTooMany = () => dealCards(format, possible + 1, { seed, atMost });
    if (possible === 0) {
      expect(dealTooMany).toRefuse('invalid-rules', 'allows it only');
      return;
    }
    expect(dealTooMany).toRefuse('too-large', `the limit is ${possible}.`);
    expectFairDeal(format, possible, { seed, atMost });
  });
  fc.assert(property, { numRuns: 60 });
});

test.each([
  ['overlap', 34, { atMost: [limit(0, 12, 2), limit(2, 14, 2)] }],
  ['leave no slack in an even deal', 30, { even: true, atMost: [limit(0, 10, 8)] }],
  ['overlap in an even deal', 50, { even: true, atMost: [limit(0, 12, 6), limit(6, 20, 7)] }],
  [
    'keep pairs apart in an even deal',
    50,
    { even: true, atMost: Array.from({ length: 25 }, (_, i) => limit(2 * i, 2 * i + 2, 1)) },
  ],
])('limits may %s', (_, words, options) => {
  for (const seed of [1, 2, undefined])
    expectFairDeal(formatOf(words, 6, 4), 60, { seed, ...options });
});

const OPTIONS = [
  { even: true },
  { atMost: [limit(0, 3, 2)] },
  { even: true, atMost: [limit(0, 3, 2)] },
];

test.each(OPTIONS)('with %j, no word favours a square', (options) => {
  const format = formatOf(7, 4);
  const counts = Object.fromEntries(format.words.map((word) => [word, [0, 0, 0, 0]]));
  for (let seed = 0; seed < 300; seed++) {
    for (const card of dealCards(format, 7, { seed, ...options })) {
      for (const [square, word] of wordsOn(card).entries()) counts[word][square]++;
    }
  }
  let chiSquare = 0;
  for (const bySquare of Object.values(counts)) {
    const mean = bySquare.reduce((a, b) => a + b) / bySquare.length;
    for (const count of bySquare) chiSquare += (count - mean) ** 2 / mean;
  }
  // 21 degrees of freedom: a fair deal is above 47 one time in a thousand.
  expect(chiSquare).toBeLessThan(47);
});

test('each choice of options is a sequence of its own, which start goes into', () => {
  const format = formatOf(7, 4);
  const deal = (count, more) => dealCards(format, count, { seed: 1, ...more }).map(wordsOn);
  for (let start = 0; start < 12; start++) {
    for (const options of [{}, ...OPTIONS]) {
      expect(deal(1, { start, ...options })).toEqual([deal(12, options)[start]]);
    }
  }
  expect(deal(5, { even: false, atMost: [] })).toEqual(deal(5));
});

test('a limit finds its words however they are typed, and leaves the free space alone', () => {
  const format = wordBingo(['it’s', 'b', 'c'], { rows: 1, cols: 3 });
  const cards = dealCards(format, 2, { atMost: [{ words: ["IT'S ", 'it’s'], count: 0 }] });
  expect(cards.map(({ numbers }) => String(numbers)).sort()).toEqual(['2,free,3', '3,free,2']);
});

test('the search gives up on limits that overlap and cannot be met', () => {
  const ring = [0, 1, 2, 3, 4].map((i) => ({ words: [`w${i}`, `w${(i + 1) % 5}`], count: 1 }));
  expect(() => dealCards(formatOf(5, 3), 1, { atMost: ring })).toRefuse(
    'too-large',
    'keep to atMost gave up',
  );
});

test.each([
  [{ even: 1 }, 'even must be true or false'],
  [{ atMost: limit(0, 2, 1) }, 'atMost must be a list'],
  [{ atMost: [{ words: 'w1', count: 1 }] }, 'atMost[0].words must be a list'],
  [{ atMost: [{ words: [1], count: 1 }] }, 'Each word of atMost[0] must be some text, not 1.'],
  [{ atMost: [limit(5, 7, 1)] }, 'atMost[0] holds "w6", which is not one of the words.'],
  [{ atMost: [limit(0, 2, -1)] }, 'atMost[0].count must be a whole number from 0'],
  [{ atMost: [{ words: [], max: 1 }] }, '"max" in atMost[0]'],
  [{ atMost: [limit(0, 5, 4), limit(0, 4, 1)] }, 'needs 4 words, but atMost allows it only 3.'],
  [{ even: true, atMost: [limit(0, 3, 1)] }, '2 of the words of atMost[0] on average'],
  [{ atMost: Array(1001) }, 'entries of atMost: 1001', 'too-large'],
])('bad options %# are refused', (options, words, code = 'invalid-rules') => {
  expect(() => dealCards(formatOf(6, 4), 1, options)).toRefuse(code, words);
});

test('cards of numbers take neither option', () => {
  expect(() => dealCards(bingo75(), 1, { even: true })).toRefuse('invalid-rules', 'for word cards');
});
