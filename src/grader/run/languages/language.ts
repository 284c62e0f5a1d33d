// What the runner needs from each language. `../protocol.ts` says what a running program must do.
import { ADAPTERS } from '../../adapters.js';
import type { Dialect } from '../../feedback/code.js';
import type { Callable } from '../../requests.js';
import { readTree } from '../files.js';
import type { Environment, Finished } from '../processes.js';

/** One way to read a submission as a program. All paths are absolute. */
export interface Candidate {
  /** The file in which to look first. */
  readonly main: string;
  /** The student's other files in that language, likeliest first. Some may be tests or drafts. */
  readonly others: readonly string[];
  /** The clean folder that holds the student's files, and no one else's. */
  readonly root: string;
}

/** What is the same for every student in a run. */
export interface LanguageOptions {
  readonly callables: readonly Callable[];
  /** The marks and answers that are text. They may be the names of the members of a student's enum. */
  readonly symbols: readonly string[];
  /** The path of the instructor's glue file for this language, if there is one. */
  readonly glue?: string;
  /** The packages that the assignment relies on in this language. */
  readonly packages: readonly string[];
  /** An empty folder of this language's own, which lasts for the whole run. */
  readonly scratch: string;
  readonly run: RunTool;
}

/** A submission that is ready to start. */
export interface Program {
  readonly command: readonly string[];
  /** Variables to set, besides those that the language inherits. */
  readonly env?: Environment;
  /** Where to run it, if not among the student's files. */
  readonly cwd?: string;
  /** It reads requests from descriptor 3 and replies on 4, not on the standard streams. */
  readonly usesExtraPipes?: boolean;
}

/** Runs a tool such as a compiler, with the variables that the language inherits and those in `env`. */
export type RunTool = (
  command: readonly string[],
  cwd: string,
  env?: Environment,
) => Promise<Finished>;

/**
 * Makes a candidate ready to run. `work` is an empty folder for what it builds, and `run` charges
 * a compiler's time to the student. It throws `CompileError` or `UnrunnableError` if the fault is
 * the submission's. Any other error is the grader's.
 */
export type Prepare = (candidate: Candidate, work: string, run: RunTool) => Promise<Program>;

/** Sets a language up. It is called once in a run, when a submission first needs that language. */
export type SetUpLanguage = (options: LanguageOptions) => Promise<Prepare>;

/** The files of a language's adapter. Those of its launcher are among them, in `program/`. */
export function adapterFiles(language: Dialect): Map<string, Buffer> {
  return readTree(new URL(`${language}/`, ADAPTERS));
}
