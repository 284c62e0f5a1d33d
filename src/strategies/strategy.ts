import type { Size } from '../board/cells.js';
import { layoutKey, type Layout } from '../board/layout.js';
import { isRecord, throwInvalid } from '../internal/checks.js';
import { cached } from '../internal/lists.js';
import type { Direction } from './lines.js';
import type { PatternMatcher } from './matcher.js';

/** A strategy as plain data. Its options keep their names, and `of` holds what it wraps. */
export interface StoredStrategy {
  /** The name of the function that makes the strategy. */
  type: string;
  [option: string]: unknown;
}

/**
 * A way to win: a set of patterns, each a set of cells. A player has won when every cell of some
 * pattern is theirs or free. Make your own with `shape` or `defineStrategy`.
 */
export interface WinStrategy {
  /** A few words, such as `3 in a row`. */
  readonly name: string;
  /** A sentence that is fit for a help screen. */
  readonly description: string;
  /** The stored form, which `loadStrategy` reads. */
  toJSON(): StoredStrategy;
  /** It exists only in the types, to stop a look-alike object from passing for a strategy. @hidden */
  readonly __brand: 'gridrules/strategy';

  /**
   * What made it, which for most strategies is the `type` of their stored form.
   * @internal
   */
  readonly kind: string;
  /**
   * The strategy's matcher for a layout. `excludeFree` leaves out patterns through a free cell.
   * @internal
   */
  matcherOn(layout: Layout, excludeFree?: boolean): PatternMatcher;
  /**
   * The stored form. A user's own strategy needs the layout, to be stored as its patterns.
   * @internal
   */
  toStored(layout?: Layout): StoredStrategy;
  /**
   * Set if the strategy is `inARow` itself, for code that has a faster method for lines.
   * @internal
   */
  readonly line?: {
    readonly k: number;
    readonly directions: readonly Direction[];
    readonly exact: boolean;
    readonly wrap: boolean;
  };
  /**
   * Set if it is or contains an `exact` line, so that one more mark can spoil a win.
   * @internal
   */
  readonly exact?: boolean;
  /**
   * For a combination: the strategies that it is made of.
   * @internal
   */
  readonly parts?: readonly WinStrategy[];
}

const MAX_CACHED_LAYOUTS = 16;

/** The strategy keeps its recent matchers, so all that use it on one layout share one. */
export function createStrategy(members: Omit<WinStrategy, 'toJSON' | '__brand'>): WinStrategy {
  const matchers = new Map<string, PatternMatcher>();
  function matcherOn(layout: Layout, excludeFree = false): PatternMatcher {
    stopSharingIfLarge(layout);
    let key = layoutKey(layout);
    if (layout.blanks) key += ` blanks ${layout.blanks.join()}`;
    if (excludeFree) key += ' excludeFree';
    return cached(matchers, MAX_CACHED_LAYOUTS, key, () => members.matcherOn(layout, excludeFree));
  }
  return Object.freeze({ ...members, matcherOn, toJSON: () => members.toStored() }) as WinStrategy;
}

/** Whether a strategy, or a part of it at any depth, is of one of these kinds. */
export function containsKind({ kind, parts = [] }: WinStrategy, kinds: readonly string[]): boolean {
  return kinds.includes(kind) || parts.some((part) => containsKind(part, kinds));
}

/** For patterns that pass over blanks. Those are not free spaces, so `hardWay` must keep the patterns. */
export function ignoringBlanks(matcherOn: WinStrategy['matcherOn']): WinStrategy['matcherOn'] {
  return (layout, excludeFree) => matcherOn(layout, layout.blanks ? false : excludeFree);
}

/** It asks for a method, not a class, so that a strategy from `require` works after `import`. */
export function isStrategy(value: unknown): value is WinStrategy {
  return isRecord(value) && typeof value.matcherOn === 'function';
}

export function checkStrategy(value: unknown, name = 'win'): WinStrategy {
  return isStrategy(value) ? value : throwInvalid(name, 'a strategy', value);
}

// Strategies never change, so calls with equal arguments can return the same object. Its matchers
// and compiled rules are then found again when a program writes `inARow(3)` afresh for each game.

const MAX_SHARED_STRATEGIES = 256;
const MAX_SHARED_CELLS = 10_000;

const sharedStrategies = new Map<string, WinStrategy>();

/** The strategy that was made for this key before, or else a new one. */
export function shared(key: string, make: () => WinStrategy): WinStrategy {
  return cached(sharedStrategies, MAX_SHARED_STRATEGIES, key, make);
}

/** A large board's matcher can take megabytes, which should be freed once the program drops the strategy. */
function stopSharingIfLarge({ rows, cols }: Size): void {
  if (rows * cols > MAX_SHARED_CELLS) sharedStrategies.clear();
}
