// Seeded deals are frozen by tests: keep the order in which numbers are drawn.
import { FREE } from '../board/cells.js';
import { checkKeys, checkInteger } from '../internal/checks.js';
import { checkLimit, MAX_CARDS, MAX_HALL_CELLS } from '../internal/limits.js';
import { range } from '../internal/lists.js';
import { createRandom, shuffle, type Random, type Seed } from '../internal/random.js';
import { BingoCard } from './card.js';
import { checkFormat, type BingoFormat } from './formats.js';
import { dealStrip } from './strips.js';

/** Cells of a card that draw from one range: a column, or in word bingo the whole card. */
interface Pool {
  readonly balls: number[];
  readonly places: readonly number[];
}

/**
 * Deals cards that all differ. With a seed, card i is the same whatever `count` is, on every
 * platform and in every release. 90-ball tickets come in strips: 0 to 5, 6 to 11, and so on.
 *
 * @example
 * const [card] = dealCards(bingo75(), 1, { seed: 'friday' });
 * @throws `invalid-rules`; `too-large` past 1,000,000 cards, or more than the format has
 */
export function dealCards(
  format: BingoFormat,
  count: number,
  options: { seed?: Seed } = {},
): BingoCard[] {
  const { rows, cols, heading, tickets, balls } = checkFormat(format);
  checkHallSize(checkInteger(count, 'count', 0), rows * cols);
  const random = createRandom(checkKeys(options, 'the options', ['seed']).seed, 'deal');
  const pools = poolsOf(format);
  if (!tickets) checkLimit(count, countCards(pools), 'different cards for this format');

  const kind = { rows, cols, heading, format };
  const cards: BingoCard[] = [];
  const seen = new Set<string>();
  while (cards.length < count) {
    const batch = tickets ? dealStrip(format, random) : [dealCard(rows * cols, pools, random)];
    const keys = batch.map((cells) =>
      balls < 0xff00 ? String.fromCharCode(...cells) : cells.join(),
    );
    if (keys.some((key) => seen.has(key))) continue;
    for (const key of keys) seen.add(key);
    // A copy has no spare capacity, which adds up over a hall.
    for (const cells of batch) cards.push(new BingoCard(kind, cells.slice()));
  }
  return cards.slice(0, count);
}

export function checkHallSize(cards: number, cellsEach: number): void {
  checkLimit(cards, MAX_CARDS, 'cards');
  checkLimit(cards * cellsEach, MAX_HALL_CELLS, 'cells on all the cards');
}

function poolsOf({ rows, cols, ranges, free, words }: BingoFormat): Pool[] {
  const taken = new Set(free.map(({ row, col }) => row * cols + col));
  const places = range(rows * cols).filter((index) => !taken.has(index));
  return ranges.slice(0, words ? 1 : cols).map(([low, high], col) => ({
    balls: range(high - low + 1, low),
    places: words ? places : places.filter((index) => index % cols === col),
  }));
}

function countCards(pools: readonly Pool[]): number {
  let count = 1;
  for (const { balls, places } of pools) for (const i of places.keys()) count *= balls.length - i;
  return count;
}

function dealCard(size: number, pools: readonly Pool[], random: Random): number[] {
  const cells = [];
  for (let i = 0; i < size; i++) cells.push(FREE);
  for (const { balls, places } of pools) {
    // A shuffle is as fair from one order as from any other, so the pool is not put back in order.
    shuffle(balls, random, places.length);
    for (let i = 0; i < places.length; i++) cells[places[i]] = balls[i];
  }
  return cells;
}
