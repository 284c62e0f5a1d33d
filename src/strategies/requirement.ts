// What a player still lacks when a win takes several patterns, and a search for the least of it.
import { EMPTY, type Marks } from '../board/marks.js';
import { collectPatterns, winsWithOnePattern, type PatternMatcher } from './matcher.js';

/** Limit: steps of search in `odds`, and in `marksToWin` for a combined strategy. */
export const MAX_SEARCH_STEPS = 30_000_000;

/** The empty cells of one pattern. */
export type CellSet = readonly number[];

/**
 * What a player must still mark in order to win, as a tree. A leaf asks for every cell of at least
 * `count` of its sets. Any other node asks for any one of its parts, or for all of them.
 */
export type Requirement =
  | {
      readonly kind: 'sets';
      readonly count: number;
      readonly sets: readonly CellSet[];
      readonly areDisjoint: boolean;
    }
  | { readonly kind: 'any' | 'all'; readonly parts: readonly Requirement[] };

export function requirementOf(matcher: PatternMatcher, marks: Marks, player: number): Requirement {
  const { requiredParts, parts = [] } = matcher;
  const ofParts = (): Requirement[] => parts.map((part) => requirementOf(part, marks, player));
  if (requiredParts === 'all') {
    // The search can often meet its last part without branching, so the largest goes last.
    return { kind: 'all', parts: ofParts().sort((a, b) => largestCount(a) - largestCount(b)) };
  }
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
  const cells = sets.flat();
  const areDisjoint = new Set(cells).size === cells.length;
  return { kind: 'sets', count: Math.max(0, total - alreadyComplete), sets, areDisjoint };
}

/** The most sets that any leaf asks for. */
function largestCount(requirement: Requirement): number {
  if (requirement.kind === 'sets') return requirement.count;
  return requirement.parts.reduce((most, part) => Math.max(most, largestCount(part)), 0);
}

/** A deeper search could overflow the call stack, and would not finish anyway. */
const MAX_DEPTH = 1_500;
/** The search gets only part of the usual limit, to leave time for the diagram that is tried next. */
const STEP_LIMIT_DIVISOR = 6;
const MAX_STEPS = MAX_SEARCH_STEPS / STEP_LIMIT_DIVISOR;

/**
 * The fewest cells that meet a requirement, or `undefined` if the search takes too long.
 *
 * It tries each way to choose the sets (the branching), and abandons a choice as soon as that uses
 * as many cells as the best found so far (the bound). A cell that sets share is counted once.
 */
export function branchAndBound(requirement: Requirement, cellCount: number): number | undefined {
  /** For each cell, how many of the chosen sets hold it. */
  const uses = new Int32Array(cellCount);
  let best = Infinity;
  let steps = 0;
  let wentTooDeep = false;

  function hasGivenUp(): boolean {
    return wentTooDeep || steps > MAX_STEPS;
  }

  /** Chooses a set, and returns the number of its cells that no chosen set held before. */
  function addSet(set: CellSet): number {
    let newCells = 0;
    for (const cell of set) {
      if (uses[cell] === 0) newCells++;
      uses[cell]++;
    }
    return newCells;
  }

  function removeSet(set: CellSet): void {
    for (const cell of set) uses[cell]--;
  }

  /** The new cells in the `count` sets that have fewest. For sets that share no cell, that is the best choice. */
  function costOfCheapest(sets: readonly CellSet[], count: number): number {
    steps += sets.length;
    if (count > sets.length) return Infinity;
    const costs = sets.map((set) => set.filter((cell) => uses[cell] === 0).length);
    const cheapest = costs.sort((a, b) => a - b).slice(0, count);
    return cheapest.reduce((sum, each) => sum + each, 0);
  }

  /** Tries each way to meet all that is `pending`. The sets chosen so far hold `cost` cells. */
  function meetAll(pending: readonly Requirement[], cost: number, depth: number): void {
    steps += pending.length;
    if (cost >= best || hasGivenUp()) return;
    if (pending.length === 0) {
      best = cost;
      return;
    }
    const [next, ...rest] = pending;
    if (next.kind === 'sets' && next.areDisjoint && rest.length === 0) {
      best = Math.min(best, cost + costOfCheapest(next.sets, next.count));
    } else if (next.kind === 'sets') {
      chooseSets(next.sets, 0, next.count, rest, cost, depth);
    } else if (next.kind === 'all') {
      meetAll([...next.parts, ...rest], cost, depth + 1);
    } else {
      for (const part of next.parts) meetAll([part, ...rest], cost, depth + 1);
    }
  }

  /** Tries each way to choose `count` of the sets from index `first` on, and then meets `rest`. */
  function chooseSets(
    sets: readonly CellSet[],
    first: number,
    count: number,
    rest: readonly Requirement[],
    cost: number,
    depth: number,
  ): void {
    if (depth > MAX_DEPTH) wentTooDeep = true;
    if (count === 0) {
      meetAll(rest, cost, depth + 1);
      return;
    }
    for (let i = first; i + count <= sets.length; i++) {
      if (cost >= best || hasGivenUp()) return;
      steps += sets[i].length;
      const newCost = cost + addSet(sets[i]);
      if (newCost < best) chooseSets(sets, i + 1, count - 1, rest, newCost, depth + 1);
      removeSet(sets[i]);
    }
  }

  meetAll([requirement], 0, 0);
  return hasGivenUp() ? undefined : best;
}
