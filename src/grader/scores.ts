// The formulas that turn passes and failures into a score from 0 to 1. Under each of them, only a
// right answer to every case earns 1, and a *lazy* answer earns 0. That is one that takes no thought,
// such as a constant or the first legal move. docs/grading-reference.md has a worked example.
import type { Case, SuiteSection } from './cases.js';
import type { Outcome } from './requests.js';
import type { Report } from './results.js';
import type { Finding } from './tasks/task.js';
import type { Data } from './types.js';

/** How one submission did in one section. */
export interface SectionRecord {
  readonly section: SuiteSection;
  readonly cases: Case[];
  /** What came of each case that failed. */
  readonly failures: Map<Case, Outcome>;
  /** The right answers. Unless the task reviews them all, two different ones are enough. */
  readonly rightAnswers: Data[];
}

export interface ScoredSection extends SectionRecord {
  readonly findings: readonly Finding[];
  readonly score: number;
}

/** The cases of one kind, in one section. */
type CaseList = readonly Case[];

/**
 * A section's score. `checks` says which tests on all its answers together have passed, such as
 * that bingo cards differ. Each counts as one more category.
 */
export function scoreSection(
  categories: readonly CaseList[],
  isPassed: (each: Case) => boolean,
  checks: readonly boolean[],
): number {
  const positive = withOnly(categories, (each) => each.isPositive === true);
  const negative = withOnly(categories, (each) => each.isPositive === false);
  if (positive.length > 0 && negative.length > 0) {
    // Most positions have no winner, so a plain pass rate would reward "return false". In this
    // product, an answer that gets only the positive or only the negative cases right earns nothing.
    return mean(creditsFor(negative, isPassed)) * mean(creditsFor(positive, isPassed));
  }

  const credit = mean([...creditsFor(categories, isPassed), ...checks.map(Number)]);
  if (credit === 1) return 1;
  // A lazy answer passes none of the `checks`.
  const lazyCredit =
    (bestLazyCredit(categories) * categories.length) / (categories.length + checks.length);
  // The subtraction must give exactly 0 for the lazy answer itself, whatever the rounding.
  return credit > lazyCredit + Number.EPSILON ? (credit - lazyCredit) / (1 - lazyCredit) : 0;
}

/** A category in which every case passes earns 1. Any other earns half its pass rate, so a rare bug still costs. */
export function creditFor(passed: number, total: number): number {
  return passed === total ? 1 : passed / total / 2;
}

function creditsFor(categories: readonly CaseList[], isPassed: (each: Case) => boolean): number[] {
  return categories.map((cases) => creditFor(cases.filter(isPassed).length, cases.length));
}

/** The most credit that any constant answer, or any of the task's lazy methods, would earn. */
function bestLazyCredit(categories: readonly CaseList[]): number {
  const totals = new Map<string, number>();
  for (const cases of categories) {
    const passes = new Map<string, number>();
    for (const { accepted, lazyMethods = [] } of cases) {
      const constants = accepted.map((answer) => JSON.stringify(answer));
      for (const name of new Set([...constants, ...lazyMethods]))
        passes.set(name, (passes.get(name) ?? 0) + 1);
    }
    for (const [name, passed] of passes) {
      totals.set(name, (totals.get(name) ?? 0) + creditFor(passed, cases.length));
    }
  }
  return [...totals.values()].reduce((best, total) => Math.max(best, total), 0) / categories.length;
}

/** The categories that have such cases, with only those cases. */
function withOnly(categories: readonly CaseList[], test: (each: Case) => boolean): CaseList[] {
  return categories.map((cases) => cases.filter(test)).filter((cases) => cases.length > 0);
}

/** It is 1 for an empty list, in which nothing has failed. */
export function mean(values: readonly number[]): number {
  if (values.length === 0) return 1;
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export interface Weighted {
  readonly score: number;
  readonly weight: number;
}

function totalWeight(items: readonly Weighted[]): number {
  return items.reduce((sum, { weight }) => sum + weight, 0);
}

export function withShares(items: readonly (Weighted & { name: string })[]): Report['games'] {
  const total = totalWeight(items);
  return items.map(({ name, score, weight }) => ({ name, score, share: total && weight / total }));
}

/** It is 1 if nothing has any weight. */
export function weightedMean(items: readonly Weighted[]): number {
  if (totalWeight(items) === 0) return 1;
  return items.reduce((sum, { weight, score }) => sum + weight * score, 0) / totalWeight(items);
}
