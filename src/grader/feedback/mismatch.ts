// Failures that say nothing about the student's logic: the code cannot be called as the assignment
// describes, or it answers in another way. These must never pass for an ordinary zero.
import { groupBy } from '../../internal/lists.js';
import { GLUE } from '../assignment/values.js';
import { stepsOf, type Case, type SuiteSection } from '../cases.js';
import type { CallError, ErrorKind, Outcome } from '../requests.js';
import type { Report } from '../results.js';
import type { ScoredSection } from '../scores.js';
import type { Dialect, StudentCode } from './code.js';
import { codeWriterFor, describeOutcome, sentenceEnd, shorten } from './failure.js';
import { findOtherAnswers } from './other-answers.js';

/** With a score of 0, this share of calls failing on a type or an index means another form of board. */
const MIN_SHARE_OF_TYPE_ERRORS = 0.9;
const MIN_SHARE_OF_INDEX_ERRORS = 0.99;
/** The same, for an object that fails in any way once it is played on. */
const MIN_SHARE_OF_OBJECT_ERRORS = 0.9;
const MAX_NAME_LENGTH = 80;

export type Mismatches = Pick<Report, 'notes' | 'advice' | 'couldNotRun'>;

/** Why code could not be run, and what the instructor can do about it. */
interface Reason {
  readonly cause: string;
  readonly nextStep: string;
}

const OTHER_NAME = `To accept another name, change it in the assignment file, or write ${GLUE}.`;
const OTHER_BOARD = `To pass them in another way, change "args", "marks" or "flat", or write ${GLUE}.`;
const NEEDS_VALUE = `To give the code typed input or another value, write ${GLUE}.`;
export const NEEDS_PACKAGE: Readonly<Record<Dialect, string>> = {
  python: 'If it needs a package, install that, and list it in "packages".',
  javascript: 'If it needs a package, unzip the work, and run "npm install" for it there.',
  java: "If it needs a library, put that library's source files beside the work.",
};
const NEEDS_SETUP = `If a method must be called before the first move, list it in "object.setup", as in [{ "function": "reset", "args": [] }]. Otherwise check "object.new", "object.play" and "countFrom", or write ${GLUE}.`;

/** From a single case (`isPartial`), only what that case shows for certain is reported. */
export function findMismatches(
  sections: readonly ScoredSection[],
  code: StudentCode,
  isPartial: boolean,
): Mismatches {
  const failing = sections.filter(({ failures }) => failures.size > 0);
  const scoresZero = !isPartial && sections.every(({ score }) => score === 0);
  const otherAnswers = isPartial
    ? []
    : failing.flatMap((record) => findOtherAnswers(record, code) ?? []);
  const objects = isPartial ? [] : objectsEarningNothing(sections);
  const reason = [
    ...failing.map((record) => cannotBeCalled(record, code)),
    ...objects.map((records) => cannotBePlayed(records, code)),
    ...failing.map((record) => (scoresZero ? expectsOtherArguments(record, code) : undefined)),
    scoresZero ? lacksEverything(sections, code) : undefined,
    // Beside tasks that earn marks, an odd answer is more often a bug. A card's layout never is.
    ...otherAnswers.map(({ section, note, advice }) =>
      advice !== undefined && (scoresZero || section.task.returns === 'card')
        ? { cause: note, nextStep: advice }
        : undefined,
    ),
  ].find((each) => each !== undefined);

  const notes = [
    ...distinctBy(otherAnswers, ({ section }) => section.function).map(({ note }) => note),
    ...(reason || otherAnswers.length > 0 ? [] : objects.flatMap(noteOnSetup)),
  ].filter((note) => note !== reason?.cause);
  const advice = [...new Set(otherAnswers.flatMap((each) => each.advice ?? []))];
  return {
    notes: notes.length > 0 ? notes : undefined,
    advice: advice.length > 0 ? advice : undefined,
    couldNotRun: reason && `${reason.cause}\nFor the instructor: ${reason.nextStep}`,
  };
}

function distinctBy<T>(items: readonly T[], keyOf: (item: T) => string): T[] {
  return [...groupBy(items, keyOf).values()].map(([first]) => first);
}

/** A callable as the assignment declares it, such as `check_winner(board, k)`. */
function signatureOf(index: number, { callables }: StudentCode): string {
  const { name, parameters } = callables[index];
  return `${name}(${parameters.map((parameter) => parameter.name).join(', ')})`;
}

function failedCallable(each: Case, { error }: Outcome): number {
  const steps = stepsOf(each);
  return (steps.at(error?.step ?? -1) ?? steps[0])[0];
}

/** What a hidden case's call said is not repeated, since it could give the case away. */
function describeCall(each: Case, outcome: Outcome, code: StudentCode): string {
  const result = each.hidden
    ? 'failed'
    : describeOutcome(outcome, codeWriterFor(each.section, code));
  const signature = signatureOf(failedCallable(each, outcome), code);
  return `The assignment calls ${signature}, and that ${sentenceEnd(result)}`;
}

/** The next step for a callable that takes other arguments. It names the key that lists them. */
function otherArguments({ callables: { object } }: SuiteSection, callable: number): string {
  let key = 'args';
  if (callable === object?.create) key = 'object.new';
  else if (callable === object?.play) key = 'object.play.args';
  else if (object?.setup.includes(callable)) key = 'object.setup';
  return `To pass other arguments, change "${key}", or write ${GLUE}.`;
}

/** The next step for code that needs something which the grader did not provide. */
function notProvided({ dialect }: StudentCode): string {
  return `${NEEDS_VALUE} ${NEEDS_PACKAGE[dialect]}`;
}

