import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join, relative } from 'node:path';
import type { Outcome } from '../grade/feedback.js';
import { Scorer } from '../grade/scorer.js';
import type { Suite } from '../grade/suite.js';
import { messageOf, UnfitError } from './errors.js';
import type { Result } from './result.js';
import { Languages, type Program } from './languages.js';
import { requestFor } from './protocol.js';
import { runSession, type Ending } from './session.js';
import { programsIn, type Submission } from './submissions.js';

/** After this many in one game, the rest of that game is given up. */
const MOST = { hangs: 3, crashes: 40 };

/** Grades submissions against one suite, whose requests it writes once for them all. */
export class Runner {
  private readonly languages: Languages;
  private readonly requests: Buffer;
  /** Where each request starts, and where the last one ends. */
  private readonly offsets = [0];

  constructor(
    private readonly suite: Suite,
    home: string,
    private readonly scratch: string,
  ) {
    this.languages = new Languages(suite.contract, home, scratch);
    const lines = suite.cases.map(requestFor);
    for (const line of lines)
      this.offsets.push(this.offsets[this.offsets.length - 1] + line.length);
    this.requests = Buffer.from(lines.join(''), 'latin1');
  }

  /** It never rejects: a failure of the grader's own is a result with no score. */
  async grade({ name, path }: Submission): Promise<Result> {
    const results: Result[] = [];
    try {
      const functions = this.suite.contract.tasks.map((task) => task.function);
      for (const files of programsIn(path, this.languages.endings, functions)) {
        const result = await this.gradeProgram(
          name,
          files,
          files[0] === path ? [] : [`The file graded is ${relative(path, files[0])}.`],
        );
        if (worthOf(result) === 1) return result;
        results.push(result);
      }
    } catch (error) {
      return failure(name, error, []);
    }
    // The best counts, unless the grader failed on one that might have been better.
    return (
      results.find(({ status }) => status === 'grader-failed') ??
      results.sort((a, b) => worthOf(b) - worthOf(a))[0]
    );
  }

  private async gradeProgram(name: string, files: string[], firstNotes: string[]): Promise<Result> {
    const notes = new Set(firstNotes);
    const work = mkdtempSync(join(this.scratch, 'run-'));
    try {
      const scorer = await this.run(await this.languages.prepare(files, work), work, notes);
      return { name, status: 'graded', report: scorer.report(), notes: [...notes] };
    } catch (error) {
      return failure(name, error, [...notes]);
    } finally {
      await rm(work, { recursive: true, force: true }).catch(() => undefined);
    }
  }

  /** One process does it all, unless a call hangs or crashes. Then a new one takes up the next case. */
  private async run(program: Program, cwd: string, notes: Set<string>): Promise<Scorer> {
    const { cases, contract } = this.suite;
    const { secondsPerCall, secondsInAll } = contract;
    const scorer = new Scorer(this.suite, program.dialect);
    const troubles = contract.tasks.map(() => ({ hangs: 0, crashes: 0 }));
    const deadline = performance.now() + 1000 * secondsInAll;
    const mode = { batches: program.isAdapter, definitionsOnly: false };
    let next = 0;
    const answer = (outcome: Outcome): void => {
      scorer.record(cases[next++], outcome);
    };
    // What a file says once it has seen hidden cases could give them away.
    const note = (text: string): unknown => next === 0 && notes.size < 5 && notes.add(text);
    const isGivenUp = (game: number): boolean =>
      troubles[game].hangs >= MOST.hangs || troubles[game].crashes >= MOST.crashes;

    while (next < cases.length) {
      const isLate = performance.now() > deadline;
      if (isLate || isGivenUp(cases[next].game)) {
        const why = isLate
          ? `your program had used all of its ${secondsInAll} seconds`
          : 'too many calls before it in this game had hung or crashed';
        answer({ mishap: `was not made, because ${why}`, isSkipped: true });
        continue;
      }
      let to = next;
      while (to < cases.length && !isGivenUp(cases[to].game)) to++;
      const requests = this.requests.subarray(this.offsets[next], this.offsets[to]);
      const ending = await runSession({
        program,
        cwd,
        requests,
        from: next,
        to,
        ...mode,
        msPerCall: 1000 * secondsPerCall,
        deadline,
        answer,
        note,
      });
      const { cause, stage, detail } = ending;
      if (stage === 'starting')
        throw new Error(`${program.command[0]} did not start properly (${detail || cause}).`);
      if (cause === 'done' || cause === 'deadline') continue;
      if (cause === 'unfit' && next === 0) throw new UnfitError(detail);
      if (stage === 'loading' && !mode.definitionsOnly) {
        note(
          `While it was loading, your file ${describe(ending, secondsPerCall)}, so only its definitions were run.`,
        );
        mode.definitionsOnly = true;
      } else if (stage === 'loading' && next === 0)
        throw new UnfitError(`While it was loading, the file ${describe(ending, secondsPerCall)}.`);
      else if (mode.batches) mode.batches = false;
      else {
        troubles[cases[next].game][cause === 'crash' ? 'crashes' : 'hangs']++;
        answer({ mishap: describe(ending, secondsPerCall) });
      }
    }
    return scorer;
  }
}

/** A starter's 0 ranks below work that does not compile, whose error is what the student needs to see. */
function worthOf(result: Result): number {
  return result.status === 'graded' ? result.report.score : Number.MIN_VALUE;
}

function failure(name: string, error: unknown, notes: string[]): Result {
  return {
    name,
    status: error instanceof UnfitError ? 'unfit' : 'grader-failed',
    error: messageOf(error),
    notes,
  };
}

function describe({ cause, detail }: Ending, seconds: number): string {
  if (cause === 'hang') return `did not finish in time (${seconds} s)`;
  return cause === 'flood'
    ? 'printed far too much'
    : `ended the whole program (${cause === 'crash' ? detail : 'on loading'})`;
}
