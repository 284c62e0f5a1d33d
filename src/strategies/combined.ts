// Matchers made of other matchers. They ask their parts, and never list every combination of the
// parts' patterns, of which there could be billions.
import { withoutRepeats } from './distinct.js';
import { checkPatternCount, hasWon, type Pattern, type PatternMatcher } from './matcher.js';

/** Wins with a pattern of any one part. */
export function anyPart(parts: readonly PatternMatcher[]): PatternMatcher {
  if (parts.length === 1) return parts[0];
  return withoutRepeats({
    parts,
    *patterns() {
      for (const part of parts) yield* part.patterns();
    },
    *find(...query) {
      for (const part of parts) yield* part.find(...query);
    },
    completes: (marks, index, player) => parts.some((part) => part.completes(marks, index, player)),
  });
}

/** Wins with a pattern of every part. */
export function everyPart(parts: readonly PatternMatcher[]): PatternMatcher {
  const any = anyPart(parts);
  const matcher: PatternMatcher = withoutRepeats({
    parts,
    requiredParts: 'all',
    patterns: () => any.patterns(),
    *find(...query) {
      // Each part is searched once: its first pattern is held back until all parts have one.
      const searches = [];
      for (const part of parts) {
        const rest = part.find(...query)[Symbol.iterator]();
        const first = rest.next();
        if (first.done) return;
        searches.push({ first, rest });
      }
      for (const { first, rest } of searches) {
        for (let next: IteratorResult<Pattern> = first; !next.done; next = rest.next()) {
          yield next.value;
        }
      }
    },
    completes: (marks, index, player) =>
      any.completes(marks, index, player) && hasWon(matcher, marks, player),
  });
  return matcher;
}

/** Wins with `count` different patterns of one part. */
export function severalOf(count: number, part: PatternMatcher): PatternMatcher {
  const matcher: PatternMatcher = {
    parts: [part],
    requiredParts: count,
    patterns: () => part.patterns(),
    *find(...query) {
      // Patterns are held back until there are enough of them.
      let held: Pattern[] = [];
      let found = 0;
      let heldCells = 0;
      for (const pattern of part.find(...query)) {
        held.push(pattern);
        found++;
        if (found >= count) {
          yield* held;
          held = [];
        } else {
          heldCells += pattern.cells.length;
          checkPatternCount(found, heldCells);
        }
      }
    },
    completes: (marks, index, player) =>
      part.completes(marks, index, player) && hasWon(matcher, marks, player),
  };
  return matcher;
}
