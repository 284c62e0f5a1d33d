// What the runner needs from each language. `../protocol.ts` says what a running program must do.
import { extname } from 'node:path';
import { ADAPTERS } from '../../adapters.js';
import type { ParsedAssignment } from '../../assignment/parsed.js';
import type { Dialect } from '../../feedback/code.js';
import type { Callable } from '../../requests.js';
import { readTree } from '../files.js';

/** One way to read a submission as a program. All paths are absolute. */
export interface Candidate {
  /** The file in which to look first. */
  readonly main: string;
  /** The student's other files in that language, likeliest first. Some may be tests or drafts. */
  readonly others: readonly string[];
  /** The student's folder. For a submission that is one file, the folder that holds it. */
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
}

/** A submission that is ready to start. */
export interface Program {
  readonly command: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  /** Where to run it, if not among the copies of the student's files. */
  readonly cwd?: string;
  /** It reads requests from descriptor 3 and replies on 4, not on the standard streams. */
  readonly usesExtraPipes?: boolean;
}

/** Runs a compiler in a folder. It gives what that printed if it failed, and `undefined` if not. */
export type Build = (command: readonly string[], cwd: string) => Promise<string | undefined>;

/**
 * Makes a candidate ready to run. `work` is an empty folder for what it builds, and `build` charges
 * a compiler's time to the student. It throws `CompileError` or `UnrunnableError` if the fault is
 * the submission's. Any other error is the grader's.
 */
export type Prepare = (candidate: Candidate, work: string, build: Build) => Promise<Program>;

/** Sets a language up. It is called once in a run, when a submission first needs that language. */
export type SetUpLanguage = (options: LanguageOptions) => Promise<Prepare>;

/** The files of a language's adapter. Those of its launcher are among them, in `program/`. */
export function adapterFiles(language: Dialect): Map<string, Buffer> {
  return readTree(new URL(`${language}/`, ADAPTERS));
}

export const BUILT_IN: Partial<Record<string, Dialect>> = {
  '.py': 'python',
  '.java': 'java',
  '.js': 'javascript',
  '.mjs': 'javascript',
  '.cjs': 'javascript',
};

/** A built-in language's name, or the file ending of one in the assignment, which takes precedence. */
export function languageOf(file: string, { languages }: ParsedAssignment): string | undefined {
  const ending = extname(file).toLowerCase();
  return Object.hasOwn(languages, ending) ? ending : BUILT_IN[ending];
}

export function endingsOf({ languages }: ParsedAssignment): string[] {
  return [...new Set([...Object.keys(BUILT_IN), ...Object.keys(languages)])];
}
