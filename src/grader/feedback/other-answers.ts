// Answers that may be right, but are in other words or another form than the assignment asks for.
import { isList, isRecord } from '../../internal/checks.js';
import { groupBy, range } from '../../internal/lists.js';
import { GLUE } from '../assignment/values.js';
import type { Case, SuiteSection } from '../cases.js';
import type { Outcome } from '../requests.js';
import type { ScoredSection, SectionRecord } from '../scores.js';
import { TASK_TYPES } from '../tasks/index.js';
import { acceptedFor, type Meaning } from '../tasks/task.js';
import type { Data, Value } from '../types.js';
import { givesOneAnswer } from './causes.js';
import { literal, type StudentCode } from './code.js';
import { codeWriterFor, shorten } from './failure.js';

/** More unknown answers than this are not a vocabulary that an assignment could list. */
const MAX_WORDS = 12;
const MAX_WORD_LENGTH = 80;
const MAX_EXAMPLE_LENGTH = 200;
/** An answer stands for another if it does so this often. The rest may be ordinary bugs. */
const MIN_CONSISTENCY = 0.8;

/** How a function's answers differ from the assignment's. */
export interface OtherAnswers {
  readonly section: SuiteSection;
  /** For the student. */
  readonly note: string;
  /** For the instructor: how to accept these answers. A starter's, which never change, get none. */
  readonly advice?: string;
}

export function findOtherAnswers(
  record: ScoredSection,
  code: StudentCode,
): OtherAnswers | undefined {
  return findVocabulary(record, code) ?? findOtherForm(record, code);
}

function adviseGlue(section: SuiteSection): string {
  return `To accept what ${section.function} returns, convert it in ${GLUE}.`;
}

// Other words, such as None for false, or a sentence for a player.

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
function findVocabulary(record: SectionRecord, code: StudentCode): OtherAnswers | undefined {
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
    const advice = isAttempt ? adviseGlue(section) : undefined;
    return { section, note, advice };
  }
  const swaps = words.map(
    ({ value, uses: [{ each }] }) => `${write(value)} where ${write(each.accepted[0])} is expected`,
  );
  const note = `${section.function} returns ${swaps.join(', and ')}. ${asked}`;
  return { section, note, advice: adviceFor(section, words) };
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

// Other forms, such as one list for a list of rows, or a cell's number for its row and column.

/** It gives `undefined` unless the section earns nothing, and most answers are in another form. */
function findOtherForm(
  { section, cases, failures, score }: ScoredSection,
  code: StudentCode,
): OtherAnswers | undefined {
  if (score > 0) return undefined;
  const odd = [...failures].filter(([each, outcome]) => hasOtherForm(each, outcome));
  if (odd.length <= cases.length / 2) return undefined;
  const answers = new Set(
    odd.map(([, { value, described }]) => described ?? JSON.stringify(value)),
  );
  const [[first, { value = null, described }]] = odd;
  // A starter gives one answer. But an object that holds a card may print alike whatever the card.
  const mayHideCard = section.task.returns === 'card' && described !== undefined;
  if (answers.size === 1 && !mayHideCard) return undefined;

  const writer = codeWriterFor(section, code);
  const [given, wanted] = [described ?? writer.value(value), writer.value(first.accepted[0])].map(
    (text) => shorten(text, MAX_EXAMPLE_LENGTH),
  );
  const example = first.hidden
    ? ''
    : ` It returned ${given}, where a right answer looks like ${wanted}.`;
  const note = `${section.function} answers in another form than the assignment asks for.${example}`;
  return { section, note, advice: adviseForm(section) };
}

function adviseForm(section: SuiteSection): string {
  const { returns } = section.task;
  const glue = adviseGlue(section);
  if (returns === 'card') return `${glue} If only the free space differs, set "marks.free".`;
  const isMove = returns === 'moves' || returns === 'bestMove';
  return isMove ? `${glue} If a move is one number, set "moveAs".` : glue;
}

function hasOtherForm(each: Case, { value = null, described }: Outcome): boolean {
  const { task, args } = each.section;
  // What a function returns does not matter if it changes its board in place.
  const mayWorkInPlace = task.returns === 'board' && args.includes('board') && !isList(value);
  if (mayWorkInPlace || each.accepted.length === 0) return false;
  if (value === null) return described !== undefined;
  return depthOf(value) !== depthOf(each.accepted[0]) || isCardInOtherLayout(each, value);
}

/** How deeply lists are nested in a value. An object with a row is a move, and so counts as a pair. */
function depthOf(value: Data): number {
  if (isRecord(value)) return 'row' in value ? 1 : 0;
  return isList(value)
    ? 1 + value.reduce((most: number, item) => Math.max(most, depthOf(item)), 0)
    : 0;
}

/** Whether a grid is a valid card, but for being a list of columns, or for how its cells are written. */
function isCardInOtherLayout(each: Case, value: Data): boolean {
  const { section } = each;
  const { card } = section.task;
  if (!card || !isList(value) || !value.every(isList)) return false;
  const lines = value as readonly (readonly Data[])[];

  const readCell = (entry: Data, row: number, col: number): Data => {
    const number =
      typeof entry === 'string' && !card.words ? Number(/\d+/.exec(entry)?.[0]) : entry;
    const [low, high] = card.ranges[col];
    const isBall = typeof number === 'number' && number >= low && number <= high;
    const isFree = card.free.some((cell) => cell.row === row && cell.col === col);
    if (isBall) return number;
    return isFree ? section.assignment.marks.free : entry;
  };
  const isValid = (entryAt: (row: number, col: number) => Data | undefined): boolean => {
    const grid = range(card.rows).map((row) =>
      range(card.cols).map((col) => readCell(entryAt(row, col) ?? null, row, col)),
    );
    return TASK_TYPES.card.isRight(section, each, { value: grid });
  };
  if (lines.flat().length !== card.rows * card.cols) return false;
  return isValid((row, col) => lines.at(row)?.[col]) || isValid((row, col) => lines.at(col)?.[row]);
}
