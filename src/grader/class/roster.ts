// Who is to be graded.
import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { ParsedAssignment } from '../assignment/parsed.js';
import { UsageError } from '../run/errors.js';
import { isFolder, safeName, shellWord } from '../run/files.js';
import { endingsOf } from '../run/languages/language.js';
import { readDownload } from './downloads/download.js';
import { diskEntry, isZip } from './downloads/entries.js';
import { plainStudent, type Student } from './downloads/student.js';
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

/** The absolute paths of what the instructor has written, or has asked to be written. */
export function instructorsFiles(options: Options, { glue }: ParsedAssignment): string[] {
  const { assignmentPath, out, gradebook, feedback } = options;
  const named = [assignmentPath, out, gradebook?.path, gradebook?.copy, feedback];
  return [
    ...named.flatMap((path) => (path ? [resolve(path)] : [])),
    ...Object.values(glue).map((file) => resolve(dirname(assignmentPath), file)),
  ];
}

export function readRoster(options: Options, assignment: ParsedAssignment): Roster {
  const { path, holds, student } = options;
  if (!existsSync(path)) throw new UsageError(`There is no file or folder ${path}.`);
  const entry = diskEntry(path);
  const whole = plainStudent(entry.name, entry);
  if (holds === 'one student') return rosterOfOne(whole);
  if (!entry.isFolder && !isZip(path)) {
    throw new UsageError(`A class must be a folder or a zip, and ${path} is neither.`);
  }

  const expected = { file: assignment.file, endings: endingsOf(assignment) };
  const download = readDownload(path, expected, instructorsFiles(options, assignment));
  const guess = holds === 'unknown' ? download.guess : undefined;
  if (guess === 'one student') {
    const warning = `${path} was taken for one student's work. If it is a class, add --class.`;
    return { ...rosterOfOne(whole), warnings: download.students.length > 1 ? [warning] : [] };
  }
  if (download.students.length === 0) throw new UsageError(`There is no submission in ${path}.`);
  if (student !== undefined) return rosterOfOne(findStudent(download.students, student));
  const warnings = [...download.warnings];
  if (guess) warnings.push(`${path} was taken for a class. If it is one student's, add --single.`);
  return { ...download, isClass: true, warnings };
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

/** The command that grades just this student, from the files that the instructor has. */
export function commandFor({ name, path }: Student, options: Options): string {
  const encoding = options.encoding ? ` --encoding ${options.encoding}` : '';
  const start = `${options.commandName} grade${encoding} ${shellWord(options.assignmentPath)}`;
  if (path === undefined) {
    // `shellWord` quotes paths, so the name must be one that a file could have.
    return `${start} ${shellWord(options.path)} --student ${shellWord(safeName(name))}`;
  }
  return `${start} ${shellWord(path)}${isFolder(path) || isZip(path) ? ' --single' : ''}`;
}
