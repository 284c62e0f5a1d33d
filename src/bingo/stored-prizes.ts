// The prizes of a game in their stored form, and back.
import { cellOf, pairOf } from '../board/cells.js';
import { checkLayout, layoutKey, type Layout } from '../board/layout.js';
import { fail } from '../errors.js';
import { checkKeys, checkList, isRecord } from '../internal/checks.js';
import { isSameData } from '../internal/stored.js';
import { readStrategy } from '../strategies/load.js';
import { createStrategy, type StoredStrategy, type WinStrategy } from '../strategies/strategy.js';
import { checkPrize, dependsOnFreeCells } from './game/prize.js';

/**
 * A user's own strategy is stored as its patterns. If those vary with the free cells, the prize is
 * stored with the type `byLayout`, which lists each of the `layouts` with its own patterns.
 * `laterLayouts` stand for cards that may join after loading, which must not get the wrong patterns.
 */
export function storePrize(
  prize: WinStrategy,
  layouts: readonly Layout[],
  laterLayouts: readonly Layout[],
): StoredStrategy {
  const first = prize.toStored(layouts[0]);
  if (!dependsOnFreeCells(prize)) return first;
  const isSameOn = (layout: Layout): boolean => isStoredAs(first, prize, layout);
  if (layouts.every(isSameOn) && laterLayouts.every(isSameOn)) return first;
  return {
    type: 'byLayout',
    of: layouts.map((layout) => ({
      rows: layout.rows,
      cols: layout.cols,
      free: layout.free.map((cell) => pairOf(cellOf(cell, layout.cols))),
      win: prize.toStored(layout),
    })),
  };
}

function isStoredAs(stored: StoredStrategy, prize: WinStrategy, layout: Layout): boolean {
  try {
    return isSameData(prize.toStored(layout), stored);
  } catch {
    // The prize has no patterns on this layout: it may have been loaded for other cards.
    return false;
  }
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
    kind: 'byLayout',
    // They differ only in their patterns, so one stands for them all.
    parts: [strategies[0]],
    matcherOn: (layout, excludeFree) => strategyFor(layout).matcherOn(layout, excludeFree),
    toStored: (layout) => strategyFor(layout).toStored(layout),
  });
}

function throwNoPatterns(): never {
  fail('invalid-rules', 'The prize was saved with no patterns for this card.');
}
