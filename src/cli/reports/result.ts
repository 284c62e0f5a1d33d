import type { Category } from '../../grade/types.js';
import type { Result } from '../../runner/result.js';

export type { Result };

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

/** Points to two places. It rounds down, so that only a perfect score shows as full marks. */
export function pointsFor(score: number, points: number): number {
  return score === 1 ? points : Math.floor(score * points * 100 + 1e-9) / 100;
}

export const isPassed = ({ passed, total }: Category): boolean => passed === total;

export function feedbackOn(
  { passed, total, failure, hidden }: Category,
  { repeat }: Result,
): string {
  const count = `Passed ${passed} of ${total}${hidden ? ' hidden' : ''} cases.`;
  return failure
    ? `${count}\n${failure.message}${repeat ? `\nTo repeat it: ${repeat(failure.id)}` : ''}`
    : count;
}

export function whyNotGraded(result: Result & { error: string }): string {
  const lead =
    result.status === 'unfit'
      ? 'It could not be run.'
      : 'The grader failed, so there is no grade. This is not a fault of the submission.';
  return [`${lead} ${result.error}`, ...result.notes].join('\n');
}
