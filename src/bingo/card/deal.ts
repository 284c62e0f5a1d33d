import { checkInteger, checkKeys, checkLimit } from '../../internal/checks.js';
import { listOf } from '../../internal/lists.js';
import { checkSeed, type Seed } from '../../internal/random.js';
import { BingoCard } from './card.js';
import { Dealer, resumeDealer } from '../dealer.js';
import { checkFormat, type BingoFormat } from './formats.js';

/** Limit: bingo cards in one deal or game. */
export const MAX_CARDS = 1_000_000;
/** Limit: cells on all the cards of one deal or game. */
const MAX_HALL_CELLS = 50_000_000;

/** The options of {@link dealCards}. */
export interface DealOptions {
  /** Fixes the cards. Without it, they come from `crypto.getRandomValues`. */
  seed?: Seed | undefined;
  /** The index of the first card in the seed's sequence. 0 by default. */
  start?: number | undefined;
}

/**
 * Deals cards that all differ. With a seed, card i is the same whatever `count` and `start` are, on
 * every platform and in every release. 90-ball tickets come in strips: 0 to 5, 6 to 11, and so on.
 *
 * @example
 * const [card] = dealCards(bingo75(), 1, { seed: 'friday' });
 * @throws `invalid-rules`; `too-large` if `start + count` is past 1,000,000, or more than the format has
 */
export function dealCards(
  format: BingoFormat,
  count: number,
  options: DealOptions = {},
): BingoCard[] {
  const { rows, cols, heading } = checkFormat(format);
  checkInteger(count, 'count', 0);
  const given = checkKeys(options, 'the options', ['seed', 'start']);
  const start = checkInteger(given.start ?? 0, 'start', 0);
  checkHallSize(start + count, rows * cols);
  const seed = checkSeed(given.seed);

  // With no seed there is no sequence, and so nothing to skip.
  const skips = seed !== undefined && start > 0;
  const dealer = skips ? resumeDealer(format, seed, start) : new Dealer(format, seed);
  checkLimit(start + count, dealer.possibleCards, 'different cards for this format');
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
