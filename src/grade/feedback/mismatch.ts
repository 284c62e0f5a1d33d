// Failures that say nothing about the student's logic: the code cannot be called as the assignment
// describes, or it answers in other words. These must never pass for an ordinary zero.
import { isList, isRecord } from '../../internal/checks.js';
import { groupBy } from '../../internal/lists.js';
import type { ErrorKind, Outcome } from '../requests.js';
import type { Report } from '../results.js';
import type { ScoredSection } from '../scorer.js';
import { stepsOf, type Case } from '../suite.js';
import { acceptedFor } from '../tasks/shared.js';
import type { Meaning } from '../tasks/task.js';
import type { Value } from '../types.js';
import { givesOneAnswer } from './causes.js';
import { literal, type StudentCode } from './code.js';
import { codeWriterFor, describeOutcome, sentenceEnd, shorten } from './failure.js';

/** With no marks earned, this share of calls failing on a type or an index means another form of board. */
const MIN_SHARE_OF_TYPE_ERRORS = 0.9;
const MIN_SHARE_OF_INDEX_ERRORS = 0.99;
/** More unknown answers than this are not a vocabulary, but something else, such as a board. */
const MAX_UNKNOWN_ANSWERS = 12;
const MAX_ANSWER_LENGTH = 80;

type Mismatches = Pick<Report, 'notes' | 'advice' | 'couldNotRun'>;

/** From a single case (`isPartial`), only what that case shows for certain is reported. */
export function findMismatches(
  sections: readonly ScoredSection[],
  code: StudentCode,
  isPartial: boolean,
): Mismatches {
  const failing = sections.filter(({ failures }) => failures.size > 0);
  const hasNoMarks = !isPartial && sections.every(({ score }) => score === 0);
  const vocabularies = isPartial
    ? []
    : failing.flatMap((record) => unknownAnswers(record, code) ?? []);
  const reasons = [
    ...failing.map((record) => cannotBeCalled(record, code)),
    ...failing.map((record) => (hasNoMarks ? expectsOtherArguments(record, code) : undefined)),
    ...vocabularies.map(({ note, isFalseZero }) => (isFalseZero ? note : undefined)),
  ];
  const notes = distinctBy(vocabularies, ({ key }) => key).map(({ note }) => note);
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
    // Without its class or the method that makes moves, no other method can be tested.
    const { object, judged } = section.callables;
    const failedCallable =
      object && kind === 'missing' ? stepsOf(each).at(outcome.error?.step ?? -1)?.[0] : judged;
    if (kind === 'signature' || kind === 'environment' || failedCallable !== judged) {
      return describeCall(each, outcome, code);
    }
    if (outcome.standIn !== undefined) {
      const name = each.hidden ? 'something' : shorten(outcome.standIn, MAX_ANSWER_LENGTH);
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

interface Vocabulary {
  /** Equal for sections that would give the same note. */
  readonly key: string;
  readonly note: string;
  readonly advice?: string;
  /** It earns nothing, yet every answer is right once it is translated. */
  readonly isFalseZero: boolean;
}

/** Looks for answers that the assignment does not know, such as None for false, or a sentence. */
function unknownAnswers(record: ScoredSection, code: StudentCode): Vocabulary | undefined {
  const { section, cases, failures, score } = record;
  const known = new Set(
    cases.flatMap(({ meaning, accepted }) => (meaning === undefined ? [] : accepted)),
  );
  const visible = [...failures].filter(([each]) => !each.hidden);
  const unknown = visible.flatMap(([each, { value }]) => {
    const isSingleValue = value !== undefined && !isList(value) && !isRecord(value);
    return each.meaning !== undefined && isSingleValue && !known.has(value)
      ? [{ each, value: value as Value }]
      : [];
  });
  const byValue = groupBy(unknown, ({ value }) => value);
  const isMainFault = unknown.length > visible.length / 2;
  if (!isMainFault || byValue.size > MAX_UNKNOWN_ANSWERS) return undefined;

  // An answer can be translated if it always stands for the same one.
  const standsForOne = (uses: readonly { each: Case }[]): boolean =>
    uses.every(({ each }) => each.accepted[0] === uses[0].each.accepted[0]);
  const isTranslatable = [...byValue.values()].every(standsForOne) && !givesOneAnswer(record);
  const write = (value: Value): string => shorten(literal(value, code.dialect), MAX_ANSWER_LENGTH);
  const swaps = [...byValue].map(([value, [{ each }]]) =>
    isTranslatable
      ? `${write(value)} where ${write(each.accepted[0] as Value)} is expected`
      : write(value),
  );
  const allowed = [
    ...new Set(
      cases
        .filter(({ meaning }) => meaning !== undefined)
        .map(({ accepted }) => write(accepted[0] as Value)),
    ),
  ];
  const note = `${section.function} returns ${swaps.join(', and ')}. The assignment asks for one of these answers: ${allowed.join(', ')}.`;
  return {
    key: section.function,
    note,
    advice: isTranslatable ? adviceFor(record, unknown) : undefined,
    isFalseZero: isTranslatable && score === 0 && unknown.length === visible.length,
  };
}

/** The `answers` key that would accept these values as well as the present ones. */
function adviceFor(
  { section }: ScoredSection,
  uses: readonly { each: Case; value: Value }[],
): string {
  const extended = (meaning: Meaning): Value[] => {
    const added = uses.filter(({ each }) => each.meaning === meaning).map(({ value }) => value);
    return [...new Set([...acceptedFor(section, meaning), ...added])];
  };
  const answers: Record<string, unknown> = {};
  for (const meaning of new Set(uses.flatMap(({ each }) => each.meaning ?? []))) {
    if (typeof meaning === 'number')
      answers.players = section.task.answers.players.map((_, i) => extended(i + 1));
    else answers[meaning] = extended(meaning);
  }
  const place = section.assignment.listsTasks
    ? `"answers" of tasks[${section.task.index}]`
    : '"answers" of the assignment';
  return `To accept what ${section.function} returns, add this to the ${place}: ${JSON.stringify(answers)}`;
}
