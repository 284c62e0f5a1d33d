import type { Layout } from '../board/layout.js';
import { isRecord, refuse } from '../internal/checks.js';
import type { Goal } from './matchers/matcher.js';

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
  goalOn(layout: Layout, hard?: boolean): Goal;
  /**
   * The stored form. A user's own strategy needs the layout, to be stored as its patterns.
   * @internal
   */
  storeOn(layout?: Layout): StoredStrategy;
  /**
   * Holds an `exact` line, so one more mark can spoil a win.
   * @internal
   */
  readonly exact?: boolean;
  /**
   * Holds an `allOf` or `atLeast`.
   * @internal
   */
  readonly compound?: boolean;
  /**
   * Its patterns may depend on where the free cells are.
   * @internal
   */
  readonly readsFree?: boolean;
  /**
   * The levels of combinators in it, and the strategies inside them.
   * @internal
   */
  readonly nesting?: { readonly depth: number; readonly parts: number };
}

export function createStrategy(parts: Omit<WinStrategy, 'toJSON'>): WinStrategy {
  return Object.freeze({ ...parts, toJSON: () => parts.storeOn() });
}

export function isStrategy(value: unknown): value is WinStrategy {
  return isRecord(value) && typeof value.goalOn === 'function';
}

export function checkStrategy(value: unknown, name = 'win'): WinStrategy {
  return isStrategy(value) ? value : refuse(name, 'a strategy', value);
}

/** Leaves out the options that are off, as the stored forms do. */
export function withoutDefaults<T extends object>(options: T): T {
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value)) as T;
}
