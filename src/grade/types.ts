// The plain data that goes into and comes out of grading.
import type { Rules, StoredRules } from '../game/rules.js';

/** A value as the student's function sees it, or returns it. */
export type Value = string | number | boolean | null;

/** What an argument of the student's function holds. `row` and `col` are the last move. */
export type ArgumentName = 'board' | 'k' | 'player' | 'row' | 'col';

/** One game of an assignment: its rules, stored or live, and how it is graded. */
export type AssignmentGame = (StoredRules | Rules) & {
  /** What reports call it. By default, its size and strategy. */
  readonly name?: string;
  /** The function to call for this game, in place of the assignment's. */
  readonly function?: string;
  /** Its share of the score, against the other games'. 1 by default. */
  readonly weight?: number;
  /** Reports give only the counts for this game, and show none of its boards. */
  readonly hidden?: boolean;
};

/** An assignment file. */
export interface Assignment {
  /** Names the format. */
  readonly format: 'gridrules/assignment';
  /** The version of the format. */
  readonly version: 1;
  /** The games that the function must judge. */
  readonly games: readonly AssignmentGame[];
  /** The name of the student's function. `check_winner` by default. */
  readonly function?: string;
  /** Its arguments, in order. Just the board by default. */
  readonly args?: readonly ArgumentName[];
  /** What it returns. `'winner'` by default. */
  readonly returns?: 'winner' | 'boolean' | 'over' | 'status';
  /** What stands in the cells. By default 0 is empty, the players count from 1, and free is player 1's mark. */
  readonly marks?: {
    readonly empty?: Value;
    readonly players?: readonly Value[];
    readonly free?: Value;
    readonly blocked?: Value;
    readonly draw?: Value;
  };
  /** Passes the board as one list in reading order, not as a list of rows. */
  readonly flat?: boolean;
  /** Kinds of case, such as `'random games'`, whose boards no report shows. */
  readonly hidden?: readonly string[];
  /** Chooses other cases of the same kinds. */
  readonly seed?: number | string;
  /** What a score of 1 is worth in a gradebook. 100 by default. */
  readonly points?: number;
  /** How long the command lets one call take. 2 by default. */
  readonly secondsPerCall?: number;
  /** How long the command lets one submission take. 120 by default. */
  readonly secondsInAll?: number;
  /** How the command builds and runs further languages, by file ending. */
  readonly languages?: Readonly<
    Record<string, { readonly build?: readonly string[]; readonly run: readonly string[] }>
  >;
}

/** One call of the student's function, and its right answer. */
export interface TestCase {
  /** Names the case. It is the same on every run. */
  readonly id: string;
  /** The game and the kind of case. */
  readonly category: string;
  /** The function to call. */
  readonly function: string;
  /** Its arguments. */
  readonly args: (Value | Value[] | Value[][])[];
  /** The right answer. Where that is the empty mark, the language's null is right too. */
  readonly expected: Value;
  /** Set if students should not see this case. */
  readonly hidden?: true;
}

/** The failing case of a category that has the fewest marks on its board. */
export interface Failure {
  /** The case's id. */
  readonly id: string;
  /** The number of marks on its board. */
  readonly marks: number;
  /** The board, drawn with the assignment's marks. */
  readonly board: string;
  /** The call, as code. */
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

/** How one kind of case went, in one game. */
export interface Category {
  /** The game and the kind of case. */
  readonly name: string;
  /** An index into the assignment's games. */
  readonly game: number;
  /** The number of cases passed. */
  readonly passed: number;
  /** The number of cases. */
  readonly total: number;
  /** Its smallest failure, unless it has none or is hidden. */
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
  /** The categories, game by game. */
  readonly categories: readonly Category[];
}

/** Anything that JSON can hold, such as a board or a list of moves. */
export type Data = Value | readonly Data[] | { readonly [key: string]: Data };
