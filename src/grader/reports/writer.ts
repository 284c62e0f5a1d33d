// What the report formats have in common.
import type { Category, Report } from '../results.js';
import type { Result, Ungraded } from '../run/result.js';

export interface ReportOptions {
  /** What a score of 1 is worth. */
  readonly points: number;
  /** There is a folder of students, not one submission. */
  readonly isClass: boolean;
}

/** Writes results one at a time, so that a class need not be held in memory. */
export interface Writer {
  readonly start?: string;
  each(result: Result): string;
  end?(): string;
}

/** A part of the grade: a task if the assignment has tasks, and otherwise a game. */
export interface Part {
  readonly name: string;
  readonly score: number;
  readonly share: number;
  readonly categories: readonly Category[];
}

export function partsOf({ tasks, games, categories }: Report): Part[] {
  return (tasks ?? games).map((part, index) => ({
    ...part,
    categories: categories.filter(({ task, game }) => (tasks ? task : game) === index),
  }));
}

/** Keeps 0.29 × 100, which is 28.999…, from being rounded down to 28.99. */
const ROUNDING_SLACK = 1e-9;

/** Points to two places. It rounds down, so that only a perfect score shows as full marks. */
export function pointsFor(score: number, points: number): number {
  return score === 1 ? points : Math.floor(score * points * 100 + ROUNDING_SLACK) / 100;
}

export function isPassed({ passed, total }: Category): boolean {
  return passed === total;
}

export function feedbackOn(
  { passed, total, description, failure, hidden }: Category,
  { repeat }: Result,
): string {
  const lines = [`Passed ${passed} of ${total}${hidden ? ' hidden' : ''} cases (${description}).`];
  if (failure) lines.push(failure.message);
  if (failure && repeat) lines.push(`To repeat it: ${repeat(failure.id)}`);
  return lines.join('\n');
}

export function whyNotGraded({ status, error, notes }: Ungraded): string {
  const lead =
    status === 'could not run'
      ? 'It could not be run.'
      : 'The grader failed, so there is no grade. This is not a fault of the submission.';
  return [`${lead} ${error}`, ...notes].join('\n');
}
