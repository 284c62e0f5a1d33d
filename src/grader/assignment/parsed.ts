// An assignment once it has been checked, with every default filled in.
import type { BingoFormat } from '../../bingo/card/formats.js';
import type { CompiledRules } from '../../game/rules.js';
import type { Seed } from '../../internal/random.js';
import type { Kind } from '../kinds.js';
import type { ArgumentName, Assignment, AssignmentTask, Value } from '../types.js';

export type Returns = NonNullable<AssignmentTask['returns']>;

/** The arguments that name a cell, or a part of one. */
const CELL_ARGUMENTS: readonly ArgumentName[] = ['row', 'col', 'move', 'index'];

export function namesCell(args: readonly ArgumentName[]): boolean {
  return args.some((name) => CELL_ARGUMENTS.includes(name));
}

export interface ParsedGame {
  readonly index: number;
  readonly name: string;
  readonly compiled: CompiledRules;
  readonly function?: string;
  /** The k of its `inARow`, or 0 if it has not just one. */
  readonly k: number;
  readonly weight: number;
  readonly hidden: boolean;
}

/** The accepted values for each answer. The first of each list is the one that feedback shows. */
export interface Answers {
  readonly players: readonly (readonly Value[])[];
  readonly draw: readonly Value[];
  readonly playing: readonly Value[];
  readonly true: readonly Value[];
  readonly false: readonly Value[];
  /** Empty unless the assignment gives it. */
  readonly finished: readonly Value[];
}

export interface SetupCall {
  readonly method: string;
  readonly args: readonly ArgumentName[];
}

export interface ParsedObject {
  readonly className: string;
  readonly constructorArgs: readonly ArgumentName[];
  readonly setup: readonly SetupCall[];
  readonly playMethod: string;
  readonly playArgs: readonly ArgumentName[];
}

export interface ParsedTask extends Pick<
  AssignmentTask,
  'moveAs' | 'only' | 'illegal' | 'depth' | 'numbered'
> {
  readonly index: number;
  /** Its own function. Without one it takes the game's, and failing that the assignment's. */
  readonly function?: string;
  readonly returns: Returns;
  /** Without these, the default depends on the game. */
  readonly args?: readonly ArgumentName[];
  readonly answers: Answers;
  readonly pure: boolean;
  readonly card?: BingoFormat;
  readonly countFrom: number;
  readonly firstRow: 'top' | 'bottom';
  readonly boardAs: 'lists' | 'numpy';
  readonly object?: ParsedObject;
  readonly weight: number;
  readonly hidden: boolean;
  readonly secondsPerCall: number;
}

export interface StudentMarks {
  /** The student's value for each of the library's marks that the games use. */
  readonly values: ReadonlyMap<number, Value>;
  readonly players: readonly Value[];
  readonly empty: Value;
  readonly free: Value;
  readonly draw: Value;
}

/** What a program says when a game ends, and when it refuses a move. */
export type Announcement = 'win' | 'draw' | 'occupied' | 'outside';

export interface Dialogue {
  readonly input: readonly string[];
  readonly says: readonly string[];
  readonly exits: boolean;
}

export interface ParsedProgram {
  readonly setup: readonly string[];
  /** The template of each line of a typed move. */
  readonly move: readonly string[] | 'click';
  /** The letter of each row or column, in order. */
  readonly letters: readonly string[];
  readonly printsBoard: boolean;
  /** The accepted wordings. A list is empty if the assignment asks for none. */
  readonly says: Readonly<Record<Announcement, readonly string[]>>;
  /** Which bad moves are tried. */
  readonly tries: { readonly occupied: boolean; readonly outside: boolean };
  readonly dialogues: readonly Dialogue[];
}

export interface ParsedAssignment {
  readonly games: readonly ParsedGame[];
  readonly tasks: readonly ParsedTask[];
  /** Whether the file lists `tasks`, which then appear in the names of cases and categories. */
  readonly listsTasks: boolean;
  readonly function: string;
  /** With this, the one task only says how cells are numbered, and how long a move may take. */
  readonly program?: ParsedProgram;
  readonly marks: StudentMarks;
  readonly flat: boolean;
  readonly hiddenKinds: readonly Kind[];
  readonly seed: Seed;
  readonly points: number;
  readonly secondsInAll: number;
  readonly file?: string;
  readonly glue: Readonly<Record<string, string>>;
  readonly pythonPackages: readonly string[];
  readonly languages: NonNullable<Assignment['languages']>;
}
