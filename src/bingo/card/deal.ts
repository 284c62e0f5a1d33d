import { colOf } from '../../board/cells.js';
import { FREE } from '../../board/marks.js';
import { checkInteger, checkKeys, checkLimit } from '../../internal/checks.js';
import { listOf } from '../../internal/lists.js';
import { checkSeed, createRandom, shuffle, type Random, type Seed } from '../../internal/random.js';
import { BingoCard } from './card.js';
import { ballsIn, checkFormat, numberCellsOf, type BingoFormat } from './formats.js';
import { dealStrip } from './tickets.js';
import { countWordCards, readWordRules, WordDealer, type WordRules } from './word-deal.js';

/** Limit: bingo cards in one deal or game. */
export const MAX_CARDS = 1_000_000;
/** Limit: cells on all the cards of one deal or game. */
const MAX_HALL_CELLS = 50_000_000;

/** The options of {@link dealCards}. */
export interface DealOptions {
  /** Fixes the cards. Without it, they come from `crypto.getRandomValues`. */
  seed?: Seed | undefined;
  /**
   * The index of the first card in the seed's sequence. 0 by default. A deal that carries on from the
   * last one with its seed is quick, for up to 1,000 seeds at a time. Any other has to work through the
   * cards before `start`. Without a seed, it does not affect the cards.
   */
  start?: number | undefined;
  /** For word cards: over the deal, no word is on more than one card more than another. */
  even?: boolean | undefined;
  /** For word cards: no card holds more than `count` of those `words`. */
  atMost?: readonly { readonly words: readonly string[]; readonly count: number }[] | undefined;
}

/**
 * Deals cards that all differ. With a seed, card i is the same whatever `count` and `start` are, on
 * every platform and in every release. 90-ball tickets come in strips: 0 to 5, 6 to 11, and so on.
 *
 * @example
 * const [card] = dealCards(bingo75(), 1, { seed: 'friday' });
 * @throws `invalid-rules`; `too-large` if `start + count` is past 1,000,000, or more than the format has,
 * or if the search for cards that keep to `even` and `atMost` gives up
 */
export function dealCards(
  format: BingoFormat,
  count: number,
  options: DealOptions = {},
): BingoCard[] {
  const { rows, cols, heading } = checkFormat(format);
  checkInteger(count, 'count', 0);
  const given = checkKeys(options, 'the options', ['seed', 'start', 'even', 'atMost']);
  const start = checkInteger(given.start ?? 0, 'start', 0);
  checkHallSize(start + count, rows * cols);
  const seed = checkSeed(given.seed);
  const rules = readWordRules(format, given);

  // With no seed there is no sequence, and so nothing to skip.
  const skips = seed !== undefined && start > 0;
  const dealer = skips ? resumeDealer(format, seed, rules, start) : new Dealer(format, seed, rules);
  checkLimit(
    start + count,
    dealer.possibleCards,
    `different cards for this format${rules?.limits.length ? ' and atMost' : ''}`,
  );
  while (skips && dealer.position < start) dealer.next();

  const kind = { rows, cols, heading, format };
  return listOf(count, () => new BingoCard(kind, dealer.next()));
}

export function checkHallSize(cards: number, cellsEach: number): void {
  checkLimit(cards, MAX_CARDS, 'cards');
  checkLimit(cards * cellsEach, MAX_HALL_CELLS, 'cells on all the cards');
}

const SAMPLE_TICKETS = 6;

/** Cards that stand for a format: one, or a strip of tickets, as those differ in their blanks. */
export function sampleCards(format: BingoFormat): BingoCard[] {
  return dealCards(format, format.tickets ? SAMPLE_TICKETS : 1, { seed: 0 });
}

// A seed must deal the same cards in every release, so do not change the order in which random
// numbers are drawn.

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
  private readonly wordDealer: WordDealer | undefined;
  private readonly seen = new Set<string>();
  /** The latest cards that were made together, such as a strip of tickets. */
  private batch: number[][] = [];
  private usedOfBatch = 0;

  constructor(format: BingoFormat, seed: Seed | undefined, rules?: WordRules) {
    this.format = format;
    this.random = createRandom(seed, 'deal');
    this.pools = poolsOf(format);
    this.wordDealer = rules && new WordDealer(format, rules, this.random);
    // Whatever their ranges, there are far more tickets than one deal may have.
    if (format.tickets) this.possibleCards = Infinity;
    else if (rules?.limits.length) this.possibleCards = countWordCards(format, rules);
    else this.possibleCards = countPossibleCards(this.pools);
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
    const { seen } = this;
    const { balls } = this.format;
    for (;;) {
      const batch = this.dealBatch();
      const keys = batch.map((cells) => keyOf(cells, balls));
      // A strip is kept whole, so one repeated ticket means that all six are dealt again.
      if (keys.some((key) => seen.has(key))) continue;
      for (const key of keys) seen.add(key);
      return batch;
    }
  }

  private dealBatch(): number[][] {
    const { format, pools, random, seen, wordDealer } = this;
    if (wordDealer) return wordDealer.nextBatch((cells) => seen.has(keyOf(cells, format.balls)));
    if (format.tickets) return dealStrip(format.ranges, random);
    return [dealCard(format.rows * format.cols, pools, random)];
  }
}

/** Text that is equal for equal cards. One character a cell is much quicker to make than digits. */
function keyOf(cells: readonly number[], highestBall: number): string {
  return highestBall < CHAR_CODE_LIMIT ? String.fromCharCode(...cells) : cells.join();
}

function poolsOf(format: BingoFormat): Pool[] {
  const { cols, ranges } = format;
  const cells = numberCellsOf(format);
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
function resumeDealer(
  format: BingoFormat,
  seed: Seed,
  rules: WordRules | undefined,
  start: number,
): Dealer {
  const { rows, ranges, free, tickets, words } = format;
  // Formats are compared by value, and only in what affects the numbers.
  const sequence = JSON.stringify([
    String(seed),
    rows,
    ranges,
    free,
    tickets,
    words?.length,
    rules,
  ]);
  const kept = dealers.get(sequence);
  const dealer = kept && kept.position <= start ? kept : new Dealer(format, seed, rules);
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
