import type { PatternMatcher, Pattern } from './matcher.js';

function* distinct(patterns: Iterable<Pattern>): Generator<Pattern> {
  const keyOf = ({ cells }: Pattern): string => Int32Array.from(cells).sort().join();
  let first: Pattern | undefined;
  let seen: Set<string> | undefined;
  for (const pattern of patterns) {
    // Most callers stop at the first pattern, so no key is made before there is a second.
    if (!first) yield (first = pattern);
    else if ((seen ??= new Set([keyOf(first)])).size < seen.add(keyOf(pattern)).size) yield pattern;
  }
}

/** Makes a proper goal of one whose sequences may hold the same cells twice. */
export function withoutRepeats(matcher: PatternMatcher): PatternMatcher {
  return {
    ...matcher,
    patterns: () => distinct(matcher.patterns()),
    find: (...query) => distinct(matcher.find(...query)),
  };
}
