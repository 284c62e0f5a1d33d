// Strategies never change, so calls with equal arguments can return the same object. Whatever is
// cached for a strategy, such as its compiled rules, is then found again when a program writes
// `inARow(3)` afresh for each game.
import type { Size } from '../board/cells.js';
import type { WinStrategy } from './strategy.js';

const MAX_SHARED_STRATEGIES = 256;
const MAX_SHARED_CELLS = 10_000;

const strategiesByKey = new Map<string, WinStrategy>();
/** A number for each strategy that has been shared, to name it in the key of a combination. */
const ids = new WeakMap<WinStrategy, number>();
let nextId = 0;

/** The strategy that was made for this key before, or else a new one. */
export function shared(key: string, make: () => WinStrategy): WinStrategy {
  const known = strategiesByKey.get(key);
  if (known) return known;
  const strategy = make();
  if (strategiesByKey.size === MAX_SHARED_STRATEGIES) strategiesByKey.clear();
  strategiesByKey.set(key, strategy);
  ids.set(strategy, nextId);
  nextId++;
  return strategy;
}

/** A combination is shared if all its parts are. A user's own strategy never is. */
export function sharedCombination(
  type: string,
  parts: readonly WinStrategy[],
  make: () => WinStrategy,
): WinStrategy {
  let key = type;
  for (const part of parts) {
    const id = ids.get(part);
    if (id === undefined) return make();
    key += ` ${id}`;
  }
  return shared(key, make);
}

/**
 * Call this before caching something for a strategy on a board. What a large board needs can take
 * megabytes, and should be freed as soon as the program itself lets go of the strategy.
 */
export function stopSharingIfLarge({ rows, cols }: Size): void {
  if (rows * cols > MAX_SHARED_CELLS) strategiesByKey.clear();
}
