// The cards of a game in their stored form, and back.
import { checkKeys, checkLimit, checkList, checkText } from '../internal/checks.js';
import { isSameData, withErrorContext } from '../internal/stored.js';
import { readCard, type BingoCard } from './card/card.js';
import { MAX_CARDS } from './card/deal.js';
import { readFormat } from './card/formats.js';
import type { StoredBingoGame } from './game/types.js';

/** Consecutive cards with the same format or heading, which is stored once for them all. */
type StoredRun = StoredBingoGame['cards'][number];

export function storeCards(cards: readonly BingoCard[]): StoredRun[] {
  const runs: StoredRun[] = [];
  for (const [i, card] of cards.entries()) {
    if (i === 0 || !isSameKind(card, cards[i - 1])) runs.push({ ...storeKind(card), numbers: [] });
    runs[runs.length - 1].numbers.push(card.toJSON());
  }
  return runs;
}

function storeKind({ format, heading }: BingoCard): Omit<StoredRun, 'numbers'> {
  if (format) return { format: format.toJSON() };
  return heading.length > 0 ? { heading: [...heading] } : {};
}

/** Two calls of `bingo75()` make different objects, so formats are also compared by value. */
function isSameKind(a: BingoCard, b: BingoCard): boolean {
  if (a.format && a.format === b.format) return true;
  return isSameData(storeKind(a), storeKind(b));
}

export function readCards(stored: unknown): BingoCard[] {
  const cards: BingoCard[] = [];
  for (const item of checkList(stored, 'cards')) {
    const run = checkKeys(item, 'cards', ['format', 'heading', 'numbers']);
    const format = run.format === undefined ? undefined : readFormat(run.format);
    const heading = Array.from(checkList(run.heading ?? [], 'heading'), (letter) =>
      checkText(letter, 'A letter'),
    );
    const grids = checkList(run.numbers, 'numbers');
    checkLimit(cards.length + grids.length, MAX_CARDS, 'cards');
    for (const grid of grids) {
      const card = withErrorContext(`Card ${cards.length}`, () => readCard(grid, format, heading));
      cards.push(card);
    }
  }
  return cards;
}
