import type { Marks } from '../board/cells.js';
import { EMPTY } from '../board/marks.js';
import { collectPatterns, winsWithOnePattern, type PatternMatcher } from './matcher.js';

/** The empty cells of one pattern. */
export type CellSet = readonly number[];

/**
 * What a player must still mark in order to win, as a tree. A leaf asks for every cell of at least
 * `count` of its sets. Any other node asks for any one of its parts, or for all of them.
 */
export type Requirement =
  | { readonly kind: 'sets'; readonly count: number; readonly sets: readonly CellSet[] }
  | { readonly kind: 'any' | 'all'; readonly parts: readonly Requirement[] };

export function requirementOf(matcher: PatternMatcher, marks: Marks, player: number): Requirement {
  const { requiredParts, parts = [] } = matcher;
  const ofParts = (): Requirement[] => parts.map((part) => requirementOf(part, marks, player));
  if (requiredParts === 'all') return { kind: 'all', parts: ofParts() };
  if (requiredParts !== undefined) return requirePatterns(requiredParts, matcher, marks, player);
  if (winsWithOnePattern(matcher)) return requirePatterns(1, matcher, marks, player);
  return { kind: 'any', parts: ofParts() };
}

/** What the player lacks to have `total` complete patterns. The smallest sets come first. */
function requirePatterns(
  total: number,
  matcher: PatternMatcher,
  marks: Marks,
  player: number,
): Requirement {
  const openPatterns = collectPatterns(matcher.find(marks, player, marks.length));
  const sets = openPatterns
    .map(({ cells }) => cells.filter((cell) => marks[cell] === EMPTY))
    .filter((set) => set.length > 0)
    .sort((a, b) => a.length - b.length);
  const alreadyComplete = openPatterns.length - sets.length;
  return { kind: 'sets', count: Math.max(0, total - alreadyComplete), sets };
}
