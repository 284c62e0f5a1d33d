// A hall's cards and prizes in their stored forms, and back.
import { layoutKey, checkLayout, layoutOf, type Layout } from '../board/layout.js';
import { cellOf, pairOf } from '../board/cells.js';
import { checkKeys, checkList, checkText, isRecord } from '../internal/checks.js';
import { fail } from '../errors.js';
import { checkLimit, MAX_CARDS } from '../internal/limits.js';
import { withErrorContext } from '../internal/stored.js';
import { readStrategy } from '../strategies/load.js';
import { createStrategy, type StoredStrategy, type WinStrategy } from '../strategies/strategy.js';
import { marksOn, readCard, type BingoCard } from './card.js';
import { readFormat } from './formats.js';
import type { Hall } from './hall.js';
import { checkPrize } from './prize.js';
import type { StoredBingoGame } from './types.js';

export function storeCards(cards: readonly BingoCard[]): StoredBingoGame['cards'] {
  const runs: StoredBingoGame['cards'] = [];
  let lastKey = '';
  for (const [i, card] of cards.entries()) {
    const { format, heading } = card;
    if (i === 0 || !format || format !== cards[i - 1].format) {
      const kind = format
        ? { format: format.toJSON() }
        : heading.length > 0
          ? { heading: [...heading] }
          : {};
      const key = JSON.stringify(kind);
      if (key !== lastKey) runs.push({ ...kind, numbers: [] });
      lastKey = key;
    }
    runs[runs.length - 1].numbers.push(card.toJSON());
  }
  return runs;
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
    for (const grid of grids)
      cards.push(withErrorContext(`Card ${cards.length}`, () => readCard(grid, format, heading)));
  }
  return cards;
}

/** A user's own strategy is stored as its patterns. Where those vary with the free cells, each layout has its own. */
export function storePrize(prize: WinStrategy, { groups, cards }: Hall): StoredStrategy {
  const layouts = (prize.dependsOnFreeCells ? groups : groups.slice(0, 1)).map(({ card }) =>
    layoutOf(cards[card], marksOn(cards[card])),
  );
  const wins = layouts.map((layout) => prize.toStored(layout));
  const first = JSON.stringify(wins[0]);
  if (wins.every((win) => JSON.stringify(win) === first)) return wins[0];
  return {
    type: 'byLayout',
    of: layouts.map(({ rows, cols, free }, i) => ({
      rows,
      cols,
      free: free.map((cell) => pairOf(cellOf(cell, cols))),
      win: wins[i],
    })),
  };
}

export function readPrize(stored: unknown): WinStrategy {
  if (!isRecord(stored) || stored.type !== 'byLayout') return readStrategy(stored);
  const entries = Array.from(
    checkList(checkKeys(stored, 'byLayout', ['type', 'of']).of, 'of'),
    (item) => {
      const entry = checkKeys(item, 'byLayout', ['rows', 'cols', 'free', 'win']);
      return [
        layoutKey(checkLayout(entry, 'invalid-data')),
        checkPrize(readStrategy(entry.win), 'win'),
      ] as const;
    },
  );
  const wins = new Map(entries);
  const on = (layout?: Layout): WinStrategy =>
    (layout && wins.get(layoutKey(layout))) ??
    fail('invalid-rules', 'The prize was saved with no patterns for this card.');
  const { name, description } = entries.at(0)?.[1] ?? on();
  return createStrategy({
    name,
    description,
    dependsOnFreeCells: true,
    needsSeveralPatterns: entries.some(([, win]) => win.needsSeveralPatterns),
    matcherOn: (layout, excludeFree) => on(layout).matcherOn(layout, excludeFree),
    toStored: (layout) => on(layout).toStored(layout),
  });
}
