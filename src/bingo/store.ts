// A hall's cards and prizes in their stored forms, and back.
import { layoutKey, checkLayout, layoutOf, type Layout } from '../board/layout.js';
import { cellOf, pairOf } from '../board/cells.js';
import { checkKeys, checkList, checkText, isRecord } from '../internal/checks.js';
import { fail } from '../errors.js';
import { checkLimit, MAX_CARDS } from '../internal/limits.js';
import { withErrorContext } from '../internal/stored.js';
import { readStrategy } from '../strategies/load.js';
import { createStrategy, type StoredStrategy, type WinStrategy } from '../strategies/strategy.js';
import { readCard, unplayedMarks, type BingoCard } from './card.js';
import { readFormat } from './formats.js';
import type { Hall } from './hall.js';
import { checkPrize } from './prize.js';
import type { StoredBingoGame } from './types.js';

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

/** Deep equality, for stored forms, whose keys are always in the same order. */
function isSameData(a: object, b: object): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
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

/**
 * A user's own strategy is stored as its patterns. If those vary with the free cells, the prize is
 * stored with the type `byLayout`, which lists each layout of card with its own patterns.
 */
export function storePrize(prize: WinStrategy, hall: Hall): StoredStrategy {
  const groups = prize.dependsOnFreeCells ? hall.groups : [hall.groups[0]];
  const layouts = groups.map(({ firstCard }) => {
    const card = hall.cards[firstCard];
    return layoutOf(card, unplayedMarks(card));
  });
  const stored = layouts.map((layout) => prize.toStored(layout));
  if (stored.every((each) => isSameData(each, stored[0]))) return stored[0];
  return {
    type: 'byLayout',
    of: layouts.map(({ rows, cols, free }, i) => ({
      rows,
      cols,
      free: free.map((cell) => pairOf(cellOf(cell, cols))),
      win: stored[i],
    })),
  };
}

export function readPrize(stored: unknown): WinStrategy {
  const isByLayout = isRecord(stored) && stored.type === 'byLayout';
  return isByLayout ? readPrizeByLayout(stored) : readStrategy(stored);
}

/** Makes one strategy that passes each layout on to the strategy that was stored for it. */
function readPrizeByLayout(stored: unknown): WinStrategy {
  const { of } = checkKeys(stored, 'byLayout', ['type', 'of']);
  const strategies: WinStrategy[] = [];
  const strategyByLayout = new Map<string, WinStrategy>();
  for (const item of checkList(of, 'of')) {
    const entry = checkKeys(item, 'byLayout', ['rows', 'cols', 'free', 'win']);
    const layout = checkLayout(entry, 'invalid-data');
    const strategy = checkPrize(readStrategy(entry.win), 'win');
    strategies.push(strategy);
    strategyByLayout.set(layoutKey(layout), strategy);
  }
  if (strategies.length === 0) throwNoPatterns();

  function strategyFor(layout?: Layout): WinStrategy {
    const strategy = layout && strategyByLayout.get(layoutKey(layout));
    return strategy ?? throwNoPatterns();
  }
  return createStrategy({
    name: strategies[0].name,
    description: strategies[0].description,
    dependsOnFreeCells: true,
    needsSeveralPatterns: strategies.some((strategy) => strategy.needsSeveralPatterns),
    matcherOn: (layout, excludeFree) => strategyFor(layout).matcherOn(layout, excludeFree),
    toStored: (layout) => strategyFor(layout).toStored(layout),
  });
}

function throwNoPatterns(): never {
  fail('invalid-rules', 'The prize was saved with no patterns for this card.');
}
