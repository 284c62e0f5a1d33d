// Grades one student: unpacks their work into a clean folder, has that graded, and removes it.
import { mkdirSync, mkdtempSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import type { Submission } from '../run/candidates.js';
import { filesIn, removeFolder } from '../run/files.js';
import type { Result } from '../run/result.js';
import { ungraded, type Runner } from '../run/runner.js';
import { isZip } from './downloads/entries.js';
import type { Expected, Student } from './downloads/student.js';
import { pathIn, Unpacker } from './downloads/unpack.js';

export interface StudentResult {
  readonly result: Result;
  /** A sentence for each file that could not be opened. */
  readonly problems: readonly string[];
  /** A sentence for each other file that was left out. */
  readonly leftOut: readonly string[];
}

export interface Workplace {
  readonly runner: Runner;
  readonly expected: Expected;
  readonly scratch: string;
}

const MAX_SENTENCES = 5;

/** It never rejects: a failure of the grader's own is a result with no score. */
export async function gradeStudent(student: Student, place: Workplace): Promise<StudentResult> {
  let home: string | undefined;
  try {
    home = mkdtempSync(join(place.scratch, 'student-'));
    // Code that reads or writes in `..` still stays inside this student's own folder.
    return await gradeIn(join(home, 'work'), student, place);
  } catch (error) {
    return { result: ungraded(student.name, error, []), problems: [], leftOut: [] };
  } finally {
    if (home !== undefined) removeFolder(home);
  }
}

async function gradeIn(
  folder: string,
  student: Student,
  { runner, expected }: Workplace,
): Promise<StudentResult> {
  const { name } = student;
  const files = (await student.files()).filter(
    ({ path = '' }) => !expected.excluded.includes(path),
  );
  const unpacker = new Unpacker(expected);
  mkdirSync(folder);
  await unpacker.unpack(files, folder);
  const [problems, leftOut, notes] = [unpacker.problems, unpacker.leftOut, unpacker.notes].map(
    firstFew,
  );

  const submission = submissionIn(folder, student);
  if (problems.length > 0 && submission.files.length === 0) {
    return { result: unopened(name, problems, leftOut), problems, leftOut };
  }
  const result = withoutFolder(await runner.grade(submission), submission.root);
  const all = [...result.notes, ...notes, ...leftOut];
  return { result: withProblems({ ...result, notes: all }, problems), problems, leftOut };
}

function firstFew(sentences: readonly string[]): readonly string[] {
  const more = sentences.length - MAX_SENTENCES;
  if (more <= 0) return sentences;
  return [...sentences.slice(0, MAX_SENTENCES), `The same goes for ${more} more.`];
}

/** A file that is handed in alone is the work, and so are the contents of a zip that is. */
function submissionIn(folder: string, { name, entry, mainFile }: Student): Submission {
  const files = filesIn(folder);
  const tops = [
    ...new Set(files.map((file) => join(folder, relative(folder, file).split(sep)[0]))),
  ];
  if (tops.length === 1 && isZip(tops[0])) return { name, root: tops[0], files };
  // In a folder on the disk, such as the one that an autograder is given, the file's name matters.
  const isSearched = entry?.kind === 'folder' && entry.path !== undefined;
  const isAlone = files.length === 1 && dirname(files[0]) === folder && !isSearched;
  const named = mainFile === undefined ? undefined : pathIn(folder, mainFile);
  const main = isAlone ? files[0] : files.find((file) => file === named);
  return { name, root: folder, files, main };
}

/** A message may name the clean folder, whose path differs on every run. */
function withoutFolder(result: Result, folder: string): Result {
  const shorten = (_: string, value: unknown): unknown =>
    typeof value === 'string' ? value.replaceAll(folder + sep, '') : value;
  return JSON.parse(JSON.stringify(result, shorten)) as Result;
}

/** If the files that could be opened earn nothing, the work may well be in one that could not. */
function withProblems(result: Result, problems: readonly string[]): Result {
  if (problems.length === 0 || result.status === 'grader failed') return result;
  const { name, notes, advice } = result;
  if (result.status === 'graded' && result.report.score > 0) {
    return { ...result, notes: [...problems, ...notes] };
  }
  const rest = result.status === 'graded' ? 'Its other files earn nothing.' : result.error;
  return { ...unopened(name, problems, [rest, ...notes]), advice };
}

function unopened(name: string, problems: readonly string[], notes: readonly string[]): Result {
  return { name, status: 'could not run', error: problems.join(' '), notes };
}
