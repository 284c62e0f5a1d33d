import {
  appendFileSync,
  createReadStream,
  createWriteStream,
  existsSync,
  mkdirSync,
  mkdtempSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Suite } from '../../grade/suite.js';
import { groupBy } from '../../internal/lists.js';
import { oneLine } from '../../internal/text.js';
import { choiceOf, readArguments, wholeFlag, type Command } from '../arguments.js';
import { messageOf, UsageError } from '../../runner/errors.js';
import { shellWord } from '../../runner/files.js';
import { gradeAll } from '../grade-all.js';
import { readSuite } from '../read-suite.js';
import { csv } from '../reports/csv.js';
import { json } from '../reports/json.js';
import { text } from '../reports/text.js';
import { gradescope, prairielearn } from '../reports/platforms.js';
import type { ReportOptions, Writer } from '../reports/result.js';
import { junit, tap } from '../reports/test-runners.js';
import { stopAll } from '../../runner/processes.js';
import { Runner } from '../../runner/runner.js';
import { studentsIn, type Submission } from '../../runner/submissions.js';

const FORMATS: Record<string, (context: ReportOptions) => Writer> = {
  text,
  json,
  csv,
  gradescope,
  prairielearn,
  tap,
  junit,
};

const BY_ENDING = new Map([
  ['.csv', 'csv'],
  ['.json', 'json'],
  ['.xml', 'junit'],
  ['.tap', 'tap'],
]);
const EXIT_GRADER_FAILED = 3;
const ONE_CASE =
  'This is one case in a fresh process, and not a grade. If it passes only here, your function likely remembers earlier calls.';

export const grade: Command = {
  summary: 'Grade one submission, or a folder of students',
  help: `gridrules grade ASSIGNMENT PATH [options]

PATH is a .py, .java or .js file, or a folder in which each file or folder is one student's.

  --format NAME  ${Object.keys(FORMATS).join(', ')}
                 (by the ending of --out, or else text)
  --out FILE     Write there, and not to standard output. The file is written whatever happens
  --single       Take a folder as one student's work. gradescope and prairielearn always do
  --case ID      Run just one case, as named in the feedback
  --jobs N       How many submissions to run at once (one for each core)

It exits with 0 once it has graded, whatever the scores.
This is not a sandbox: submissions run with your rights. Use a container or a spare account.`,

  async run(args) {
    const options = readOptions(args);
    // This stands until it is replaced, so there is a results file even if the grader is killed.
    writeFailure(options, 'It was stopped before it had finished.');
    const scratch = mkdtempSync(join(tmpdir(), 'gridrules-'));
    process.on('exit', () => {
      stopAll();
      rmSync(scratch, { recursive: true, force: true });
    });
    try {
      return await gradeAndReport(options, scratch);
    } catch (error) {
      writeFailure(options, messageOf(error));
      throw error;
    }
  },
};

interface Options {
  readonly assignmentPath: string;
  readonly path: string;
  readonly out?: string;
  readonly format: (options: ReportOptions) => Writer;
  readonly jobs: number;
  readonly caseId?: string;
  readonly isClass: boolean;
}

function readOptions(args: string[]): Options {
  const { positionals, values } = readArguments(args, ['ASSIGNMENT', 'PATH'], {
    format: { type: 'string' },
    out: { type: 'string' },
    case: { type: 'string' },
    jobs: { type: 'string' },
    single: { type: 'boolean' },
  });
  const [assignmentPath, path] = positionals;
  const { out } = values;
  const formatName = values.format ?? BY_ENDING.get(extname(out ?? '')) ?? 'text';
  const format = choiceOf(FORMATS, formatName, 'format');
  const jobs = wholeFlag(values.jobs, 'jobs') ?? availableParallelism();
  if (out && positionals.some((input) => resolve(input) === resolve(out))) {
    throw new UsageError(`--out would overwrite ${out}.`);
  }
  const isSingle = values.single === true || format === gradescope || format === prairielearn;
  return {
    assignmentPath,
    path,
    out,
    format,
    jobs,
    caseId: values.case,
    isClass: !isSingle && isFolder(path),
  };
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

function writeFailure({ out, path, format, isClass }: Options, error: string): void {
  // A pipe or a device could not be written again afterwards.
  if (out === undefined || (existsSync(out) && !statSync(out).isFile())) return;
  const writer = format({ points: 0, isClass });
  const result = writer.each({
    name: basename(resolve(path)),
    status: 'grader failed',
    error,
    notes: [],
  });
  mkdirSync(dirname(out), { recursive: true });
  writeFileSync(out, (writer.start ?? '') + result + (writer.end?.() ?? ''));
}

/** Gives the exit code. */
async function gradeAndReport(options: Options, scratch: string): Promise<number> {
  const { assignmentPath, out, format, jobs, caseId, isClass } = options;
  const suite = readSuite(assignmentPath, caseId);
  const submissions = listSubmissions(options, suite);
  const runner = new Runner(suite, dirname(assignmentPath), scratch);

  // Results go to a draft first, so that the file named by --out is never left half written.
  const draft = join(scratch, 'results');
  const write = (part = ''): void => {
    if (out) appendFileSync(draft, part);
    else process.stdout.write(part);
  };
  const writer = format({ points: suite.assignment.points, isClass });
  const faults = new Set<string>();
  const advised: { advice: string; name: string }[] = [];
  write(writer.start);
  await gradeAll(runner, submissions, jobs, (result, { name, path }) => {
    if (result.status === 'grader failed') faults.add(result.error);
    for (const advice of result.advice ?? []) advised.push({ advice, name });
    const notes = caseId ? [...result.notes, ONE_CASE] : result.notes;
    const single = isFolder(path) ? ' --single' : '';
    const repeat = (id: string): string =>
      `gridrules grade ${shellWord(assignmentPath)} ${shellWord(path)}${single} --case ${id}`;
    write(writer.each({ ...result, notes, repeat }));
  });
  write(writer.end?.());
  if (out) await pipeline(createReadStream(draft), createWriteStream(out));

  const warn = (message: string): boolean =>
    process.stderr.write(`gridrules: ${oneLine(message)}\n`);
  for (const [advice, students] of isClass ? groupBy(advised, ({ advice }) => advice) : []) {
    warn(
      `${advice} (for ${students.length} of ${submissions.length} students, such as ${students[0].name})`,
    );
  }
  for (const fault of faults) warn(fault);
  return faults.size > 0 ? EXIT_GRADER_FAILED : 0;
}

function listSubmissions(
  { assignmentPath, path, out, isClass }: Options,
  { assignment }: Suite,
): Submission[] {
  if (!existsSync(path)) throw new UsageError(`There is no file or folder ${path}.`);
  if (!isClass) return [{ name: basename(resolve(path)), path }];
  const glue = Object.values(assignment.glue).map((file) => resolve(dirname(assignmentPath), file));
  const students = studentsIn(path, [assignmentPath, ...glue, ...(out ? [out] : [])]);
  if (students.length === 0) throw new UsageError(`There is no submission in ${path}.`);
  return students;
}
