import type { Layout } from '../board/layout.js';
import { isRecord, throwInvalid } from '../internal/checks.js';
import type { PatternMatcher } from './matcher.js';
import type { Direction } from './geometry.js';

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
  /** It exists only in the types, to stop a look-alike object from passing for a strategy. */
  readonly __brand: 'gridrules/strategy';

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
   * Holds an `exact` line, so one more mark can spoil a win.
   * @internal
   */
  readonly exact?: boolean;
  /**
   * Holds an `allOf` or `atLeast`.
   * @internal
   */
  readonly needsSeveralPatterns?: boolean;
  /**
   * Its patterns may depend on where the free cells are.
   * @internal
   */
  readonly dependsOnFreeCells?: boolean;
  /**
   * Holds `corners`, whose pattern differs from one 90-ball ticket to the next.
   * @internal
   */
  readonly usesCorners?: boolean;
  /**
   * It asks the same of every 90-ball ticket, although the cells that it uses differ.
   * @internal
   */
  readonly isEqualOnAllTickets?: boolean;
  /**
   * For a combination: how deeply it is nested, and how many strategies it holds in all.
   * @internal
   */
  readonly nesting?: { readonly depth: number; readonly parts: number };
  /**
   * For a combination: the strategies that it is made of.
   * @internal
   */
  readonly parts?: readonly WinStrategy[];
}

export function createStrategy(members: Omit<WinStrategy, 'toJSON' | '__brand'>): WinStrategy {
  return Object.freeze({ ...members, toJSON: () => members.toStored() }) as WinStrategy;
}

/**
 * For a strategy that halls play on 90-ball tickets. There its patterns pass over blanks, which are
 * not free spaces, so `hardWay` must not leave them out.
 */
export function ignoringBlanks(matcherOn: WinStrategy['matcherOn']): WinStrategy['matcherOn'] {
  return (layout, excludeFree) => matcherOn(layout, layout.ticket ? false : excludeFree);
}

/** It asks for a method, not a class, so that a strategy from `require` works after `import`. */
export function isStrategy(value: unknown): value is WinStrategy {
  return isRecord(value) && typeof value.matcherOn === 'function';
}

export function checkStrategy(value: unknown, name = 'win'): WinStrategy {
  return isStrategy(value) ? value : throwInvalid(name, 'a strategy', value);
}
