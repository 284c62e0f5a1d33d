import type { Layout } from '../board/layout.js';
import { isRecord, throwInvalid } from '../internal/checks.js';
import type { PatternMatcher } from './matchers/matcher.js';
import type { Direction } from './matchers/runs.js';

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

  /**
   * Fits the strategy to a layout. With `hard`, patterns through a free cell are left out.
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
   * The levels of combinators in it, and the strategies inside them.
   * @internal
   */
  readonly nesting?: { readonly depth: number; readonly parts: number };
}

export function createStrategy(parts: Omit<WinStrategy, 'toJSON'>): WinStrategy {
  return Object.freeze({ ...parts, toJSON: () => parts.toStored() });
}

export function isStrategy(value: unknown): value is WinStrategy {
  return isRecord(value) && typeof value.matcherOn === 'function';
}

export function checkStrategy(value: unknown, name = 'win'): WinStrategy {
  return isStrategy(value) ? value : throwInvalid(name, 'a strategy', value);
}

/** Leaves out the options that are off, as the stored forms do. */
export function withoutDefaults<T extends object>(options: T): T {
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value)) as T;
}
