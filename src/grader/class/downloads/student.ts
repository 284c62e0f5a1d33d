import type { Entry, Upload } from './entries.js';

export type Platform = 'Canvas' | 'Moodle' | 'Gradescope';

export interface Student {
  /** What reports call them. In a class, no two are the same. */
  readonly name: string;
  readonly platform?: Platform;
  /** Their number on that platform. */
  readonly id?: string;
  /** What else a gradebook may know them by: their name as it was given, a login, an address. */
  readonly aliases: readonly string[];
  readonly isLate?: boolean;
  /** The file or folder on the disk that holds their work, if no platform has renamed it. */
  readonly path?: string;
  /** Their files, with the names that they gave them. */
  readonly uploads: () => Upload[];
}

/** What a platform's reader makes of the entries at the top of a download. */
export interface Recognised {
  readonly students: readonly Student[];
  /** The entries that are not the platform's. */
  readonly others: readonly Entry[];
  readonly warnings?: readonly string[];
}

/** What the assignment says about students' files. */
export interface Expected {
  /** The name of the file to grade. */
  readonly file?: string;
  /** The endings of source files, with their dots. */
  readonly endings: readonly string[];
}

export function plainStudent(name: string, { path, uploads }: Entry): Student {
  return { name, aliases: [name], path, uploads };
}
