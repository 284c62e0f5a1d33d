// The plain data that comes out of grading.
import type { StoredFormat } from '../bingo/card/formats.js';
import type { AssignmentTask, Value } from './types.js';

/** One call of the student's function, and its right answer. */
export interface TestCase {
  /** Names the case. It is the same on every run. */
  readonly id: string;
  /** The game and the kind of case. */
  readonly category: string;
  /** What the case tests, and why its answer is right. */
  readonly why: string;
  /** The task's `returns`. For `'moves'`, the order of the answer does not matter. */
  readonly returns: NonNullable<AssignmentTask['returns']>;
  /** The function to call. */
  readonly function: string;
  /** Its arguments. */
  readonly args: (Value | Value[] | Value[][])[];
  /**
   * A right answer. For a task that returns a board or moves it is a list, so read it from
   * `accepted`, whose type allows that. A task that returns a card has none.
   */
  readonly expected?: Value;
  /** All the right answers. It is empty if the call must throw, or must return a card. */
  readonly accepted: readonly (Value | Value[] | Value[][])[];
  /** For a task that returns a card: its format. Any valid card of that format is right. */
  readonly card?: StoredFormat;
  /**
   * Set if the call must throw, in which case `expected` means nothing. If a method is not given the
   * move, the last of the object's `calls` may throw instead.
   */
  readonly throws?: true;
  /** Set if the call must leave the board that it is given unchanged. */
  readonly pure?: true;
  /** For a method: the class to instantiate, and the calls to make on the instance first. */
  readonly object?: {
    readonly class: string;
    readonly args: (Value | Value[] | Value[][])[];
    readonly calls: readonly {
      readonly function: string;
      readonly args: (Value | Value[] | Value[][])[];
    }[];
  };
  /** An index into the assignment's tasks, if it has any. */
  readonly task?: number;
  /** Set if students should not see this case. */
  readonly hidden?: true;
}

/** The failing case of a category that has the fewest marks on its board. */
export interface Failure {
  /** The case's id. */
  readonly id: string;
  /** The number of marks on its board. For a whole program, the number of inputs. */
  readonly marks: number;
  /** The board, drawn with the assignment's marks. */
  readonly board: string;
  /** The call, as code. For a method, it is all the calls that lead to the failure, one to a line; for a whole program, the inputs. */
  readonly call: string;
  /** The right answer, as code. */
  readonly expected: string;
  /** What happened, such as `returned 0`. */
  readonly actual: string;
  /** A guess at the bug, if there is a good one. */
  readonly likelyCause?: string;
  /** All of that, in words for a student. */
  readonly message: string;
}

/** How one kind of case went, for one task and one game. */
export interface Category {
  /** The game and the kind of case. */
  readonly name: string;
  /** An index into the assignment's games. */
  readonly game: number;
  /** An index into the assignment's tasks. It is 0 if the assignment has none. */
  readonly task: number;
  /** The function that is called. */
  readonly function: string;
  /** What this kind of case is, in a few words. */
  readonly description: string;
  /** The number of cases passed. */
  readonly passed: number;
  /** The number of cases. */
  readonly total: number;
  /** Its smallest failure, unless it has none or is hidden. For a whole program, one with a new cause comes first. */
  readonly failure?: Failure;
  /** Set if its boards are not shown. */
  readonly hidden?: true;
}

/** A grade. */
export interface Report {
  /** From 0 to 1. It is 1 only if every case passed, and 0 for a constant answer. */
  readonly score: number;
  /** Each game's own score, and its share of the whole. */
  readonly games: readonly {
    readonly name: string;
    readonly score: number;
    readonly share: number;
  }[];
  /** The same for each task, if the assignment has tasks. */
  readonly tasks?: readonly {
    readonly name: string;
    readonly score: number;
    readonly share: number;
  }[];
  /** The categories, task by task and game by game. */
  readonly categories: readonly Category[];
  /** What the student should read first, such as that every answer is in the wrong form. */
  readonly notes?: readonly string[];
  /** For the instructor: how the assignment file could accept this student's form of answer. */
  readonly advice?: readonly string[];
  /** Set if the cases cannot show whether the code is right. It says why, and `score` is then no grade. */
  readonly couldNotRun?: string;
}
