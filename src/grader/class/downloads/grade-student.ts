// Grades one student's work: where it is if it can be, and otherwise from an unpacked copy.
import { mkdtempSync, symlinkSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { basename, dirname, join, resolve, sep } from 'node:path';
import type { ParsedAssignment } from '../../assignment/parsed.js';
import { messageOf } from '../../run/errors.js';
import { isFolder, safeName, stemOf } from '../../run/files.js';
import type { Result } from '../../run/result.js';
import type { Runner } from '../../run/runner.js';
import {
  convertToUtf8,
  entriesOf,
  filesOf,
  needsConverting,
  readSource,
} from '../../run/submissions.js';
import { diskEntry, isZip, type Upload } from './entries.js';
import type { Student } from './student.js';
import { needsOpening, Unpacker } from './unpack.js';

export interface StudentResult {
  readonly result: Result;
  /** A sentence for each file that could not be opened. */
  readonly problems: readonly string[];
}

export interface Workplace {
  readonly runner: Runner;
  readonly assignment: ParsedAssignment;
  /** The encoding of source files that are not UTF-8. */
  readonly encoding?: string;
  readonly scratch: string;
  /** The absolute paths of the instructor's own files. */
  readonly excluded: readonly string[];
}

const MAX_SENTENCES = 5;

/** It never rejects: a failure of the grader's own is a result with no score. */
export async function gradeStudent(student: Student, place: Workplace): Promise<StudentResult> {
  const { name, path } = student;
  const needsCopy = (file: string): boolean =>
    needsOpening(file) || needsConverting(file, place.assignment);
  try {
    if (path !== undefined && !filesOf({ name, path }).some(needsCopy)) {
      return { result: await place.runner.grade({ name, path }), problems: [] };
    }
    const uploads = student.uploads().filter((each) => !place.excluded.includes(each.path ?? ''));
    return await gradeCopy(student, uploads, place);
  } catch (error) {
    const result: Result = { name, status: 'grader failed', error: messageOf(error), notes: [] };
    return { result, problems: [] };
  }
}

async function gradeCopy(
  { name, path }: Student,
  uploads: readonly Upload[],
  { runner, assignment, encoding, scratch }: Workplace,
): Promise<StudentResult> {
  const folder = mkdtempSync(join(scratch, 'work-'));
  try {
    const unpacker = new Unpacker();
    const isLoneSource = path !== undefined && !isFolder(path) && !needsOpening(path);
    unpacker.unpack(isLoneSource ? withNeighbours(path) : uploads, folder);
    if (path !== undefined) linkPackages(isLoneSource ? dirname(path) : path, folder);
    for (const file of filesOf({ name, path: folder })) {
      if (needsConverting(file, assignment)) convertToUtf8(file, encoding);
    }
    const problems = unpacker.problems.slice(0, MAX_SENTENCES);
    if (problems.length > 0 && entriesOf(folder).length === 0) {
      return { result: unopened(name, problems, []), problems };
    }
    const work = isLoneSource ? join(folder, safeName(basename(path))) : workIn(folder);
    const result = withoutFolder(await runner.grade({ name, path: work }), folder);
    const notes = [...result.notes, ...unpacker.notes.slice(0, MAX_SENTENCES)];
    return { result: withProblems({ ...result, notes }, problems), problems };
  } finally {
    await rm(folder, { recursive: true, force: true }).catch(() => undefined);
  }
}

/** A source file, and the files beside it that it names, since it may import or open those. */
function withNeighbours(path: string): Upload[] {
  const text = readSource(path);
  const named = diskEntry(dirname(path))
    .children()
    .filter(({ name, isFolder }) => !isFolder && !needsOpening(name) && text.includes(stemOf(name)))
    .filter(({ name }) => name !== basename(path));
  return [diskEntry(path), ...named].flatMap(({ uploads }) => uploads());
}

/** The packages that are installed in a student's folder serve its copy too. */
function linkPackages(original: string, copy: string): void {
  const packages = resolve(original, 'node_modules');
  if (isFolder(packages)) symlinkSync(packages, join(copy, 'node_modules'), 'junction');
}

/** A file that is handed in alone is the work, and so are the contents of a zip that is. */
function workIn(folder: string): string {
  const entries = entriesOf(folder);
  const isAlone = entries.length === 1 && (entries[0].isFile() || isZip(entries[0].name));
  return isAlone ? join(folder, entries[0].name) : folder;
}

/** A compiler's messages may name the copy, whose path differs on every run. */
function withoutFolder(result: Result, folder: string): Result {
  const shorten = (text: string): string => text.replaceAll(folder + sep, '');
  const notes = result.notes.map(shorten);
  if (result.status === 'graded') return { ...result, notes };
  return { ...result, notes, error: shorten(result.error) };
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
