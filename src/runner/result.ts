import type { Report } from '../grade/types.js';

/** What became of one submission. `unfit` is the student's fault, and `grader-failed` is not. */
export type Result = {
  readonly name: string;
  readonly notes: readonly string[];
  readonly repeat?: (id: string) => string;
} & (
  | { readonly status: 'graded'; readonly report: Report }
  | { readonly status: 'unfit' | 'grader-failed'; readonly error: string }
);
