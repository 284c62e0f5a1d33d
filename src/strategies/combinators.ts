// Strategies made of other strategies. Their matchers ask the parts, and never list every
// combination of the parts' patterns, of which there could be billions.
import { fail } from '../errors.js';
import { checkInteger, checkLimit } from '../internal/checks.js';
import {
  checkPatternCount,
  hasWon,
  withoutRepeats,
  type Pattern,
  type PatternMatcher,
} from './matcher.js';
import { sharedCombination } from './shared.js';
import { checkStrategy, createStrategy, type WinStrategy } from './strategy.js';

/** Limit: levels of strategies that are combined one inside another. */
export const MAX_NESTING = 32;
/** Limit: strategies in one combination, at all levels together. */
export const MAX_PARTS = 1_000;

type Traits = Pick<
  WinStrategy,
  'exact' | 'needsSeveralPatterns' | 'dependsOnFreeCells' | 'usesCorners' | 'nesting' | 'parts'
>;

/** Checks what a combinator wraps, and works out what the whole inherits from it. */
function traitsOf(type: string, parts: readonly WinStrategy[]): Traits {
  if (parts.length === 0) fail('invalid-rules', `${type} needs at least one strategy.`);
  const nesting = { depth: 0, parts: 0 };
  for (const part of parts) {
    const inner = checkStrategy(part, `Each part of ${type}`).nesting;
    // One more mark can spoil an exact line, so a part that was met might not stay met.
    if (part.exact && type !== 'anyOf') {
      fail('invalid-rules', `${type} cannot hold "${part.name}": only anyOf takes an exact line.`);
    }
    nesting.depth = Math.max(nesting.depth, 1 + (inner?.depth ?? 0));
    nesting.parts += 1 + (inner?.parts ?? 0);
  }
  checkLimit(nesting.depth, MAX_NESTING, 'levels of nested strategies');
  checkLimit(nesting.parts, MAX_PARTS, 'strategies in one combination');
  return {
    parts,
    nesting,
    exact: parts.some((part) => part.exact),
    needsSeveralPatterns: parts.some((part) => part.needsSeveralPatterns),
    dependsOnFreeCells: parts.some((part) => part.dependsOnFreeCells),
    usesCorners: parts.some((part) => part.usesCorners),
  };
}

/** A part's name, in brackets if it is a combination itself. */
function nameAsPart({ name, nesting }: WinStrategy): string {
  return nesting ? `(${name})` : name;
}

/** A part's description as a clause of a longer sentence. */
function clause({ description, nesting }: WinStrategy): string {
  const text = description[0].toLowerCase() + description.slice(1).replace(/\.$/, '');
  return nesting ? `(${text})` : text;
}

/**
 * Keeps only the patterns that use no free space. On a combination, it applies to each part.
 *
 * @example
 * hardWay(anyRow()); // on a standard card: rows 0, 1, 3 and 4
 * @throws `invalid-rules`, `too-large`
 */
export function hardWay(strategy: WinStrategy): WinStrategy {
  return sharedCombination('hardWay', [strategy], () =>
    createStrategy({
      ...traitsOf('hardWay', [strategy]),
      dependsOnFreeCells: true,
      name: `${nameAsPart(strategy)} the hard way`,
      description: `Without using a free space, ${clause(strategy)}.`,
      matcherOn: (layout) => strategy.matcherOn(layout, true),
      toStored: (layout) => ({ type: 'hardWay', of: strategy.toStored(layout) }),
    }),
  );
}

/**
 * Wins with any one of the strategies.
 *
 * @example
 * anyOf(anyLine(), corners());
 * @throws `invalid-rules`, `too-large`
 */
export function anyOf(...strategies: WinStrategy[]): WinStrategy {
  return sharedCombination('anyOf', strategies, () =>
    createStrategy({
      ...traitsOf('anyOf', strategies),
      name: strategies.map(nameAsPart).join(' or '),
      description: `Do one of these: ${strategies.map(clause).join('; or ')}.`,
      matcherOn: (layout, excludeFree) =>
        anyPart(strategies.map((part) => part.matcherOn(layout, excludeFree))),
      toStored: (layout) => ({
        type: 'anyOf',
        of: strategies.map((part) => part.toStored(layout)),
      }),
    }),
  );
}

/**
 * Wins once every one of the strategies is met. Their patterns may overlap.
 *
 * @example
 * allOf(anyRow(), anyColumn());
 * @throws `invalid-rules`, `too-large`
 */
export function allOf(...strategies: WinStrategy[]): WinStrategy {
  return sharedCombination('allOf', strategies, () =>
    createStrategy({
      ...traitsOf('allOf', strategies),
      needsSeveralPatterns: true,
      name: strategies.map(nameAsPart).join(' and '),
      description: `Do all of these: ${strategies.map(clause).join('; and ')}.`,
      matcherOn: (layout, excludeFree) =>
        everyPart(strategies.map((part) => part.matcherOn(layout, excludeFree))),
      toStored: (layout) => ({
        type: 'allOf',
        of: strategies.map((part) => part.toStored(layout)),
      }),
    }),
  );
}

/**
 * Wins with `n` different patterns of a strategy, which may overlap. The strategy may not hold an
 * `allOf` or `atLeast`, because those have no single patterns to count.
 *
 * @example
 * atLeast(2, anyLine()); // double bingo
 * @throws `invalid-rules`, `too-large`
 */
export function atLeast(n: number, strategy: WinStrategy): WinStrategy {
  checkInteger(n, 'n');
  return sharedCombination(`atLeast ${n}`, [strategy], () => countingStrategy(n, strategy));
}

function countingStrategy(n: number, strategy: WinStrategy): WinStrategy {
  const traits = traitsOf('atLeast', [strategy]);
  if (traits.needsSeveralPatterns) {
    fail('invalid-rules', `atLeast cannot count "${strategy.name}": it holds an allOf or atLeast.`);
  }
  return createStrategy({
    ...traits,
    needsSeveralPatterns: true,
    name: `${n} of ${nameAsPart(strategy)}`,
    description: `In ${n} different way${n > 1 ? 's' : ''}, ${clause(strategy)}.`,
    matcherOn: (layout, excludeFree) => severalOf(n, strategy.matcherOn(layout, excludeFree)),
    toStored: (layout) => ({ type: 'atLeast', n, of: strategy.toStored(layout) }),
  });
}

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
