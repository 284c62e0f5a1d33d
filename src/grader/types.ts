// An assignment file, as an instructor writes it.
import type { StoredFormat } from '../bingo/card/formats.js';
import type { Rules, StoredRules } from '../game/rules.js';
import type { WithUndefined } from '../internal/checks.js';

/** A value as the student's function sees it, or returns it. */
export type Value = string | number | boolean | null;

/** Anything that JSON can hold, such as a board or a list of moves. */
export type Data = Value | readonly Data[] | { readonly [key: string]: Data };

/**
 * What an argument of the student's function holds. `row`, `col`, `move` and `index` name one cell:
 * the move to try for `'board'` and `'legal'`, and otherwise the last move.
 */
export type ArgumentName =
  'board' | 'k' | 'player' | 'row' | 'col' | 'rows' | 'cols' | 'move' | 'index';

/** One game of an assignment: its rules, stored or live, and how it is graded. */
export type AssignmentGame = (WithUndefined<StoredRules> | WithUndefined<Rules>) & {
  /** What reports call it. By default, its size and strategy. */
  readonly name?: string | undefined;
  /** The function to call for this game, in place of the assignment's. A task's own comes first. */
  readonly function?: string | undefined;
  /** Its share of the score, against the other games'. 1 by default. */
  readonly weight?: number | undefined;
  /** Reports give only the counts for this game, and show none of its boards. */
  readonly hidden?: boolean | undefined;
};

/** What is asked of one function of an assignment, about every game. */
export interface AssignmentTask {
  /** The name of the student's function. `check_winner` by default. */
  readonly function?: string | undefined;
  /**
   * Its arguments, in order. By default, nothing for `'start'`, `'card'` and methods, the board and
   * the move for `'board'` and `'legal'`, and otherwise just the board.
   */
  readonly args?: readonly ArgumentName[] | undefined;
  /** What it returns. `'winner'` by default. */
  readonly returns?:
    | 'winner'
    | 'boolean'
    | 'over'
    | 'status'
    | 'start'
    | 'turn'
    | 'full'
    | 'legal'
    | 'moves'
    | 'board'
    | 'bestMove'
    | 'card'
    | undefined;
  /** How `'moves'` and `'bestMove'` write a move. By default `'col'` under gravity, and otherwise `'move'`. */
  readonly moveAs?: 'move' | 'col' | 'index' | undefined;
  /** What the function returns in each situation: one value, or a list of values that are all accepted. Each entry replaces its default. */
  readonly answers?:
    | {
        /** The answer that names each player. By default, their marks. */
        readonly players?: readonly (Value | readonly Value[])[] | undefined;
        /** The answer for a draw. By default `marks.draw` for `'status'`, and otherwise as for `playing`. */
        readonly draw?: Value | readonly Value[] | undefined;
        /** The answer while nobody has won. By default, the empty mark or null. */
        readonly playing?: Value | readonly Value[] | undefined;
        /** The answer for yes. By default, true or 1. */
        readonly true?: Value | readonly Value[] | undefined;
        /** The answer for no. By default, false or 0. */
        readonly false?: Value | readonly Value[] | undefined;
        /** What `'bestMove'` returns when the game is over. Without this, it is not asked. */
        readonly finished?: Value | readonly Value[] | undefined;
      }
    | undefined;
  /** Asks only about games that have ended, or only about games that have not. */
  readonly only?: 'finished' | 'unfinished' | undefined;
  /**
   * Also tries bad moves. For `'board'`, `'throws'` means that a move on a taken cell or one step off
   * the board must throw. For `'legal'`, `'false'` means that a move off the board must return false.
   */
  readonly illegal?: 'throws' | 'false' | undefined;
  /** For `'board'`: the board that is passed in must not change. */
  readonly pure?: boolean | undefined;
  /** For `'bestMove'`: how many moves, counting both players', the function must look ahead. By default, to the end. */
  readonly depth?: number | undefined;
  /** For `'card'`: the bingo format, in its stored form. */
  readonly card?: StoredFormat | undefined;
  /** The number of the first row, column and cell, in all that is passed or returned. 0 by default. */
  readonly countFrom?: 0 | 1 | undefined;
  /** Which row is first, in boards and in moves. `'top'` by default. */
  readonly firstRow?: 'top' | 'bottom' | undefined;
  /** In Python, passes the board as lists (the default) or as a numpy array. */
  readonly boardAs?: 'lists' | 'numpy' | undefined;
  /** An empty cell holds its own number, from 1, as a number or as text. */
  readonly numbered?: 'numbers' | 'text' | undefined;
  /**
   * The function is a method. Each case makes an instance of `class` with the arguments in `new`,
   * makes the calls in `setup` in order, and plays a game's moves with `play`. A call has a `function`
   * and `args`. For a plain function beside a class, `null` undoes the top level's.
   */
  readonly object?:
    | {
        readonly class: string;
        readonly new?: readonly ArgumentName[] | undefined;
        /** Methods to call on each new instance before the first move. Their `args` are as in `new`. */
        readonly setup?:
          | readonly {
              readonly function: string;
              readonly args?: readonly ArgumentName[] | undefined;
            }[]
          | undefined;
        readonly play: {
          readonly function: string;
          readonly args?: readonly ArgumentName[] | undefined;
        };
      }
    | null
    | undefined;
  /** How many seconds of its own time the command lets one call take. 2 by default. */
  readonly secondsPerCall?: number | undefined;
  /** Its share of the score, against the other tasks'. 1 by default. */
  readonly weight?: number | undefined;
  /** Reports give only the counts for this task, and show none of its cases. */
  readonly hidden?: boolean | undefined;
}

