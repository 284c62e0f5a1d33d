// Calls to a student's code, and what came of them, as plain data. Nothing here knows about games,
// so neither does any code that makes the calls.
import type { Data } from './types.js';

export interface Parameter {
  /** What the assignment calls it. The student's own name for it does not matter. */
  readonly name: string;
  /** What Python turns the list into. Other languages ignore this. */
  readonly as?: 'tuple' | 'numpy';
}

/** Something that the student's code must define. Letter case and underscores in names are ignored. */
export interface Callable {
  /** A `method` is called on the object that the request's `constructor` step made. */
  readonly kind: 'function' | 'constructor' | 'method';
  /** The name of the function, the class or the method. */
  readonly name: string;
  /** For a method, its class. */
  readonly className?: string;
  readonly parameters: readonly Parameter[];
  /** Asks for `argsAfter` and `sharesRows` in the outcome. */
  readonly inspect?: boolean;
}

/** One call: an index into the list of callables, and then the arguments. */
export type Step = readonly [callable: number, ...args: Data[]];

/** What was found out about a callable when the code was loaded. It is used only for feedback. */
export interface CallableFacts {
  /** How the student's code would be called, such as `checkWinner` or `new Game().checkWinner`. */
  readonly spelling?: string;
  /** In Java, the declared types of the parameters, such as `char[][]` or `List<Integer>`. */
  readonly parameterTypes?: readonly string[];
  /** In Java, the declared type of the result. */
  readonly returnType?: string;
  /** In JavaScript, where a call may leave arguments out: how many parameters have no default. */
  readonly requiredParameters?: number;
  /** Set if it never reads its first parameter, but does read this global or static list. */
  readonly readsGlobal?: string;
}

export type ErrorKind =
  /** An index was out of range. */
  | 'index'
  /** A value had the wrong type or lacked a member, as when a board is not in the expected form. */
  | 'type'
  /** Any other exception from the student's code. */
  | 'thrown'
  /** It tried to read what someone types. */
  | 'input'
  /** It tried to end the program. */
  | 'exit'
  /** There is no such function, class or method. */
  | 'missing'
  /** It exists, but cannot take these arguments. */
  | 'signature'
  /** It needs something that the grader could not provide, such as a name that failed to load. */
  | 'environment'
  // The runner reports the rest itself.
  | 'timeout'
  | 'crash'
  | 'skipped';

export interface CallError {
  readonly kind: ErrorKind;
  /** Words that follow "the call…", such as `threw IndexError on line 4: list index out of range`. */
  readonly text: string;
  /** The index of the step that failed. By default, the last. */
  readonly step?: number;
}

/** What came of a request. It has one of `value`, `described` and `error`. */
export interface Outcome {
  /** What the last step returned. Any list, tuple, set, array or iterator is a list. */
  readonly value?: Data;
  /** A result that is not data, as its language prints it. */
  readonly described?: string;
  readonly error?: CallError;
  /** The last step's arguments, as they were after it. */
  readonly argsAfter?: readonly Data[];
  /** The result is a list in which one and the same list appears twice. */
  readonly sharesRows?: boolean;
  /** The last step printed something. */
  readonly printed?: boolean;
  /** The result may depend on a stand-in for this package or object, which is not really there. */
  readonly standIn?: string;
}
