// A seed must deal the same cards in every release, so do not change the order in which random
// numbers are drawn.
import { colOf } from '../board/cells.js';
import { FREE } from '../board/marks.js';
import { listOf, range } from '../internal/lists.js';
import { createRandom, shuffle, type Random, type Seed } from '../internal/random.js';
import { ballsIn, freeIndexesOf, type BingoFormat } from './card/formats.js';
import { dealStrip } from './strips.js';

/** Cells of a card that draw from one range: a column, or in word bingo the whole card. */
interface Pool {
  readonly balls: number[];
  readonly cells: readonly number[];
}

/** Numbers below this fit in a UTF-16 code unit. `FREE` and `BLANK` wrap round to codes above it. */
const CHAR_CODE_LIMIT = 0xff00;

/** Deals the cells of one card after another, and never the same card twice. */
export class Dealer {
  /** How many cards it has dealt. */
  position = 0;
  /** How many different cards there are. To ask for more would never end. */
  readonly possibleCards: number;
  private readonly format: BingoFormat;
  private readonly random: Random;
  private readonly pools: readonly Pool[];
  private readonly seen = new Set<string>();
  /** The latest strip of tickets, or the latest card alone. */
  private batch: number[][] = [];
  private usedOfBatch = 0;

  constructor(format: BingoFormat, seed: Seed | undefined) {
    this.format = format;
    this.random = createRandom(seed, 'deal');
    this.pools = poolsOf(format);
    // Whatever their ranges, there are far more tickets than one deal may have.
    this.possibleCards = format.tickets ? Infinity : countPossibleCards(this.pools);
  }

  /** A measure of its memory: its balls, and the cells of every card that it has dealt. */
  get numbersHeld(): number {
    const { balls, rows, cols } = this.format;
    return balls + this.position * rows * cols;
  }

  next(): number[] {
    if (this.usedOfBatch === this.batch.length) {
      this.batch = this.dealNewBatch();
      this.usedOfBatch = 0;
    }
    this.position++;
    return this.batch[this.usedOfBatch++];
  }

  private dealNewBatch(): number[][] {
    const { format, pools, random, seen } = this;
    const { rows, cols, tickets, balls } = format;
    for (;;) {
      const batch = tickets ? dealStrip(format, random) : [dealCard(rows * cols, pools, random)];
      const keys = batch.map((cells) => keyOf(cells, balls));
      // A strip is kept whole, so one repeated ticket means that all six are dealt again.
      if (keys.some((key) => seen.has(key))) continue;
      for (const key of keys) seen.add(key);
      return batch;
    }
  }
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

// Card n of a seed depends on all the cards before it. Dealing to players one at a time would take
// quadratic time if each deal began again at card 0, so the dealers of recent deals are kept.

/** A server needs a dealer for each of its rooms. */
const MAX_DEALERS = 1_000;
/** The most numbers that the idle dealers may hold between them: about 400,000 usual cards. */
const MAX_NUMBERS_HELD = 10_000_000;

/** The dealer of each sequence of cards, with the least recently used first. */
const dealers = new Map<string, Dealer>();

/** A dealer for a seed that has not passed card `start`, and is as near to it as can be found. */
export function resumeDealer(format: BingoFormat, seed: Seed, start: number): Dealer {
  const { rows, ranges, free, tickets, words } = format;
  // Formats are compared by value, and only in what affects the numbers.
  const sequence = JSON.stringify([String(seed), rows, ranges, free, tickets, words?.length]);
  const kept = dealers.get(sequence);
  const dealer = kept && kept.position <= start ? kept : new Dealer(format, seed);
  // A map keeps the order of its entries, so deleting and setting one moves it to the end.
  dealers.delete(sequence);
  dropOldest();
  dealers.set(sequence, dealer);
  return dealer;
}

/** Makes room for one more dealer. */
function dropOldest(): void {
  let numbersHeld = 0;
  for (const dealer of dealers.values()) numbersHeld += dealer.numbersHeld;
  for (const [sequence, dealer] of dealers) {
    if (dealers.size < MAX_DEALERS && numbersHeld <= MAX_NUMBERS_HELD) return;
    dealers.delete(sequence);
    numbersHeld -= dealer.numbersHeld;
  }
}
