// Who is to be graded.
import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { ParsedAssignment } from '../assignment/parsed.js';
import { UnreadableError, UsageError } from '../run/errors.js';
import { safeName, shellWord } from '../run/files.js';
import { endingsOf, isForAdapter } from '../run/languages/index.js';
import { plainStudent, readDownload } from './downloads/download.js';
import { diskEntry, isZip, type Entry } from './downloads/entries.js';
import { withNeighbours } from './downloads/neighbours.js';
import { isSource, type Expected, type Student } from './downloads/student.js';
import type { Options } from './options.js';

export interface Roster {
  readonly students: readonly Student[];
  /** The reports are those for a class, and not for one student. */
  readonly isClass: boolean;
  /** What was not taken for a student's work. */
  readonly leftOut: readonly string[];
  readonly warnings: readonly string[];
}

const MAX_NAMES_SHOWN = 5;

export function expectedFor(options: Options, assignment: ParsedAssignment): Expected {
  const { assignmentPath, out, gradebook, feedback, encoding } = options;
  const named = [assignmentPath, out, gradebook?.path, gradebook?.copy, feedback];
  return {
    file: assignment.file,
    endings: endingsOf(assignment),
    encoding,
    isForAdapter: (name) => isForAdapter(name, assignment),
    excluded: [
      ...named.flatMap((path) => (path ? [resolve(path)] : [])),
      ...Object.values(assignment.glue).map((file) => resolve(dirname(assignmentPath), file)),
    ],
  };
}

export async function readRoster(options: Options, expected: Expected): Promise<Roster> {
  const { path, holds, student } = options;
  if (!existsSync(path)) throw new UsageError(`There is no file or folder ${path}.`);
  const entry = diskEntry(path);
  if (holds === 'one student') return rosterOfOne(await soleStudent(entry, expected));
  if (entry.kind !== 'folder' && !isZip(path)) {
    throw new UsageError(`A class must be a folder or a zip, and ${path} is neither.`);
  }

  const download = await readDownload(entry, expected).catch((error: unknown) => {
    if (!(error instanceof UnreadableError)) throw error;
    throw new UsageError(`Cannot open ${path}: ${error.message}.`);
  });
  const guess = holds === 'unknown' ? download.guess : undefined;
  if (guess === 'one student') {
    const warning = `${path} was taken for one student's work. If it is a class, add --class.`;
    const warnings = download.students.length > 1 ? [warning] : [];
    return { ...rosterOfOne(await soleStudent(entry, expected)), warnings };
  }
  if (download.students.length === 0) throw new UsageError(`There is no submission in ${path}.`);
  if (student !== undefined) return rosterOfOne(findStudent(download.students, student));
  const warnings = [...download.warnings];
  if (guess) warnings.push(`${path} was taken for a class. If it is one student's, add --single.`);
  return { ...download, isClass: true, warnings };
}

/** A source file that the user has named is not in a class, so the files beside it may be its own. */
async function soleStudent(entry: Entry, expected: Expected): Promise<Student> {
  const student = plainStudent(entry.name, entry, expected);
  if (entry.kind !== 'file' || !isSource(entry, expected)) return student;
  const files = await withNeighbours(entry, expected);
  return { ...student, mainFile: files[0].name, files: () => files };
}

function rosterOfOne(student: Student): Roster {
  return { students: [student], isClass: false, leftOut: [], warnings: [] };
}

function findStudent(students: readonly Student[], wanted: string): Student {
  // The command to repeat a case writes "./" before a name that begins with a dash.
  const key = wanted.replace(/^\.\/-/, '-').normalize();
  const found =
    students.find(({ name }) => name.normalize() === key) ??
    students.find(({ name }) => safeName(name).normalize() === key) ??
    students.find(({ id }) => id === key);
  if (found) return found;
  const names = students.slice(0, MAX_NAMES_SHOWN).map(({ name }) => `"${name}"`);
  throw new UsageError(`There is no student "${wanted}". The names include ${names.join(', ')}.`);
}

/** The command that grades just this student, in the same way. */
export function commandFor({ name, entry }: Student, options: Options): string {
  const { commandName, assignmentPath, path, encoding, passEnv } = options;
  const words = [
    ...(encoding === undefined ? [] : ['--encoding', encoding]),
    ...passEnv.flatMap((variable) => ['--pass-env', shellWord(variable)]),
    ...[assignmentPath, path].map((each) => shellWord(each)),
  ];
  // `shellWord` quotes paths, so the name must be one that a file could have.
  if (entry?.path !== resolve(path)) words.push('--student', shellWord(safeName(name)));
  else if (entry.kind === 'folder' || isZip(path)) words.push('--single');
  return `${commandName} grade ${words.join(' ')}`;
}
