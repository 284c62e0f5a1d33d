import { MAX_SEARCH_STEPS } from '../internal/limits.js';
import type { CellSet, Requirement } from './requirement.js';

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

  /** Tries each way to meet all that is `pending`. The sets chosen so far hold `cost` cells. */
  function meetAll(pending: readonly Requirement[], cost: number, depth: number): void {
    steps += pending.length;
    if (cost >= best || hasGivenUp()) return;
    if (pending.length === 0) {
      best = cost;
      return;
    }
    const [next, ...rest] = pending;
    if (next.kind === 'sets') {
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
