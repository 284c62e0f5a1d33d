// What every kind of task provides, and what several have in common. There is one kind for each
// value of `returns`.
import { cellOf, type Cell } from '../../board/cells.js';
import { isPlayable } from '../../game/moves.js';
import { playerAfter } from '../../game/rules.js';
import { isList, isRecord } from '../../internal/checks.js';
import { range } from '../../internal/lists.js';
import { namesCell } from '../assignment/parsed.js';
import type { Kind } from '../kinds.js';
import { writeMark } from '../notation.js';
import type { TestPosition } from '../positions/position.js';
import type { PositionSource } from '../positions/source.js';
import type { Outcome } from '../requests.js';
import type { Section } from '../section.js';
import type { Data, Value } from '../types.js';

/** What a single-value answer says: a player's number, or a key of the assignment's `answers`. */
export type Meaning = number | 'draw' | 'playing' | 'true' | 'false' | 'finished';

/** One thing that the student's code is asked. */
export interface Question {
  readonly kind: Kind;
  readonly position: TestPosition;
  /** The player whom the call is about, or 0 if it is about none. */
  readonly player: number;
  /** The last move, or the move to try. */
  readonly cell?: Cell;
  /** The right answers, of which feedback shows the first. With none, the call must throw. */
  readonly accepted: readonly Data[];
  /** Set if the answer is a single value from `answers`. */
  readonly meaning?: Meaning;
  /** Set for a yes-or-no question: whether the answer is that something has happened, or is so. */
  readonly isPositive?: boolean;
  /** Besides the constant answers: the names of the lazy methods that would get this one right. */
  readonly lazyMethods?: readonly string[];
}

/** Writes values as code in the student's language. */
export interface CodeWriter {
  /** What the function returns. */
  readonly result: (value: Data) => string;
  /** Any other value. */
  readonly value: (value: Data) => string;
}

/** Why an outcome is wrong, in parts of sentences. */
export interface Explanation {
  /** Follows "It should have". By default, "returned" and the first accepted answer. */
  readonly should?: string;
  /** Follows "because". */
  readonly because: string;
}

/** A check on all of a section's answers together. */
export interface Finding {
  readonly kind: Kind;
  /** A sentence, if the check failed. */
  readonly problem?: string;
}

export interface TaskType {
  /** The questions, kind by kind, with the fewest marks first. */
  questions(section: Section, positions: PositionSource): Question[];
  isRight(section: Section, question: Question, outcome: Outcome): boolean;
  explain(section: Section, question: Question, outcome: Outcome, code: CodeWriter): Explanation;
  /** Judges the right answers as a whole. */
  review?(section: Section, answers: readonly Data[]): Finding[];
}

export function acceptedFor({ task }: Section, meaning: Meaning): readonly Value[] {
  return typeof meaning === 'number' ? task.answers.players[meaning - 1] : task.answers[meaning];
}

/** The parts of a question whose answer is a single value. */
export function answer(section: Section, meaning: Meaning): Pick<Question, 'accepted' | 'meaning'> {
  return { meaning, accepted: acceptedFor(section, meaning) };
}

/** The parts of a question whose answer is true or false. */
export function yesOrNo(
  section: Section,
  isYes: boolean,
): Pick<Question, 'accepted' | 'meaning' | 'isPositive'> {
  return { ...answer(section, isYes ? 'true' : 'false'), isPositive: isYes };
}

/** `isRight` for a task whose answers are single values. */
export function isAccepted(_section: Section, { accepted }: Question, { value }: Outcome): boolean {
  return value !== undefined && accepted.includes(value);
}

/** Whether a position is among those that the task's `only` allows, and has a last move if it needs one. */
export function isAskedAbout({ task, args }: Section, { status, moves }: TestPosition): boolean {
  if (namesCell(args) && moves.length === 0) return false;
  return task.only === undefined || (task.only === 'finished') === (status !== 'playing');
}

export function lastMoveOf({ game }: Section, { last }: TestPosition): Cell | undefined {
  return last < 0 ? undefined : cellOf(last, game.compiled.rules.cols);
}

export function playerToMove({ game }: Section, { moves }: TestPosition): number {
  return playerAfter(game.compiled.rules, moves.length);
}

/** In reading order. */
export function legalMovesIn({ game }: Section, { marks }: TestPosition): Cell[] {
  return range(marks.length)
    .filter((index) => isPlayable(game.compiled, marks, index))
    .map((index) => cellOf(index, game.compiled.rules.cols));
}

/** A player as feedback names them, such as `Player 1` or `Player "X"`. */
export function namePlayer(section: Section, player: number, code: CodeWriter): string {
  const mark = writeMark(section, player);
  return typeof mark === 'boolean' ? `Player ${player}` : `Player ${code.value(mark)}`;
}

/** Text that is equal for equal moves. An object with a row and a column counts as that pair. */
export function moveKey(move: Data): string {
  const isCell = isRecord(move) && 'row' in move;
  return JSON.stringify(isCell ? [move.row, move.col ?? move.column] : move);
}

export function isSameBoard(actual: Data | undefined, expected: Data): boolean {
  if (!isList(expected)) {
    // A Java char cannot be empty, so the null character stands in for "", and comes back as null.
    return actual === expected || (actual === null && expected === '');
  }
  const items = expected;
  return (
    isList(actual) &&
    actual.length === items.length &&
    items.every((item, i) => isSameBoard(actual[i], item))
  );
}
