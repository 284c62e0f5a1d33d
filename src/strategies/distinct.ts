import type { Pattern, PatternMatcher } from './matcher.js';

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
