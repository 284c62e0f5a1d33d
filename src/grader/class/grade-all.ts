// One run of `gridrules grade`: each result goes to the report, the gradebook, the feedback and the summary.
import { basename, dirname, resolve } from 'node:path';
import { listOf } from '../../internal/lists.js';
import { oneLine, printable } from '../../internal/text.js';
import { listLines, Summary } from '../reports/summary.js';
import { text } from '../reports/text.js';
import { stemOf } from '../run/files.js';
import type { AnySuite } from '../run/read-suite.js';
import type { Result } from '../run/result.js';
import { Runner } from '../run/runner.js';
import type { Student } from './downloads/student.js';
import { FeedbackFolder } from './feedback.js';
import { gradeStudent } from './grade-student.js';
import { openGradebook, type Gradebook } from './gradebook/gradebook.js';
import type { Options } from './options.js';
import type { Output } from './output.js';
import { commandFor, expectedFor, readRoster, type Roster } from './roster.js';
import { Tally, type RunStatus } from './tally.js';

const ONE_CASE = 'This is one case in a fresh process, and not a grade.';
const PASSED_ALONE = 'If it passes only here, your function likely remembers earlier calls.';
const ONE_RUN = 'This is one run of the program, and not a grade.';

/** `scratch` is an empty folder. */
export async function gradeAndReport(
  options: Options,
  suite: AnySuite,
  output: Output,
  scratch: string,
): Promise<RunStatus> {
  const { points } = suite.assignment;
  const expected = expectedFor(options, suite.assignment);
  const roster = await readRoster(options, expected);
  const { students, isClass } = roster;
  roster.warnings.forEach(warn);
  const gradebook = gradebookFor(options, students, points);
  const runner = new Runner({ ...options, suite, home: dirname(options.assignmentPath), scratch });
  output.prepare();
  const feedback =
    options.feedback === undefined ? undefined : new FeedbackFolder(options.feedback, points);

  const writer = options.format.createWriter({ points, isClass });
  const summary = new Summary(points);
  const tally = new Tally(options.minScore);
  const leftOut = [...roster.leftOut];
  output.write(writer.start);
  await gradeAll(
    students,
    options.jobs,
    (student) => gradeStudent(student, { runner, expected, scratch }),
    ({ result, problems, leftOut: sentences }, student) => {
      const shown = forReport(result, student, options, suite);
      output.write(writer.each(shown));
      feedback?.write(shown).forEach(warn);
      gradebook?.record(student, result.status === 'graded' ? result.report.score : undefined);
      summary.add(result, problems);
      tally.add(result);
      leftOut.push(...[...problems, ...sentences].map((each) => `${student.name}: ${each}`));
    },
  );
  output.write(writer.end?.());

  const closing = isClass ? [...summary.lines(), ...rosterLines({ ...roster, leftOut })] : [];
  if (feedback) closing.push(`Wrote feedback for each student to ${options.feedback}.`);
  gradebook?.save().forEach(warn);
  writeClosing([...closing, ...(gradebook?.lines() ?? [])], output, options);
  output.finish().forEach(warn);
  if (isClass && tally.couldRunFew && students.every(isLooseFile)) {
    warn(`${options.path} was taken for a class. If it is one student's, add --single.`);
  }
  tally.warnings(isClass).forEach(warn);
  return tally.status;
}

/** A project's folder looks like a class in which everyone has handed in one file. */
function isLooseFile({ entry }: Student): boolean {
  return entry?.kind === 'file' && entry.path !== undefined;
}

function gradebookFor(
  { gradebook, assignmentPath, encoding }: Options,
  students: readonly Student[],
  points: number,
): Gradebook | undefined {
  const titles = [stemOf(assignmentPath), basename(dirname(resolve(assignmentPath)))];
  return (
    gradebook && openGradebook(gradebook.path, students, { ...gradebook, titles, points, encoding })
  );
}

function forReport(result: Result, student: Student, options: Options, suite: AnySuite): Result {
  const notes = options.caseId ? [...result.notes, noteOnOneCase(result, suite)] : result.notes;
  return { ...result, notes, repeat: (id) => `${commandFor(student, options)} --case ${id}` };
}

function noteOnOneCase(result: Result, suite: AnySuite): string {
  if ('scripts' in suite) return ONE_RUN;
  const hasPassed = result.status === 'graded' && result.report.score === 1;
  const isRandom = suite.cases[0].section.task.returns === 'card';
  return hasPassed && !isRandom ? `${ONE_CASE} ${PASSED_ALONE}` : ONE_CASE;
}

function rosterLines({ students, leftOut }: Roster): string[] {
  const late = students.filter(({ isLate }) => isLate).map(({ name }) => name);
  return [
    ...listLines('Handed in late, and graded in full', late),
    ...listLines('Left out', leftOut),
  ];
}

/** These lines end a report in text. In any other format they would spoil it, so they go to standard error. */
function writeClosing(lines: readonly string[], output: Output, { format, out }: Options): void {
  if (lines.length === 0) return;
  const isText = format.createWriter === text;
  const closing = printable(`${lines.join('\n')}\n`);
  if (isText) output.write(`\n${closing}`);
  if (!isText || out) process.stderr.write(closing);
}

export function warn(message: string): void {
  process.stderr.write(`gridrules: ${oneLine(message)}\n`);
}

const CLEAR_LINE = '\r\u001b[K';

/** Grades up to `jobs` submissions at once, and hands the results over in the order of the submissions. */
async function gradeAll<Submission, Result extends object>(
  submissions: readonly Submission[],
  jobs: number,
  grade: (submission: Submission) => Promise<Result>,
  take: (result: Result, submission: Submission) => void,
): Promise<void> {
  /** Results that are ready before an earlier one is. */
  const waiting = new Map<number, Result>();
  let started = 0;
  let taken = 0;

  function takeReady(): void {
    for (let result = waiting.get(taken); result; result = waiting.get(taken)) {
      take(result, submissions[taken]);
      waiting.delete(taken);
      taken++;
    }
  }

  function showCount(): void {
    if (taken < submissions.length)
      showProgress(`Graded ${taken + waiting.size} of ${submissions.length}…`);
  }

  async function work(): Promise<void> {
    while (started < submissions.length) {
      const index = started;
      started++;
      waiting.set(index, await grade(submissions[index]));
      showProgress('');
      takeReady();
      showCount();
    }
  }

  showCount();
  await Promise.all(listOf(Math.min(jobs, submissions.length), work));
}

function showProgress(line: string): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + line);
}
