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
import {
  checkStrategy,
  createStrategy,
  containsKind,
  shared,
  type WinStrategy,
} from './strategy.js';

/** Limit: levels of strategies that are combined one inside another. */
export const MAX_NESTING = 32;
/** Limit: strategies in one combination, at all levels together. */
export const MAX_PARTS = 1_000;

/** The kinds of strategy that need several patterns to win. */
const COUNTING_KINDS = ['allOf', 'atLeast', 'partOf'];

/**
 * Keeps only the patterns that use no free space. On a combination, it applies to each part.
 *
 * @example
 * hardWay(anyRow()); // on a standard card: rows 0, 1, 3 and 4
 * @throws `invalid-rules`, `too-large`
 */
export function hardWay(strategy: WinStrategy): WinStrategy {
  return combine('hardWay', [strategy], () => ({
    name: `${nameAsPart(strategy)} the hard way`,
    description: `Without using a free space, ${clause(strategy)}.`,
    matcherOn: (layout) => strategy.matcherOn(layout, true),
    toStored: (layout) => ({ type: 'hardWay', of: strategy.toStored(layout) }),
  }));
}

/**
 * Wins with any one of the strategies.
 *
 * @example
 * anyOf(anyLine(), corners());
 * @throws `invalid-rules`, `too-large`
 */
export function anyOf(...strategies: WinStrategy[]): WinStrategy {
  return combine('anyOf', strategies, () => ({
    name: strategies.map(nameAsPart).join(' or '),
    description: `Do one of these: ${strategies.map(clause).join('; or ')}.`,
    matcherOn: (layout, excludeFree) =>
      anyPart(strategies.map((part) => part.matcherOn(layout, excludeFree))),
    toStored: (layout) => ({
      type: 'anyOf',
      of: strategies.map((part) => part.toStored(layout)),
    }),
  }));
}

/**
 * Wins once every one of the strategies is met. Their patterns may overlap.
 *
 * @example
 * allOf(anyRow(), anyColumn());
 * @throws `invalid-rules`, `too-large`
 */
export function allOf(...strategies: WinStrategy[]): WinStrategy {
  return combine('allOf', strategies, () => ({
    name: strategies.map(nameAsPart).join(' and '),
    description: `Do all of these: ${strategies.map(clause).join('; and ')}.`,
    matcherOn: (layout, excludeFree) =>
      everyPart(strategies.map((part) => part.matcherOn(layout, excludeFree))),
    toStored: (layout) => ({
      type: 'allOf',
      of: strategies.map((part) => part.toStored(layout)),
    }),
  }));
}

/**
 * Wins with `n` different patterns of a strategy, which may overlap. The strategy may not hold an
 * `allOf`, `atLeast` or `partOf`, because those have no single patterns to count.
 *
 * @example
 * atLeast(2, anyLine()); // double bingo
 * @throws `invalid-rules`, `too-large`
 */
export function atLeast(n: number, strategy: WinStrategy): WinStrategy {
  checkInteger(n, 'n');
  checkCountable(strategy, 'atLeast');
  const makeMembers = (): Combination => ({
    name: `${n} of ${nameAsPart(strategy)}`,
    description: `In ${n} different way${n > 1 ? 's' : ''}, ${clause(strategy)}.`,
    matcherOn: (layout, excludeFree) => severalOf(n, strategy.matcherOn(layout, excludeFree)),
    toStored: (layout) => ({ type: 'atLeast', n, of: strategy.toStored(layout) }),
  });
  return combine('atLeast', [strategy], makeMembers, n);
}

/** Refuses a strategy that has no single patterns for `kind` to count. */
export function checkCountable(strategy: WinStrategy, kind: string): void {
  if (containsKind(checkStrategy(strategy, `Each part of ${kind}`), COUNTING_KINDS)) {
    fail(
      'invalid-rules',
      `${kind} cannot count "${strategy.name}": it needs several patterns, as allOf, atLeast and partOf do.`,
    );
  }
}

type Combination = Pick<WinStrategy, 'name' | 'description' | 'matcherOn' | 'toStored'>;

/** Checks the parts, and makes their combination. `n` is the count, for a kind that has one. */
export function combine(
  kind: string,
  parts: readonly WinStrategy[],
  makeMembers: () => Combination,
  n?: number,
): WinStrategy {
  if (parts.length === 0) fail('invalid-rules', `${kind} needs at least one strategy.`);
  checkLimit(parts.length, MAX_PARTS, 'strategies in one combination');
  let key = n === undefined ? kind : `${kind} ${n}`;
  for (const part of parts) key += ` ${ids.get(part) ?? newId(part, kind)}`;
  return shared(key, () => {
    const exactPart = parts.find((part) => part.exact);
    // One more mark can spoil an exact line, so a part that was met might not stay met.
    if (exactPart && kind !== 'anyOf') {
      fail(
        'invalid-rules',
        `${kind} cannot hold "${exactPart.name}": only anyOf takes an exact line.`,
      );
    }
    checkLimit(depthOf(parts), MAX_NESTING, 'levels of nested strategies');
    checkLimit(countAll(parts), MAX_PARTS, 'strategies in one combination');
    return createStrategy({ kind, parts, exact: exactPart !== undefined, ...makeMembers() });
  });
}

/** A number for each strategy that has been combined, to name it in the key of a combination. */
const ids = new WeakMap<WinStrategy, number>();
let idCount = 0;

function newId(part: WinStrategy, kind: string): number {
  checkStrategy(part, `Each part of ${kind}`);
  idCount++;
  ids.set(part, idCount);
  return idCount;
}

function depthOf(parts: readonly WinStrategy[] = []): number {
  return parts.reduce((depth, part) => Math.max(depth, 1 + depthOf(part.parts)), 0);
}

function countAll(parts: readonly WinStrategy[] = []): number {
  return parts.reduce((count, part) => count + 1 + countAll(part.parts), 0);
}

/** A part's name, in brackets if it is a combination itself. */
export function nameAsPart({ name, parts }: WinStrategy): string {
  return parts ? `(${name})` : name;
}

/** A part's description as a clause of a longer sentence. */
function clause({ description, parts }: WinStrategy): string {
  const text = description[0].toLowerCase() + description.slice(1).replace(/\.$/, '');
  return parts ? `(${text})` : text;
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
function everyPart(parts: readonly PatternMatcher[]): PatternMatcher {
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
