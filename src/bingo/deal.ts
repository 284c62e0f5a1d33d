// A seed must deal the same cards in every release, so do not change the order in which random
// numbers are drawn.
import { colOf, FREE } from '../board/cells.js';
import { checkKeys, checkInteger } from '../internal/checks.js';
import { checkLimit, MAX_CARDS, MAX_HALL_CELLS } from '../internal/limits.js';
import { listOf, range } from '../internal/lists.js';
import { createRandom, shuffle, type Random, type Seed } from '../internal/random.js';
import { BingoCard } from './card.js';
import { ballsIn, checkFormat, freeIndexesOf, type BingoFormat } from './formats.js';
import { dealStrip } from './strips.js';

/** The options of {@link dealCards}. */
export interface DealOptions {
  /** Fixes the cards. Without it, they come from `crypto.getRandomValues`. */
  seed?: Seed | undefined;
}

/** Cells of a card that draw from one range: a column, or in word bingo the whole card. */
interface Pool {
  readonly balls: number[];
  readonly cells: readonly number[];
}

/** Numbers below this fit in a UTF-16 code unit. `FREE` and `BLANK` wrap round to codes above it. */
const CHAR_CODE_LIMIT = 0xff00;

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
  options: DealOptions = {},
): BingoCard[] {
  const { rows, cols, heading, tickets, balls } = checkFormat(format);
  checkInteger(count, 'count', 0);
  checkHallSize(count, rows * cols);
  const { seed } = checkKeys(options, 'the options', ['seed']);
  const random = createRandom(seed, 'deal');
  const pools = poolsOf(format);
  if (!tickets) checkLimit(count, countPossibleCards(pools), 'different cards for this format');

  const kind = { rows, cols, heading, format };
  const cards: BingoCard[] = [];
  const seen = new Set<string>();
  while (cards.length < count) {
    const batch = tickets ? dealStrip(format, random) : [dealCard(rows * cols, pools, random)];
    const keys = batch.map((cells) => keyOf(cells, balls));
    // A strip is kept whole, so one repeated ticket means that all six are dealt again.
    if (keys.some((key) => seen.has(key))) continue;
    for (const key of keys) seen.add(key);
    for (const cells of batch) cards.push(new BingoCard(kind, cells));
  }
  return cards.slice(0, count);
}

export function checkHallSize(cards: number, cellsEach: number): void {
  checkLimit(cards, MAX_CARDS, 'cards');
  checkLimit(cards * cellsEach, MAX_HALL_CELLS, 'cells on all the cards');
}

/** Text that is equal for equal cards. One character a cell is much quicker to make than digits. */
function keyOf(cells: readonly number[], highestBall: number): string {
  return highestBall < CHAR_CODE_LIMIT ? String.fromCharCode(...cells) : cells.join();
}

function poolsOf(format: BingoFormat): Pool[] {
  const { rows, cols, ranges } = format;
  const free = freeIndexesOf(format);
  const cells = range(rows * cols).filter((cell) => !free.has(cell));
  if (format.words) return [{ balls: ballsIn(ranges[0]), cells }];
  return listOf(cols, (col) => ({
    balls: ballsIn(ranges[col]),
    cells: cells.filter((cell) => colOf(cell, cols) === col),
  }));
}

/** A pool of n balls can fill its cells in n × (n − 1) × … ways, with one factor for each cell. */
function countPossibleCards(pools: readonly Pool[]): number {
  let count = 1;
  for (const { balls, cells } of pools) {
    for (let i = 0; i < cells.length; i++) count *= balls.length - i;
  }
  return count;
}

function dealCard(size: number, pools: readonly Pool[], random: Random): number[] {
  const card = Array<number>(size).fill(FREE);
  for (const { balls, cells } of pools) {
    // A shuffle is as fair from one order as from any other, so the pool is not put back in order.
    shuffle(balls, random, cells.length);
    for (let i = 0; i < cells.length; i++) card[cells[i]] = balls[i];
  }
  return card;
}
