import type { Report } from '../results.js';

interface Common {
  readonly name: string;
  /** For the student. */
  readonly notes: readonly string[];
  /** For the instructor. */
  readonly advice?: readonly string[];
  /** The command that runs one case again. */
  readonly repeat?: (id: string) => string;
}

export interface Graded extends Common {
  readonly status: 'graded';
  readonly report: Report;
}

/** A submission that has no score. Only `grader failed` is the grader's own fault. */
export interface Ungraded extends Common {
  readonly status: 'could not run' | 'grader failed';
  readonly error: string;
}

/** What became of one submission. */
export type Result = Graded | Ungraded;
