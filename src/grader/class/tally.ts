// How a run has gone, and the warnings that it ends with.
import { groupBy } from '../../internal/lists.js';
import type { Result } from '../run/result.js';

/** Keeps 0.7 + 0.1, which is 0.7999…, from counting as less than 0.8. */
const ROUNDING_SLACK = 1e-12;

export type RunStatus = 'done' | 'below minimum' | 'grader failed';

export class Tally {
  private readonly faults = new Set<string>();
  private readonly advised: { advice: string; name: string }[] = [];
  private count = 0;
  private countBelow = 0;
  private countNotRun = 0;

  constructor(private readonly minScore: number | undefined) {}

  add(result: Result): void {
    this.count++;
    if (result.status === 'could not run' && !result.advice) this.countNotRun++;
    for (const advice of result.advice ?? []) this.advised.push({ advice, name: result.name });
    if (result.status === 'grader failed') this.faults.add(result.error);
    else if (this.isBelowMinimum(result)) this.countBelow++;
  }

  /** Of several submissions, at least half could not be run, and no advice explains why. */
  get couldRunFew(): boolean {
    return this.count > 1 && 2 * this.countNotRun >= this.count;
  }

  get status(): RunStatus {
    if (this.faults.size > 0) return 'grader failed';
    return this.countBelow > 0 ? 'below minimum' : 'done';
  }

  /** Advice is for the instructor, so it is given only for a class. */
  warnings(isClass: boolean): string[] {
    const { count, countBelow, minScore = 0 } = this;
    const advice = [...groupBy(isClass ? this.advised : [], (each) => each.advice)].map(
      ([text, students]) =>
        `${text} (for ${students.length} of ${count} students, such as ${students[0].name})`,
    );
    const who = isClass ? `${countBelow} of ${count} submissions` : 'The submission';
    const below = countBelow > 0 ? [`${who} did not reach the minimum score of ${minScore}.`] : [];
    return [...advice, ...this.faults, ...below];
  }

  private isBelowMinimum(result: Result): boolean {
    if (this.minScore === undefined) return false;
    return result.status !== 'graded' || result.report.score + ROUNDING_SLACK < this.minScore;
  }
}
