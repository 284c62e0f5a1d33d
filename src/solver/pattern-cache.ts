import { checkPatternCount, type PatternMatcher } from '../strategies/matcher.js';
import { pack, type PackedLists } from '../strategies/packed.js';
import type { Budget } from './budget.js';

const PATTERNS_PER_CLOCK_CHECK = 64;

const cache = /* @__PURE__ */ new WeakMap<PatternMatcher, PackedLists>();

/** The cells of each of a matcher's patterns. They are listed once, for all games that share it. */
export function cachedPatternCells(matcher: PatternMatcher, budget: Budget): PackedLists {
  let patterns = cache.get(matcher);
  if (!patterns) {
    patterns = pack(listWithinLimits(matcher, budget));
    cache.set(matcher, patterns);
  }
  return patterns;
}

/** A large board has so many patterns that listing them can itself use up the time. */
function* listWithinLimits(matcher: PatternMatcher, budget: Budget): Generator<readonly number[]> {
  let patternCount = 0;
  let cellCount = 0;
  for (const { cells } of matcher.patterns()) {
    patternCount++;
    cellCount += cells.length;
    if (patternCount % PATTERNS_PER_CLOCK_CHECK === 0) budget.checkClock();
    checkPatternCount(patternCount, cellCount);
    yield cells;
  }
}
