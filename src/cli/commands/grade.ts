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
import { createSuite, type Suite } from '../../grade/suite.js';
import { MAX_ASSIGNMENT_TEXT } from '../../internal/limits.js';
import { listOf } from '../../internal/lists.js';
import { oneLine } from '../../internal/text.js';
import { choiceOf, readArguments, wholeFlag, type Command } from '../arguments.js';
import { messageOf, UsageError } from '../../runner/errors.js';
import { readText, shellWord } from '../../runner/files.js';
import { csv, json, text } from '../reports/plain.js';
import { gradescope, prairielearn } from '../reports/platforms.js';
import type { ReportOptions, Result, Writer } from '../reports/result.js';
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
    const string = { type: 'string' } as const;
    const { positionals, values } = readArguments(args, ['ASSIGNMENT', 'PATH'], {
      format: string,
      out: string,
      case: string,
      jobs: string,
      single: { type: 'boolean' },
    });
    const [assignment, path] = positionals;
    const { out } = values;
    const format = choiceOf(
      FORMATS,
      values.format ?? BY_ENDING.get(extname(out ?? '')) ?? 'text',
      'format',
    );
    const jobs = wholeFlag(values.jobs, 'jobs') ?? availableParallelism();
    if (out && [assignment, path].some((input) => resolve(input) === resolve(out)))
      throw new UsageError(`--out would overwrite ${out}.`);
    const isClass =
      !values.single &&
      format !== gradescope &&
      format !== prairielearn &&
      existsSync(path) &&
      statSync(path).isDirectory();
    const whole = { name: basename(resolve(path)), path };
    const isFile = out !== undefined && (!existsSync(out) || statSync(out).isFile());
    const writeFailure = (error: string): void => {
      if (!isFile) return;
      const writer = format({ points: 0, isClass });
      mkdirSync(dirname(out), { recursive: true });
      writeFileSync(
        out,
        (writer.start ?? '') +
          writer.each({ name: whole.name, status: 'grader-failed', error, notes: [] }) +
          (writer.end?.() ?? ''),
      );
    };
    // This stands until it is replaced, so there is a results file even if the grader is killed.
    writeFailure('It was stopped before it had finished.');

    const scratch = mkdtempSync(join(tmpdir(), 'gridrules-'));
    process.on('exit', () => {
      stopAll();
      rmSync(scratch, { recursive: true, force: true });
    });
    try {
      const suite = choose(createSuite(readText(assignment, MAX_ASSIGNMENT_TEXT)), values.case);
      if (!existsSync(path)) throw new UsageError(`There is no file or folder ${path}.`);
      const submissions = isClass ? studentsIn(path, [assignment, out ?? assignment]) : [whole];
      if (submissions.length === 0) throw new UsageError(`There is no submission in ${path}.`);

      const draft = join(scratch, 'results');
      const write = (part = ''): void => {
        if (out) appendFileSync(draft, part);
        else process.stdout.write(part);
      };
      const writer = format({ points: suite.contract.points, isClass });
      const failures = new Set<string>();
      write(writer.start);
      await gradeAll(
        new Runner(suite, dirname(assignment), scratch),
        submissions,
        jobs,
        (result, { path: own }) => {
          if (result.status === 'grader-failed') failures.add(result.error);
          const single = existsSync(own) && statSync(own).isDirectory() ? ' --single' : '';
          write(
            writer.each({
              ...result,
              notes: values.case ? [...result.notes, ONE_CASE] : result.notes,
              repeat: (id) =>
                `gridrules grade ${shellWord(assignment)} ${shellWord(own)}${single} --case ${id}`,
            }),
          );
        },
      );
      write(writer.end?.());
      if (out) await pipeline(createReadStream(draft), createWriteStream(out));
      for (const failure of failures) process.stderr.write(`gridrules: ${oneLine(failure)}\n`);
      return failures.size > 0 ? 3 : 0;
    } catch (error) {
      writeFailure(messageOf(error));
      throw error;
    }
  },
};

function choose(suite: Suite, id: string | undefined): Suite {
  const cases = suite.cases.filter((each) => id === undefined || each.id === id);
  if (cases.length === 0)
    throw new UsageError(`There is no case "${id ?? ''}". "gridrules cases" lists them.`);
  return { ...suite, cases };
}

/** Grades several at once, and hands the results over in the order of the submissions. */
async function gradeAll(
  runner: Runner,
  submissions: readonly Submission[],
  jobs: number,
  take: (result: Result, submission: Submission) => void,
): Promise<void> {
  const waiting = new Map<number, Result>();
  let started = 0;
  let taken = 0;
  const progress = (line: string): unknown =>
    process.stderr.isTTY && process.stderr.write(`\r\u001b[K${line}`);
  const showCount = (): unknown =>
    progress(
      taken < submissions.length ? `Graded ${taken + waiting.size} of ${submissions.length}…` : '',
    );
  showCount();
  await Promise.all(
    listOf(Math.min(jobs, submissions.length), async () => {
      while (started < submissions.length) {
        const index = started++;
        waiting.set(index, await runner.grade(submissions[index]));
        progress('');
        for (let result; (result = waiting.get(taken)); waiting.delete(taken++))
          take(result, submissions[taken]);
        showCount();
      }
    }),
  );
}
