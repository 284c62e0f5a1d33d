// Puts every case to one program. One process does it all, unless a call hangs or crashes; then
// that case fails, and a new process takes up the next.
import type { Case, SuiteSection } from '../cases.js';
import type { CallableFacts, CallError, Outcome } from '../requests.js';
import type { Report } from '../results.js';
import { Scorer } from '../scorer.js';
import type { Suite } from '../suite.js';
import { TASK_TYPES } from '../tasks/index.js';
import type { TimeBudget } from './clock.js';
import { CompileError, UnrunnableError } from './errors.js';
import type { Language } from './languages/index.js';
import { MS_TO_LOAD, type Launch } from './processes.js';
import { needsFlush, type Requests } from './protocol.js';
import { runSession, type Ending, type SessionOptions } from './session.js';

/** Limit: hangs of a submission in one task on one game. */
const MAX_HANGS = 3;
/** Limit: crashes of a submission in one task on one game. */
const MAX_CRASHES = 40;

const MAX_NOTES = 4;

export interface AttemptOptions {
  readonly suite: Suite;
  readonly language: Language;
  readonly requests: Requests;
  readonly launch: Launch;
  readonly budget: TimeBudget;
  /** It adds to these what goes wrong while the code is loading. */
  readonly loadNotes: Set<string>;
}

interface FailedCase {
  /** Its place among the cases. */
  readonly index: number;
  readonly outcome: Outcome;
}

export class Attempt {
  private readonly scorer: Scorer;
  private readonly cases: readonly Case[];
  private readonly troubles = new Map<SuiteSection, { hangs: number; crashes: number }>();
  private facts: CallableFacts[] = [];
  /** The index of the next case to be answered. */
  private next = 0;
  /** For each function that has failed a case, by its index among the callables. */
  private readonly firstFailures = new Map<number, FailedCase>();
  private batches: boolean;
  private definitionsOnly = false;

  constructor(private readonly options: AttemptOptions) {
    this.scorer = new Scorer(options.suite);
    this.cases = options.suite.cases;
    this.batches = options.language.isBuiltIn;
  }

  /** @throws `UnrunnableError` if there can be no score, and any other error if the grader fails. */
  async run(): Promise<Report> {
    const { suite, language, budget } = this.options;
    while (this.next < this.cases.length) {
      if (budget.isSpent) this.skipForTime();
      else if (this.isGivenUp(this.cases[this.next]))
        this.skip('too many calls before it had hung or crashed');
      else this.handle(await this.startProcess());
    }
    return this.scorer.report({
      dialect: language.dialect,
      callables: suite.callables,
      facts: this.facts,
      passedAlone: await this.findPassingAlone(),
    });
  }

  private startProcess(): Promise<Ending> {
    let end = this.next;
    while (end < this.cases.length && !this.isGivenUp(this.cases[end])) end++;
    return runSession({
      ...this.sessionFor(this.next, end),
      msForNextCall: () => this.msFor(this.next),
      onOutcome: (outcome) => {
        this.record(outcome);
      },
      onNote: (text) => {
        this.note(text);
      },
      onReady: (facts) => {
        if (this.next === 0) this.facts = facts;
      },
    });
  }

  /** The functions whose first failure passes in a new process. This explains a score, and changes none. */
  private async findPassingAlone(): Promise<number[]> {
    const callables: number[] = [];
    for (const [callable, failure] of this.firstFailures) {
      if (await this.passesAlone(failure)) callables.push(callable);
    }
    return callables;
  }

  private async passesAlone({ index, outcome }: FailedCase): Promise<boolean> {
    if (this.options.budget.isSpent) return false;
    const each = this.cases[index];
    const kind = outcome.error?.kind;
    // A random card may well be valid the second time, and a hang is too slow to repeat.
    const isWorthRepeating =
      each.section.task.returns !== 'card' &&
      kind !== 'timeout' &&
      kind !== 'crash' &&
      kind !== 'missing';
    if (index === 0 || each.hidden || !isWorthRepeating) return false;

    const outcomes: Outcome[] = [];
    await runSession({
      ...this.sessionFor(index, index + 1),
      batches: false,
      msForNextCall: () => this.msFor(index),
      onOutcome: (again) => outcomes.push(again),
    });
    const type = TASK_TYPES[each.section.task.returns];
    return outcomes.some((again) => type.isRight(each.section, each, again));
  }

