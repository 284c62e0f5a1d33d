// A student, as a download shows them, and what the readers of each platform have in common.
import { normaliseNames } from '../../assignment/values.js';
import { stemOf } from '../../run/files.js';
import { endingOf, peek, type Entry } from './entries.js';

export type Platform = 'Canvas' | 'Moodle' | 'Gradescope';

/** All that is known about whose work it is. */
export interface Owner {
  readonly platform?: Platform;
  /**
   * The name of a student or a group, as the platform writes it. With no platform it is the name of
   * the file or folder, which may be anything that identifies a student.
   */
  readonly label: string;
  /** The platform's own id. For Gradescope, it is the student number. */
  readonly id?: string;
  readonly email?: string;
}

export interface Student extends Owner {
  /** What reports call them. In a class, no two are the same. */
  readonly name: string;
  readonly isLate?: boolean;
  /** The file or folder that is their work, if it is from no platform. */
  readonly entry?: Entry;
  /** If the user has named one source file, the name of that among the files. */
  readonly mainFile?: string;
  /** Their files, with the names that they gave them. Of two with one name, the later is the newer. */
  readonly files: () => Entry[] | Promise<Entry[]>;
}

/** What a platform's reader makes of the entries at the top of a download. */
export interface Recognised {
  readonly students: readonly Student[];
  /** The entries that are not the platform's. */
  readonly others: readonly Entry[];
  readonly warnings?: readonly string[];
}

/** What the assignment and the flags say about students' files. */
export interface Expected {
  /** The name of the file to grade. */
  readonly file?: string;
  /** The endings of source files, with their dots. */
  readonly endings: readonly string[];
  /** The encoding of files that are not UTF-8. */
  readonly encoding?: string;
  /** Whether one of our adapters will read a file of that name, and so needs it in UTF-8. */
  readonly isForAdapter: (name: string) => boolean;
  /** The absolute paths of the instructor's own files, which are no student's. */
  readonly excluded: readonly string[];
}

export function isSource({ name }: Entry, { endings }: Expected): boolean {
  return endings.includes(endingOf(name));
}

/** A word that is imported, or that begins a string or a part of a path. */
const REFERENCE =
  /(?:\b(?:import|from) +\.*|['"/\\]|[.,](?<=\bimport [\w., ]{1,200}) *)([\p{L}\d_-]+)/gu;

/** The names, without endings, by which code may be asking for files. */
export function stemsUsedIn(code: string): string[] {
  return Array.from(code.matchAll(REFERENCE), ([, word]) => normaliseNames(word));
}

/** Gives a test of whether the assignment, or the code among these files, asks for a name. */
export async function wantedAmong(
  files: readonly Entry[],
  expected: Expected,
): Promise<(name: string) => boolean> {
  const wanted = new Set([normaliseNames(stemOf(expected.file ?? ''))]);
  for (const source of files.filter((file) => isSource(file, expected))) {
    for (const stem of stemsUsedIn(await peek(source))) wanted.add(stem);
  }
  return (name) => wanted.has(normaliseNames(stemOf(name)));
}
