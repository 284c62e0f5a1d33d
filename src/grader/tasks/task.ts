// What every kind of task provides. There is one for each value of `returns`.
import type { Cell } from '../../board/cells.js';
import type { Kind } from '../kinds.js';
import type { TestPosition } from '../positions/position.js';
import type { PositionSource } from '../positions/source.js';
import type { Outcome } from '../requests.js';
import type { Section } from '../section.js';
import type { Data } from '../types.js';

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
