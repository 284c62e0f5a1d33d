// Answers that the assignment does not know, such as None for false, or a sentence for a player.
import { isList, isRecord } from '../../internal/checks.js';
import { groupBy } from '../../internal/lists.js';
import type { SectionRecord } from '../scorer.js';
import type { Case, SuiteSection } from '../suite.js';
import { acceptedFor } from '../tasks/shared.js';
import type { Meaning } from '../tasks/task.js';
import type { Data, Value } from '../types.js';
import { givesOneAnswer } from './causes.js';
import { literal, type StudentCode } from './code.js';
import { shorten } from './failure.js';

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
export function findVocabulary(record: SectionRecord, code: StudentCode): Vocabulary | undefined {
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