function cannotBeCalled(
  { section, failures, score }: ScoredSection,
  code: StudentCode,
): Reason | undefined {
  for (const [each, outcome] of failures) {
    const nextStep = nextStepAfter(each, outcome, code);
    if (nextStep !== undefined) return { cause: describeCall(each, outcome, code), nextStep };
    if (outcome.standIn !== undefined) {
      const name = each.hidden ? 'something' : shorten(outcome.standIn, MAX_NAME_LENGTH);
      const cause = `The answers of ${section.function} depend on ${name}, which is not available while grading.`;
      return { cause, nextStep: notProvided(code) };
    }
  }
  // JavaScript lets a call leave arguments out, so there a wrong signature shows only in the results.
  const { judged } = section.callables;
  const required = code.facts.at(judged)?.requiredParameters ?? 0;
  if (score === 0 && required > section.args.length) {
    const cause = `The assignment calls ${signatureOf(judged, code)}, but that function takes ${required} arguments.`;
    return { cause, nextStep: otherArguments(section, judged) };
  }
  return undefined;
}

/** It gives `undefined` unless this one failure shows that the code cannot be called. */
function nextStepAfter(each: Case, outcome: Outcome, code: StudentCode): string | undefined {
  const kind = outcome.error?.kind;
  if (kind === 'signature') return otherArguments(each.section, failedCallable(each, outcome));
  if (kind === 'environment') return notProvided(code);
  return lacksObject(each, outcome) ? OTHER_NAME : undefined;
}

/** A missing method just fails its own task. But without the class, or a method that sets it up or plays, none can be tested. */
function lacksObject(each: Case, { error }: Outcome): boolean {
  if (error?.kind !== 'missing' || error.step === undefined) return false;
  return error.step < stepsOf(each).length - 1;
}

/** Nothing at all was found, as when the assignment or its glue spells a name differently. */
function lacksEverything(
  sections: readonly ScoredSection[],
  code: StudentCode,
): Reason | undefined {
  const failures = sections.flatMap((section) => [...section.failures]);
  const isAllMissing =
    failures.length > 0 && failures.every(([, { error }]) => error?.kind === 'missing');
  if (!isAllMissing) return undefined;
  const [[each, outcome]] = failures;
  return { cause: describeCall(each, outcome, code), nextStep: OTHER_NAME };
}

function expectsOtherArguments(
  { cases, failures }: ScoredSection,
  code: StudentCode,
): Reason | undefined {
  const failuresOf = (kind: ErrorKind) =>
    [...failures].filter(([, { error }]) => error?.kind === kind);
  const thresholds = [
    ['type', MIN_SHARE_OF_TYPE_ERRORS],
    ['index', MIN_SHARE_OF_INDEX_ERRORS],
  ] as const;
  for (const [kind, share] of thresholds) {
    const failed = failuresOf(kind);
    if (failed.length < share * cases.length) continue;
    const [[each, outcome]] = failed;
    const cause = `${describeCall(each, outcome, code)} Nearly every call failed like that, so it may expect its arguments in another form or order.`;
    return { cause, nextStep: OTHER_BOARD };
  }
  return undefined;
}

// A class that earns nothing may only be waiting for a call, such as `reset()`, that was never made.

/** What a starter throws, such as NotImplementedError or UnsupportedOperationException. */
const UNWRITTEN =
  /implement|unsupported|\b(?:todo|to do|stub|your code|fill (?:\w+ )?in|written|write)\b/i;

/** For each such class, its sections. Those that play no move say nothing about it. */
function objectsEarningNothing(sections: readonly ScoredSection[]): ScoredSection[][] {
  const played = sections.filter(
    ({ section, cases }) => section.task.object && cases.some(hasMoves),
  );
  const byClass = groupBy(played, ({ section }) => section.task.object?.className);
  return [...byClass.values()].filter((own) => own.every(({ score }) => score === 0));
}

function hasMoves({ position }: Case): boolean {
  return position.moves.length > 0;
}

function mayBeUnready(error: CallError | undefined): boolean {
  if (error?.kind === 'thrown') return !UNWRITTEN.test(error.text);
  return error?.kind === 'type' || error?.kind === 'index' || error?.kind === 'input';
}

function cannotBePlayed(sections: readonly ScoredSection[], code: StudentCode): Reason | undefined {
  const played = sections.flatMap(({ cases }) => cases).filter(hasMoves);
  const failed = sections
    .flatMap(({ failures }) => [...failures])
    .filter(([each, { error }]) => hasMoves(each) && mayBeUnready(error));
  if (failed.length < MIN_SHARE_OF_OBJECT_ERRORS * played.length) return undefined;
  const [each, outcome] = failed.find(([{ hidden }]) => !hidden) ?? failed[0];
  const cause = `${describeCall(each, outcome, code)} Nearly every case failed with an error, so the object may not have been ready to play.`;
  return { cause, nextStep: outcome.error?.kind === 'input' ? NEEDS_VALUE : NEEDS_SETUP };
}

/** An object that was not set up may also just answer wrongly. That looks like a starter, so its 0 stands. */
function noteOnSetup(sections: readonly ScoredSection[]): string[] {
  const { object } = sections[0].section.task;
  const hasErrors = sections.some(({ failures }) =>
    [...failures.values()].some(({ error }) => error),
  );
  if (!object || object.setup.length > 0 || hasErrors) return [];
  return [
    `Only the constructor of ${object.className} is called before the first move. If another method sets up the board, call it from the constructor, or ask your instructor to list it in "object.setup".`,
  ];
}
