import type { Report } from '../results.js';
import type { Suite } from '../suite.js';
import { Attempt } from './attempt.js';
import { findCandidates } from './candidates.js';
import type { Grader, Workspace } from './grader.js';
import { languageOf } from './languages/endings.js';
import { Languages } from './languages/index.js';
import type { Candidate } from './languages/language.js';
import type { Submission } from './submissions.js';

/** Grades functions and classes, by calling them. */
export class FunctionGrader implements Grader {
  private readonly languages: Languages;

  /** `home` is the assignment's folder, and `scratch` one that lasts for the whole run. */
  constructor(
    private readonly suite: Suite,
    home: string,
    scratch: string,
  ) {
    this.languages = new Languages(suite, home, scratch);
  }

  candidatesIn(submission: Submission, files: readonly string[]): Candidate[] {
    const own = files.filter((file) => !this.languages.isGlue(file));
    return findCandidates(submission, own, this.suite.assignment, this.languages);
  }

  /** Through glue, all of a project's files are graded together. */
  namesMainFile({ main, others }: Candidate): boolean {
    const isJava = languageOf(main, this.suite.assignment) === 'java';
    return !(this.languages.hasGlue(main) && (isJava || others.length > 0));
  }

  async grade(candidate: Candidate, workspace: Workspace): Promise<Report> {
    const { work, build, cwd, budget, loadNotes } = workspace;
    const language = await this.languages.of(candidate.main);
    const program = await language.prepare(candidate, work, build);
    return new Attempt({ suite: this.suite, language, program, cwd, budget, loadNotes }).run();
  }
}