/** An assignment file. A key that it shares with a task is the default for every task that can use it. */
export interface Assignment extends Omit<AssignmentTask, 'weight' | 'hidden'> {
  /** Names the format. */
  readonly format: 'gridrules/assignment';
  /** The version of the format. */
  readonly version: 1;
  /** The games that the student's code is asked about. If every task is a `'card'`, it may be empty. */
  readonly games: readonly AssignmentGame[];
  /** What is asked. Without this, the top level is the one task. */
  readonly tasks?: readonly AssignmentTask[] | undefined;
  /** For the command: how to play a whole game, which is graded in place of functions. */
  readonly program?:
    | {
        /** The lines that are typed before the first move. They may have `{rows}`, `{cols}` and `{k}`. */
        readonly setup?: readonly string[] | undefined;
        /** What is typed for a move, with `{row}`, `{col}`, `{index}`, `{rowLetter}` or `{colLetter}`; or `'click'`, for a graphics.py window. */
        readonly move: string;
        /** The alphabet for `{rowLetter}` and `{colLetter}`. By default, the capitals from A to Z. */
        readonly letters?: string | undefined;
        /** Whether the last board that is printed after each move must be the game's. False by default. */
        readonly printsBoard?: boolean | undefined;
        /** The text that must follow a move: one wording, or a list of which any will do. What is left out is not required. */
        readonly says?:
          | {
              /** After a winning move. `{mark}` is the winner's mark, and `{player}` their number, from 1. */
              readonly win?: string | readonly string[] | undefined;
              /** After the move that ends the game in a draw. */
              readonly draw?: string | readonly string[] | undefined;
              /** After a move on a taken cell, or into a full column. Without this none is tried, and `''` requires no message. */
              readonly occupied?: string | readonly string[] | undefined;
              /** After a move one step off the board. Without this none is tried, and `''` requires no message. */
              readonly outside?: string | readonly string[] | undefined;
            }
          | undefined;
        /**
         * Runs that are not games. The lines of `input` are typed, and `setup` is not. `says` must
         * follow the last, and the program must then wait for more or, with `exits`, end.
         */
        readonly dialogues?:
          | readonly {
              readonly input: readonly string[];
              readonly says: string | readonly string[];
              readonly exits?: boolean | undefined;
            }[]
          | undefined;
      }
    | undefined;
  /** What stands in the cells. */
  readonly marks?:
    | {
        /** What an empty cell holds. 0 by default. */
        readonly empty?: Value | undefined;
        /** What each player's cells hold. By default 1, 2 and so on, or X and O with `program`. */
        readonly players?: readonly Value[] | undefined;
        /** What a free space holds. By default, player 1's mark. */
        readonly free?: Value | undefined;
        /** What a blocked cell holds. By default -3, or `'#'` if the marks are text. */
        readonly blocked?: Value | undefined;
        /** What `'status'` returns for a draw. By default the number of players plus 1, or `'D'` if the marks are text. */
        readonly draw?: Value | undefined;
      }
    | undefined;
  /** Passes the board as one list in reading order, not as a list of rows. */
  readonly flat?: boolean | undefined;
  /** Kinds of case, such as `'random games'`, whose boards no report shows. */
  readonly hidden?: readonly string[] | undefined;
  /** Chooses other cases of the same kinds. 0 by default. */
  readonly seed?: number | string | undefined;
  /** What a score of 1 is worth in a gradebook. 100 by default. */
  readonly points?: number | undefined;
  /** How many seconds of its own time the command lets one submission take. 120 by default. */
  readonly secondsInAll?: number | undefined;
  /** For the command: the name of the file to grade in a student's folder. By default, the best counts. */
  readonly file?: string | undefined;
  /** For the command: by file ending, the path from the assignment file to the instructor's own file whose functions call the student's code. */
  readonly glue?: Readonly<Record<string, string>> | undefined;
  /** For the command: the packages that students may import, which must be installed. */
  readonly packages?: { readonly python?: readonly string[] | undefined } | undefined;
  /** How the command builds and runs further languages, by file ending. */
  readonly languages?:
    | Readonly<
        Record<
          string,
          { readonly build?: readonly string[] | undefined; readonly run: readonly string[] }
        >
      >
    | undefined;
}
