// Card n of a seed depends on all the cards before it. Dealing to players one at a time would take
// quadratic time if each deal began again at card 0, so the dealers of recent deals are kept.
import type { Seed } from '../internal/random.js';
import { Dealer } from './dealer.js';
import type { BingoFormat } from './formats.js';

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
