import type { Marks } from '../../board/cells.js';
import { checkLimit, MAX_PATTERN_CELLS, MAX_PATTERNS } from '../../internal/limits.js';
import { hasAny } from '../../internal/lists.js';

/** Cells that win together, as indexes, with the name of the strategy that they come from. */
export interface Pattern {
  readonly name: string;
  readonly cells: readonly number[];
}

/**
 * A strategy fitted to one layout. Everything else in the library asks its questions of a goal.
 * Its sequences are lazy, and hold no set of cells twice.
 */
export interface PatternMatcher {
  /** What a combination is made of. */
  readonly parts?: readonly PatternMatcher[];
  /** Set for `allOf` (`'all'`) and `atLeast` (its n). Without it, one pattern of any part wins. */
  readonly requiredParts?: 'all' | number;
  /** No pattern has fewer cells than this. */
  readonly minPatternSize?: number;

  /** Every pattern, in a fixed order. */
  patterns(): Iterable<Pattern>;

  /**
   * The patterns that are open to `player` and have at most `gaps` empty cells; none unless the
   * whole goal has enough of them. With no gaps, these are the wins. `loose` waives `exact`.
   */
  find(marks: Marks, player: number, gaps: number, ignoreExact?: boolean): Iterable<Pattern>;

  /**
   * The fast path, for a player who has just marked `index`. It is true if that mark met the
   * goal, and never true while the goal is unmet.
   */
  completes(marks: Marks, index: number, player: number): boolean;
}

export function hasWon(matcher: PatternMatcher, marks: Marks, player: number): boolean {
  return hasAny(matcher.find(marks, player, 0));
}

/** Whether the player could still meet the goal, given every empty cell. */
export function canStillWin(matcher: PatternMatcher, marks: Marks, player: number): boolean {
  return hasAny(matcher.find(marks, player, Infinity));
}

/** Whether a single pattern is always enough to win. */
export function winsWithOnePattern(matcher: PatternMatcher): boolean {
  return !matcher.requiredParts && (matcher.parts ?? []).every(winsWithOnePattern);
}

/** Lists patterns, within the limits on patterns. */
export function collectPatterns(patterns: Iterable<Pattern>): Pattern[] {
  const list: Pattern[] = [];
  let cells = 0;
  for (const pattern of patterns) {
    checkPatternCount(list.push(pattern), (cells += pattern.cells.length));
  }
  return list;
}

export function checkPatternCount(patterns: number, cells: number): void {
  checkLimit(patterns, MAX_PATTERNS, 'patterns');
  checkLimit(cells, MAX_PATTERN_CELLS, 'pattern cells');
}
