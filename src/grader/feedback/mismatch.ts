// Failures that say nothing about the student's logic: the code cannot be called as the assignment
// describes, or it answers in other words. These must never pass for an ordinary zero.
import { isList, isRecord } from '../../internal/checks.js';
import { groupBy } from '../../internal/lists.js';
import { stepsOf, type Case, type SuiteSection } from '../cases.js';
import type { ErrorKind, Outcome } from '../requests.js';
import type { Report } from '../results.js';
import type { ScoredSection, SectionRecord } from '../scores.js';
import { acceptedFor, type Meaning } from '../tasks/task.js';
import type { Data, Value } from '../types.js';
import { givesOneAnswer } from './causes.js';
import { literal, type StudentCode } from './code.js';
import { codeWriterFor, describeOutcome, sentenceEnd, shorten } from './failure.js';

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

// Answers that the assignment does not know, such as None for false, or a sentence for a player.

/** More unknown answers than this are not a vocabulary that an assignment could list. */
const MAX_WORDS = 12;
const MAX_WORD_LENGTH = 80;
/** An answer stands for another if it does so this often. The rest may be ordinary bugs. */
const MIN_CONSISTENCY = 0.8;

export interface Vocabulary {
  readonly function: string;
  /** For the student. */
  readonly note: string;
  /** For the instructor, if there is a way to accept these answers. */
  readonly advice?: string;
  /** The answers change with the board, so they are an attempt, and not a starter's. */
  readonly isAttempt: boolean;
}

/** A case that got an unknown answer. */
interface Use {
  readonly each: Case;
  readonly value: Data;
}

/** An unknown answer, and the cases in which it stands for one known answer. */
interface Word {
  readonly value: Value;
  readonly uses: readonly Use[];
}

/** It gives `undefined` unless unknown answers are most of what is wrong. */
function findVocabulary(record: SectionRecord, code: StudentCode): Vocabulary | undefined {
  const { section, cases, failures } = record;
  const uses = unknownAnswers(record);
  const visibleFailures = [...failures.keys()].filter(({ hidden }) => !hidden);
  if (uses.length <= visibleFailures.length / 2) return undefined;

  const write = (value: Data): string => shorten(literal(value, code.dialect), MAX_WORD_LENGTH);
  const allowed = new Set(
    cases.flatMap(({ meaning, accepted }) => (meaning === undefined ? [] : write(accepted[0]))),
  );
  const asked = `The assignment asks for one of these answers: ${[...allowed].join(', ')}.`;
  const isAttempt = !givesOneAnswer(record);
  const words = isAttempt ? translate(uses) : undefined;
  if (!words) {
    const note = `${section.function} returns answers such as ${write(uses[0].value)}. ${asked}`;
    const advice = isAttempt
      ? `To accept what ${section.function} returns, convert it in a "glue" file.`
      : undefined;
    return { function: section.function, note, advice, isAttempt };
  }
  const swaps = words.map(
    ({ value, uses: [{ each }] }) => `${write(value)} where ${write(each.accepted[0])} is expected`,
  );
  const note = `${section.function} returns ${swaps.join(', and ')}. ${asked}`;
  return { function: section.function, note, advice: adviceFor(section, words), isAttempt };
}

/** Where a right answer is sometimes given, an odd one in its place is a bug, and not a way of speaking. */
function unknownAnswers({ cases, failures }: SectionRecord): Use[] {
  const asked = cases.filter(({ meaning, hidden }) => meaning !== undefined && !hidden);
  const known = new Set(asked.flatMap(({ accepted }) => accepted));
  const everRight = new Set(
    asked.filter((each) => !failures.has(each)).map(({ meaning }) => meaning),
  );
  return asked.flatMap((each) => {
    const value = failures.get(each)?.value;
    return value === undefined || known.has(value) || everRight.has(each.meaning)
      ? []
      : { each, value };
  });
}

/** The words, if there are few, and each is a single value that stands for one answer. */
function translate(uses: readonly Use[]): Word[] | undefined {
  const byValue = groupBy(uses, ({ value }) => value);
  if (byValue.size > MAX_WORDS) return undefined;
  const words: Word[] = [];
  for (const [value, own] of byValue) {
    if (isList(value) || isRecord(value)) return undefined;
    const byAnswer = [...groupBy(own, ({ each }) => each.accepted[0]).values()];
    const commonest = byAnswer.reduce((a, b) => (b.length > a.length ? b : a));
    if (commonest.length < MIN_CONSISTENCY * own.length) return undefined;
    words.push({ value, uses: commonest });
  }
  return words;
}

/** The `answers` key that would accept these words as well as the present answers. */
function adviceFor(section: SuiteSection, words: readonly Word[]): string {
  const extended = (meaning: Meaning): Value[] => {
    const added = words.filter(({ uses }) => uses.some(({ each }) => each.meaning === meaning));
    return [...acceptedFor(section, meaning), ...added.map(({ value }) => value)];
  };
  const answers: Record<string, unknown> = {};
  const meanings = words.flatMap(({ uses }) => uses).flatMap(({ each }) => each.meaning ?? []);
  for (const meaning of new Set(meanings)) {
    if (typeof meaning === 'number') {
      answers.players = section.task.answers.players.map((_, i) => extended(i + 1));
    } else {
      answers[meaning] = extended(meaning);
    }
  }
  const place = section.assignment.listsTasks ? `tasks[${section.task.index}]` : 'the assignment';
  return `To accept what ${section.function} returns, add this to the "answers" of ${place}: ${JSON.stringify(answers)}`;
}
