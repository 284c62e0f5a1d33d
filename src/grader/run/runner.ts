import { mkdirSync, mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join, relative, resolve } from 'node:path';
import { sentenceEnd } from '../feedback/failure.js';
import type { ProgramSuite } from '../program/suite.js';
import type { Suite } from '../suite.js';
import { TimeBudget } from './clock.js';
import { copyDataFiles } from './data-files.js';
import { messageOf, UnrunnableError } from './errors.js';
import { FunctionGrader } from './function-grader.js';
import type { Grader } from './grader.js';
import type { Build, Candidate } from './languages/language.js';
import { build } from './processes.js';
import { ProgramGrader } from './programs/program-grader.js';
import type { Result } from './result.js';
import { filesOf, type Submission } from './submissions.js';

export type AnySuite = Suite | ProgramSuite;

/** Grades submissions against one suite. */
export class Runner {
  private readonly grader: Grader;

  /** `home` is the assignment's folder, and `scratch` an empty one that lasts for the whole run. */
  constructor(
    private readonly suite: AnySuite,
    home: string,
    private readonly scratch: string,
  ) {
    this.grader =
      'scripts' in suite
        ? new ProgramGrader(suite, home, scratch)
        : new FunctionGrader(suite, home, scratch);
  }

  /** It never rejects: a failure of the grader's own is a result with no score. */
  async grade(submission: Submission): Promise<Result> {
    try {
      return await this.gradeBest(submission);
    } catch (error) {
      return ungraded(submission.name, error, []);
    }
  }

  /** Tries each file that may be the work, until one is perfect or the time is up. */
  private async gradeBest(submission: Submission): Promise<Result> {
    const { assignment } = this.suite;
    const files = filesOf(submission);
    const candidates = this.grader.candidatesIn(submission, files);
    const budget = new TimeBudget(1000 * assignment.secondsInAll);
    const results: Result[] = [];
    for (const candidate of candidates) {
      if (budget.isSpent) {
        const untried = relative(candidate.root, candidate.main);
        throw new UnrunnableError(
          `It used all of its ${assignment.secondsInAll} seconds before ${untried} was tried. Hand in just one version, or set "file" in the assignment.`,
        );
      }
      // One build is free, so that the time limit means the same in every language.
      const result = await this.gradeCandidate(
        submission,
        files,
        candidate,
        budget,
        results.length > 0,
      );
      if (rankOf(result) === 1) return result;
      results.push(result);
    }
    // The best counts, unless the grader failed on one that might have been better.
    return (
      results.find(({ status }) => status === 'grader failed') ??
      results.sort((a, b) => rankOf(b) - rankOf(a))[0]
    );
  }

  private async gradeCandidate(
    { name, path }: Submission,
    files: readonly string[],
    candidate: Candidate,
    budget: TimeBudget,
    chargesBuild: boolean,
  ): Promise<Result> {
    const isWholeSubmission = candidate.main === resolve(path);
    const namesFile = !isWholeSubmission && this.grader.namesMainFile(candidate);
    const fileNotes = namesFile ? [`The file graded is ${relative(path, candidate.main)}.`] : [];
    const folder = mkdtempSync(join(this.scratch, 'run-'));
    const loadNotes = new Set<string>();
    try {
      const work = join(folder, 'build');
      const cwd = join(folder, 'files');
      mkdirSync(work);
      copyDataFiles(candidate, isWholeSubmission ? undefined : files, cwd);
      const buildIn: Build = (command, at) => build(command, at, chargesBuild ? budget : undefined);
      const workspace = { work, cwd, build: buildIn, budget, loadNotes };
      const {
        notes = [],
        advice,
        couldNotRun,
        ...report
      } = await this.grader.grade(candidate, workspace);
      if (couldNotRun !== undefined) {
        const others = notes.filter((note) => note !== couldNotRun);
        return {
          name,
          status: 'could not run',
          error: couldNotRun,
          notes: [...others, ...fileNotes, ...loadNotes],
          advice,
        };
      }
      const harmless = [...loadNotes].map((note) => `${sentenceEnd(note)} This cost no marks.`);
      return {
        name,
        status: 'graded',
        report,
        notes: [...notes, ...fileNotes, ...(report.score === 1 ? harmless : loadNotes)],
        advice,
      };
    } catch (error) {
      return ungraded(name, error, [...fileNotes, ...loadNotes]);
    } finally {
      await rm(folder, { recursive: true, force: true }).catch(() => undefined);
    }
  }
}

/** Work that could not be run ranks just above a starter's 0, as its error is what the student needs to see. */
function rankOf(result: Result): number {
  return result.status === 'graded' ? result.report.score : Number.MIN_VALUE;
}

function ungraded(name: string, error: unknown, notes: string[]): Result {
  const status = error instanceof UnrunnableError ? 'could not run' : 'grader failed';
  return {
    name,
    status,
    error: messageOf(error),
    notes,
  };
}
