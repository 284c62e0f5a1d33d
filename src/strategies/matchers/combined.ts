// Goals made of other goals. They ask their parts, and never multiply the patterns out.
import { withoutRepeats } from './distinct.js';
import { checkPatternCount, hasWon, type PatternMatcher } from './matcher.js';

export function anyPart(parts: readonly PatternMatcher[]): PatternMatcher {
  if (parts.length === 1) return parts[0];
  return withoutRepeats({
    parts,
    *patterns() {
      for (const part of parts) yield* part.patterns();
    },
    *find(marks, player, gaps, ignoreExact) {
      for (const part of parts) yield* part.find(marks, player, gaps, ignoreExact);
    },
    completes: (marks, index, player) => parts.some((part) => part.completes(marks, index, player)),
  });
}

export function everyPart(parts: readonly PatternMatcher[]): PatternMatcher {
  const any = anyPart(parts);
  return withoutRepeats({
    parts,
    requiredParts: 'all',
    patterns: () => any.patterns(),
    *find(marks, player, gaps) {
      // Each part is searched once: its first pattern is held back until all parts have one.
      const searches = [];
      for (const part of parts) {
        const rest = part.find(marks, player, gaps)[Symbol.iterator]();
        const first = rest.next();
        if (first.done) return;
        searches.push({ first: first.value, rest });
      }
      for (const { first, rest } of searches) {
        yield first;
        yield* { [Symbol.iterator]: () => rest };
      }
    },
    completes(marks, index, player) {
      return any.completes(marks, index, player) && hasWon(this, marks, player);
    },
  });
}

export function severalOf(requiredParts: number, part: PatternMatcher): PatternMatcher {
  return {
    parts: [part],
    requiredParts,
    patterns: () => part.patterns(),
    *find(marks, player, gaps) {
      const held = [];
      let count = 0;
      let cells = 0;
      for (const pattern of part.find(marks, player, gaps)) {
        held.push(pattern);
        if (++count >= requiredParts) yield* held.splice(0);
        else checkPatternCount(count, (cells += pattern.cells.length));
      }
    },
    completes(marks, index, player) {
      return part.completes(marks, index, player) && hasWon(this, marks, player);
    },
  };
}
