// Failures that say nothing about the student's logic: the code cannot be called as the assignment
// describes, or it answers in other words. These must never pass for an ordinary zero.
import { groupBy } from '../../internal/lists.js';
import type { ErrorKind, Outcome } from '../requests.js';
import type { Report } from '../results.js';
import type { ScoredSection } from '../scorer.js';
import { stepsOf, type Case } from '../suite.js';
import type { StudentCode } from './code.js';
import { codeWriterFor, describeOutcome, sentenceEnd, shorten } from './failure.js';
import { findVocabulary } from './vocabulary.js';

/** With a score of 0, this share of calls failing on a type or an index means another form of board. */
const MIN_SHARE_OF_TYPE_ERRORS = 0.9;
const MIN_SHARE_OF_INDEX_ERRORS = 0.99;
const MAX_NAME_LENGTH = 80;

export type Mismatches = Pick<Report, 'notes' | 'advice' | 'couldNotRun'>;

/** From a single case (`isPartial`), only what that case shows for certain is reported. */
export function findMismatches(
  sections: readonly ScoredSection[],
  code: StudentCode,
  isPartial: boolean,
): Mismatches {
  const failing = sections.filter(({ failures }) => failures.size > 0);
  const scoresZero = !isPartial && sections.every(({ score }) => score === 0);
  const vocabularies = isPartial
    ? []
    : failing.flatMap((record) => findVocabulary(record, code) ?? []);
  const reasons = [
    ...failing.map((record) => cannotBeCalled(record, code)),
    ...failing.map((record) => (scoresZero ? expectsOtherArguments(record, code) : undefined)),
    scoresZero ? lacksEverything(sections, code) : undefined,
    ...vocabularies.map(({ note, isAttempt }) => (scoresZero && isAttempt ? note : undefined)),
  ];
  const notes = distinctBy(vocabularies, (each) => each.function).map(({ note }) => note);
  const advice = [...new Set(vocabularies.flatMap((each) => each.advice ?? []))];
  return {
    notes: notes.length > 0 ? notes : undefined,
    advice: advice.length > 0 ? advice : undefined,
    couldNotRun: reasons.find((reason) => reason !== undefined),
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

/** What a hidden case's call said is not repeated, since it could give the case away. */
function describeCall(each: Case, outcome: Outcome, code: StudentCode): string {
  const steps = stepsOf(each);
  const [callable] = steps.at(outcome.error?.step ?? -1) ?? steps[0];
  const result = each.hidden
    ? 'failed'
    : describeOutcome(outcome, codeWriterFor(each.section, code));
  return `The assignment calls ${signatureOf(callable, code)}, and that ${sentenceEnd(result)}`;
}

function cannotBeCalled(
  { section, failures, score }: ScoredSection,
  code: StudentCode,
): string | undefined {
  for (const [each, outcome] of failures) {
    const kind = outcome.error?.kind;
    if (kind === 'signature' || kind === 'environment' || lacksObject(each, outcome)) {
      return describeCall(each, outcome, code);
    }
    if (outcome.standIn !== undefined) {
      const name = each.hidden ? 'something' : shorten(outcome.standIn, MAX_NAME_LENGTH);
      return `The answers of ${section.function} depend on ${name}, which is not available while grading.`;
    }
  }
  // JavaScript lets a call leave arguments out, so there a wrong signature shows only in the results.
  const { judged } = section.callables;
  const required = code.facts.at(judged)?.requiredParameters ?? 0;
  if (score === 0 && required > section.args.length) {
    return `The assignment calls ${signatureOf(judged, code)}, but that function takes ${required} arguments.`;
  }
  return undefined;
}

/** A missing method just fails its own task. But without the class, or the method that plays, none can be tested. */
function lacksObject(each: Case, { error }: Outcome): boolean {
  if (error?.kind !== 'missing' || error.step === undefined) return false;
  return error.step < stepsOf(each).length - 1;
}

/** Nothing at all was found, as when the assignment or its glue spells a name differently. */
function lacksEverything(
  sections: readonly ScoredSection[],
  code: StudentCode,
): string | undefined {
  const failures = sections.flatMap((section) => [...section.failures]);
  const isAllMissing =
    failures.length > 0 && failures.every(([, { error }]) => error?.kind === 'missing');
  if (!isAllMissing) return undefined;
  const [[each, outcome]] = failures;
  return describeCall(each, outcome, code);
}

function expectsOtherArguments(
  { cases, failures }: ScoredSection,
  code: StudentCode,
): string | undefined {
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
    return `${describeCall(each, outcome, code)} Nearly every call failed like that, so it may expect its arguments in another form or order.`;
  }
  return undefined;
}
