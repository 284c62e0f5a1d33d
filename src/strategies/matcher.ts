// The interface through which the rest of the library asks about wins.
import type { Marks } from '../board/marks.js';
import { checkLimit } from '../internal/checks.js';
import { hasAny } from '../internal/lists.js';

/** Limit: patterns in one list, or wins in one result. */
const MAX_PATTERNS = 1_000_000;
/** Limit: cells in all the patterns of one list. */
const MAX_PATTERN_CELLS = 10_000_000;

/** Cells that win together, as indexes, with the name of the strategy that they come from. */
export interface Pattern {
  readonly name: string;
  readonly cells: readonly number[];
}

export interface FindOptions {
  /** Also finds the patterns inside runs that are too long for an `exact` line. */
  readonly ignoreExact?: boolean;
  /**
   * Lets the search begin where the last such search succeeded. A move closes few patterns, so
   * that is usually the quickest way to an open one. It still goes once round them all.
   */
  readonly inAnyOrder?: boolean;
}

/**
 * Finds one strategy's patterns on one layout. Its answers depend only on its arguments, so games
 * can share it. Its sequences are lazy, and hold no set of cells twice.
 *
 * A pattern is *open* to a player if each of its cells is theirs, free or empty. Its empty cells
 * are its *gaps*.
 */
export interface PatternMatcher {
  /** The matchers that a combination is made of. */
  readonly parts?: readonly PatternMatcher[];
  /** `'all'` for `allOf`, and n for `atLeast`. Without it, one pattern of any part wins. */
  readonly requiredParts?: 'all' | number;
  /** No pattern has fewer cells than this. */
  readonly minPatternSize?: number;

  /** Every pattern, in a fixed order. */
  patterns(): Iterable<Pattern>;

  /**
   * The patterns that are open to `player` and have at most `maxGaps` gaps. With no gaps, these
   * are the player's wins. A combination yields nothing unless it has enough such patterns. The
   * patterns of `partOf` are single cells, but it yields those of one win together.
   */
  find(marks: Marks, player: number, maxGaps: number, options?: FindOptions): Iterable<Pattern>;

  /**
   * Whether the mark that `player` has just put at `index` wins. It looks first at the patterns
   * through that cell, which mostly settles it, so it is much faster than `find`.
   */
  completes(marks: Marks, index: number, player: number): boolean;
}

export function hasWon(matcher: PatternMatcher, marks: Marks, player: number): boolean {
  return hasAny(matcher.find(marks, player, 0));
}

/** Whether enough patterns are still open for the player to win. */
export function canStillWin(matcher: PatternMatcher, marks: Marks, player: number): boolean {
  return hasAny(matcher.find(marks, player, Infinity, { inAnyOrder: true }));
}

/** Whether a single pattern is always enough to win. */
export function winsWithOnePattern({ requiredParts, parts = [] }: PatternMatcher): boolean {
  return requiredParts === undefined && parts.every(winsWithOnePattern);
}

/** Puts a lazy sequence of patterns into a list, and stops with an error if it is too long. */
export function collectPatterns(patterns: Iterable<Pattern>): Pattern[] {
  const list: Pattern[] = [];
  let cellCount = 0;
  for (const pattern of patterns) {
    list.push(pattern);
    cellCount += pattern.cells.length;
    checkPatternCount(list.length, cellCount);
  }
  return list;
}

export function checkPatternCount(patternCount: number, cellCount: number): void {
  checkLimit(patternCount, MAX_PATTERNS, 'patterns');
  checkLimit(cellCount, MAX_PATTERN_CELLS, 'pattern cells');
}

/** Wraps a matcher that may find the same set of cells twice, so that it yields each set once. */
export function withoutRepeats(matcher: PatternMatcher): PatternMatcher {
  return {
    parts: matcher.parts,
    requiredParts: matcher.requiredParts,
    minPatternSize: matcher.minPatternSize,
    completes: (marks, index, player) => matcher.completes(marks, index, player),
    patterns: () => distinct(matcher.patterns()),
    find: (...query) => distinct(matcher.find(...query)),
  };
}

function* distinct(patterns: Iterable<Pattern>): Generator<Pattern> {
  const seen = new Set<string>();
  for (const pattern of patterns) {
    if (seen.size === 0) {
      // Most callers stop at the first pattern, so its key is made only if they ask for a second.
      yield pattern;
      seen.add(keyOf(pattern));
      continue;
    }
    const key = keyOf(pattern);
    if (seen.has(key)) continue;
    seen.add(key);
    yield pattern;
  }
}

/** Text that is equal for patterns with the same cells, in whatever order. */
function keyOf({ cells }: Pattern): string {
  return Int32Array.from(cells).sort().join();
}
