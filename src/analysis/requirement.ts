import { EMPTY, type Marks } from '../board/cells.js';
import {
  collectPatterns,
  winsWithOnePattern,
  type PatternMatcher,
} from '../strategies/matchers/matcher.js';

/** What a player still lacks: `count` of some sets of empty cells, or any or all of some parts. */
export type Requirement =
  | { readonly kind: 'sets'; readonly count: number; readonly sets: readonly (readonly number[])[] }
  | { readonly kind: 'any' | 'all'; readonly parts: readonly Requirement[] };

export function requirementOf(matcher: PatternMatcher, marks: Marks, player: number): Requirement {
  const { requiredParts, parts = [] } = matcher;
  if (requiredParts === 'all' || (!requiredParts && !winsWithOnePattern(matcher))) {
    return {
      kind: requiredParts ? 'all' : 'any',
      parts: parts.map((part) => requirementOf(part, marks, player)),
    };
  }
  const open = collectPatterns(matcher.find(marks, player, marks.length));
  const sets = open
    .map(({ cells }) => cells.filter((cell) => marks[cell] === EMPTY))
    .filter((set) => set.length > 0)
    .sort((a, b) => a.length - b.length);
  return {
    kind: 'sets',
    count: Math.max(0, (requiredParts ?? 1) - (open.length - sets.length)),
    sets,
  };
}