  /** For the cases from index `from` up to, but not including, `to`. */
  private sessionFor(
    from: number,
    to: number,
  ): Omit<SessionOptions, 'msForNextCall' | 'onOutcome'> {
    const { suite, language, requests, launch, budget } = this.options;
    return {
      launch,
      isAdapter: language.isBuiltIn,
      requests: requests.slice(from, to),
      firstId: suite.firstId + from,
      endId: suite.firstId + to,
      batches: this.batches,
      definitionsOnly: this.definitionsOnly,
      budget,
      msToLoad: MS_TO_LOAD,
      // After one hang, a slow first call is most likely another, and waiting for each adds up.
      msToWarmUp: [...this.troubles.values()].some(({ hangs }) => hangs > 0) ? 0 : MS_TO_LOAD,
    };
  }

  private msFor(index: number): number {
    return 1000 * this.cases[index].section.task.secondsPerCall;
  }

  private handle(ending: Ending): void {
    const { cause, stage, detail } = ending;
    if (cause === 'fault') throw new Error(detail);
    if (stage === 'starting') {
      throw new Error(
        `${this.options.launch.command[0]} did not start properly (${detail || cause}).`,
      );
    }
    if (cause === 'done' || cause === 'out-of-time') return;
    if (stage === 'loading' && this.handleLoadFailure(ending)) return;

    // If replies were being held back, a later call may be the one that hung or crashed. Running
    // again with every reply sent at once shows which it is.
    const isFailedCallKnown = !this.batches || needsFlush(this.cases, this.next);
    if (!isFailedCallKnown) {
      this.batches = false;
      return;
    }
    const { section } = this.cases[this.next];
    const trouble = this.troubles.get(section) ?? { hangs: 0, crashes: 0 };
    if (cause === 'crash') trouble.crashes++;
    else trouble.hangs++;
    this.troubles.set(section, trouble);
    this.record({ error: errorFor(ending, section.task.secondsPerCall) });
  }

  /** Says whether to try again. A program that loaded before, but no longer does, fails its next case. */
  private handleLoadFailure(ending: Ending): boolean {
    const { cause, detail } = ending;
    if (this.next === 0 && cause === 'invalid') throw new CompileError(detail);
    if (this.next === 0 && cause === 'unrunnable') throw new UnrunnableError(detail);
    const { text } = errorFor(ending, MS_TO_LOAD / 1000);
    if (!this.definitionsOnly) {
      this.note(`While it was loading, your file ${text}, so only its definitions were run.`);
      this.definitionsOnly = true;
      return true;
    }
    if (this.next === 0) {
      throw new UnrunnableError(
        `While it was loading, the file ${text}.\nFor the instructor: Remove the code that does so from a copy, and grade that.`,
      );
    }
    return false;
  }

  private skipForTime(): void {
    const { secondsInAll } = this.options.suite.assignment;
    if (this.firstFailures.size === 0) {
      throw new UnrunnableError(
        `It used all of its ${secondsInAll} seconds after ${this.next} of ${this.cases.length} cases, with none wrong so far. A larger "secondsInAll" would let it finish.`,
      );
    }
    this.skip(`your program had used all of its ${secondsInAll} seconds`);
  }

  private skip(why: string): void {
    this.record({ error: { kind: 'skipped', text: `was not made, because ${why}` } });
  }

  private record(outcome: Outcome): void {
    const each = this.cases[this.next];
    const { judged } = each.section.callables;
    const hasPassed = this.scorer.record(each, outcome);
    if (!hasPassed && !this.firstFailures.has(judged)) {
      this.firstFailures.set(judged, { index: this.next, outcome });
    }
    this.next++;
  }

  private note(text: string): void {
    // What a file says once it has seen hidden cases could give them away.
    const { loadNotes } = this.options;
    if (this.next === 0 && loadNotes.size < MAX_NOTES) loadNotes.add(text);
  }

  private isGivenUp({ section }: Case): boolean {
    const trouble = this.troubles.get(section);
    return trouble !== undefined && (trouble.hangs >= MAX_HANGS || trouble.crashes >= MAX_CRASHES);
  }
}

function errorFor({ cause, detail }: Ending, seconds: number): CallError {
  if (cause === 'hang') return { kind: 'timeout', text: `did not finish in time (${seconds} s)` };
  if (cause === 'flood') return { kind: 'crash', text: 'printed far too much' };
  return {
    kind: 'crash',
    text: `ended the whole program (${cause === 'crash' ? detail : 'on loading'})`,
  };
}
