// Fairness and odds, which take thousands of cards or games to show.
import { anyLine, anyRow } from 'gridrules';
import {
  bingo30,
  bingo75,
  bingo90,
  BingoCard,
  BingoGame,
  dealCards,
  odds,
  simulate,
  validateCard,
} from 'gridrules/bingo';
import { expect, test } from 'vitest';

const numbersOf = (card) => card.numbers.flat().filter((entry) => typeof entry === 'number');
const callAll = (game) =>
  Array.from({ length: game.snapshot().remaining }, () => game.call().number);
/** Pearson's statistic for counts that should be equal. */
const chiSquare = (counts) => {
  const expected = counts.reduce((a, b) => a + b) / counts.length;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
};

test('each number is as likely in each cell, in one deal and on the first card of many', () => {
  const many = dealCards(bingo30(), 6000, { seed: 1 });
  const firsts = many.map((_, seed) => dealCards(bingo30(), 1, { seed })[0]);
  for (const cards of [many, firsts]) {
    const counts = Array(90).fill(0);
    for (const card of cards)
      card.numbers.forEach((line, row) =>
        line.forEach((number) => counts[30 * row + number - 1]++),
      );
    // 81 degrees of freedom: a fair deal is above 126 one time in a thousand.
    expect(chiSquare(counts)).toBeLessThan(126);
  }
});

test('a strip holds 1 to 90 once each, and favours no ticket or row', () => {
  const tickets = dealCards(bingo90(), 6 * 900, { seed: 1 });
  const places = Array(18 * 9).fill(0);
  for (let first = 0; first < tickets.length; first += 6) {
    const strip = tickets.slice(first, first + 6);
    expect(
      strip
        .flatMap(numbersOf)
        .sort((a, b) => a - b)
        .join(),
    ).toBe(Array.from({ length: 90 }, (_, i) => i + 1).join());
    strip
      .flatMap((ticket) => ticket.numbers)
      .forEach((line, row) => line.forEach((entry, col) => entry && places[18 * col + row]++));
  }
  expect(tickets.flatMap((ticket) => validateCard(ticket.numbers, bingo90()))).toEqual([]);
  for (let col = 0; col < 9; col++)
    expect(chiSquare(places.slice(18 * col, 18 * col + 18))).toBeLessThan(41);
});

test('all 70,000 cards of a format with more balls than 16 bits hold can be dealt', () => {
  const format = bingo75({ heading: 'A', ballsPerColumn: 70_000 });
  expect(new Set(dealCards(format, 70_000, { seed: 1 }).flatMap(numbersOf)).size).toBe(70_000);
  expect(() => dealCards(format, 70_001)).toRefuse('too-large', 'the limit is 70000');
});

test.each(['seeded', 'unseeded'])('three %s balls come in each order one time in six', (kind) => {
  const cards = [BingoCard.from([[1, 2, 3]])];
  const counts = {};
  for (let seed = 0; seed < 6000; seed++) {
    const order = callAll(
      new BingoGame({ cards, win: anyRow(), seed: kind === 'seeded' ? seed : undefined }),
    ).join('');
    counts[order] = (counts[order] ?? 0) + 1;
  }
  expect(Object.keys(counts)).toHaveLength(6);
  // Swapping with any index scores about 74 here; a fair draw passes 45 once in 70 million runs.
  expect(
    Object.values(counts).reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0),
  ).toBeLessThan(45);
});

test('50 cards have a line by call 20 about 0.66 of the time, not 0.686', () => {
  const { byCall } = simulate({
    cards: dealCards(bingo75(), 50, { seed: 1 }),
    win: anyLine(),
    games: 20_000,
    seed: 1,
  });
  expect(1 - (1 - odds(bingo75(), anyLine()).byCall[20]) ** 50).toBeCloseTo(0.686, 3);
  expect(Math.abs(byCall[20] - 0.664)).toBeLessThan(0.014);
  expect([byCall.length, byCall[3], byCall[75]]).toEqual([76, 0, 1]);
});
