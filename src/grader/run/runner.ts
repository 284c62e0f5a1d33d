// Grades one student's clean folder: tries each file that may be the work, and keeps the best result.
import { linkSync, mkdirSync, mkdtempSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { sentenceEnd } from '../feedback/failure.js';
import type { Report } from '../results.js';
import type { Suite } from '../suite.js';
import { Attempt } from './attempt.js';
import { findCandidates, type Submission } from './candidates.js';
import { TimeBudget } from './clock.js';
import { messageOf, UnrunnableError } from './errors.js';
import { isWithin, removeFolder } from './files.js';
import { checkServed, driverRequests } from './languages/driver.js';
import { languageOf, Languages, type RunOptions, type Workspace } from './languages/index.js';
import type { Candidate } from './languages/language.js';
import { gradeProgram } from './programs/play-all.js';
import { adapterRequests, type Requests } from './protocol.js';
import type { Result } from './result.js';

/** Grades submissions against one suite. */
export class Runner {
  private readonly languages: Languages;
  /** They are written once, for the adapters (true) and for drivers (false). */
  private readonly requests = new Map<boolean, Requests>();

  constructor(private readonly options: RunOptions) {
    this.languages = new Languages(options);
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
    const { suite } = this.options;
    const { secondsInAll } = suite.assignment;
    const budget = new TimeBudget(1000 * secondsInAll);
    const results: Result[] = [];
    for (const candidate of findCandidates(submission, suite, this.languages)) {
      if (budget.isSpent) {
        const untried = relative(candidate.root, candidate.main);
        throw new UnrunnableError(
          `It used all of its ${secondsInAll} seconds before ${untried} was tried. Hand in just one version, or set "file" in the assignment.`,
        );
      }
      // One build is free, so that the time limit means the same in every language.
      const result = await this.gradeCandidate(submission, candidate, budget, results.length > 0);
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
    submission: Submission,
    candidate: Candidate,
    budget: TimeBudget,
    chargesBuild: boolean,
  ): Promise<Result> {
    const { name, root, files } = submission;
    const namesFile = submission.main === undefined && !this.isGradedAsWhole(candidate);
    const fileNotes = namesFile ? [`The file graded is ${relative(root, candidate.main)}.`] : [];
    const folder = mkdtempSync(join(this.options.scratch, 'run-'));
    const loadNotes = new Set<string>();
    try {
      const work = join(folder, 'build');
      mkdirSync(work);
      const cwd = workingFolder(candidate, files, join(folder, 'files'));
      const workspace = { work, cwd, budget: chargesBuild ? budget : undefined };
      const report = await this.reportOn(candidate, workspace, budget, loadNotes);
      return resultOf(name, report, fileNotes, [...loadNotes]);
    } catch (error) {
      return ungraded(name, error, [...fileNotes, ...loadNotes]);
    } finally {
      removeFolder(folder);
    }
  }

  /** Through glue, all of a project's files are graded together. */
  private isGradedAsWhole({ main, others }: Candidate): boolean {
    const language = languageOf(main, this.options.suite.assignment) ?? '';
    const hasGlue = this.languages.namesInGlue(language) !== undefined;
    return hasGlue && (language === 'java' || others.length > 0);
  }

  /** @throws `UnrunnableError` if there can be no score, and any other error if the grader fails. */
  private async reportOn(
    candidate: Candidate,
    workspace: Workspace,
    budget: TimeBudget,
    loadNotes: Set<string>,
  ): Promise<Report> {
    const { suite } = this.options;
    const name = languageOf(candidate.main, suite.assignment) ?? '';
    const language = await this.languages.get(name);
    if ('scripts' in suite) {
      return gradeProgram(suite, language, language.prepare(candidate, workspace), budget);
    }
    if (!language.isBuiltIn) checkServed(suite.cases, name);
    const requests = this.requestsFor(suite, language.isBuiltIn);
    const launch = await language.prepare(candidate, workspace);
    return new Attempt({ suite, language, requests, launch, budget, loadNotes }).run();
  }

  private requestsFor({ cases, firstId }: Suite, isAdapter: boolean): Requests {
    const write = isAdapter ? adapterRequests : driverRequests;
    const requests = this.requests.get(isAdapter) ?? write(cases, firstId);
    this.requests.set(isAdapter, requests);
    return requests;
  }
}

/**
 * The student may have run the main file from its own folder, or from any above it. If there are
 * several, `links` is filled with the files of them all, and the nearest wins a clash.
 */
function workingFolder({ main, root }: Candidate, files: readonly string[], links: string): string {
  if (dirname(main) === root) return root;
  for (let folder = dirname(main); isWithin(folder, root); folder = dirname(folder)) {
    for (const file of files.filter((each) => isWithin(each, folder))) {
      const link = join(links, relative(folder, file));
      try {
        mkdirSync(dirname(link), { recursive: true });
        linkSync(file, link);
      } catch {
        // A nearer file has its name, or that of its folder.
      }
    }
  }
  return links;
}

function resultOf(
  name: string,
  { notes = [], advice, couldNotRun, ...report }: Report,
  fileNotes: readonly string[],
  loadNotes: readonly string[],
): Result {
  if (couldNotRun !== undefined) {
    const all = [...notes, ...fileNotes, ...loadNotes];
    return { name, status: 'could not run', error: couldNotRun, notes: all, advice };
  }
  const harmless = loadNotes.map((note) => `${sentenceEnd(note)} This cost no marks.`);
  const all = [...notes, ...fileNotes, ...(report.score === 1 ? harmless : loadNotes)];
  return { name, status: 'graded', report, notes: all, advice };
}

/** Work that could not be run ranks just above a starter's 0, as its error is what the student needs to see. */
function rankOf(result: Result): number {
  return result.status === 'graded' ? result.report.score : Number.MIN_VALUE;
}

export function ungraded(name: string, error: unknown, notes: string[]): Result {
  const status = error instanceof UnrunnableError ? 'could not run' : 'grader failed';
  return { name, status, error: messageOf(error), notes };
}
