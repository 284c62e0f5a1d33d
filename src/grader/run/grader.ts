// What the runner needs from each way of grading: of functions, and of whole programs.
import type { Report } from '../results.js';
import type { TimeBudget } from './clock.js';
import type { Build, Candidate } from './languages/language.js';
import type { Submission } from './submissions.js';

/** The folders and the time for grading one candidate. */
export interface Workspace {
  /** An empty folder for what is built. */
  readonly work: string;
  /** A folder of copies of the student's files, in which to run. */
  readonly cwd: string;
  readonly build: Build;
  readonly budget: TimeBudget;
  /** What went wrong while the code was loading. The student is told, whatever the result. */
  readonly loadNotes: Set<string>;
}

export interface Grader {
  /** The ways to read a submission, likeliest first. */
  candidatesIn(submission: Submission, files: readonly string[]): Candidate[];
  /** Whether a report should say which of the student's files was the main one. */
  namesMainFile(candidate: Candidate): boolean;
  /** @throws `UnrunnableError` if there can be no score, and any other error if the grader fails. */
  grade(candidate: Candidate, workspace: Workspace): Promise<Report>;
}
