import { mkdtempSync, realpathSync } from 'node:fs';
import { availableParallelism, constants, tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { gradeAndReport, warn } from '../grader/class/grade-all.js';
import {
  checkFeedbackFolder,
  checkOutputs,
  contentsOf,
  copyPath,
  isWork,
  type Options,
} from '../grader/class/options.js';
import { Output } from '../grader/class/output.js';
import type { RunStatus } from '../grader/class/tally.js';
import { FORMATS } from '../grader/reports/index.js';
import { checkEncoding } from '../grader/run/encoding.js';
import { messageOf, UsageError } from '../grader/run/errors.js';
import { isFolder, removeFolder } from '../grader/run/files.js';
import { stopAll } from '../grader/run/processes.js';
import { readSuite } from '../grader/run/read-suite.js';
import {
  choiceOf,
  COMMAND_NAME,
  EXIT_BELOW_MINIMUM,
  EXIT_DONE,
  EXIT_GRADER_FAILED,
  fractionFlag,
  readArguments,
  wholeFlag,
  type Command,
} from './command.js';

const EXIT_CODES: Record<RunStatus, number> = {
  done: EXIT_DONE,
  'below minimum': EXIT_BELOW_MINIMUM,
  'grader failed': EXIT_GRADER_FAILED,
};

/** By convention, a program that a signal ends exits with this plus the signal's number. */
const EXIT_SIGNAL_BASE = 128;

const FLAGS = {
  format: { type: 'string' },
  out: { type: 'string' },
  case: { type: 'string' },
  jobs: { type: 'string' },
  single: { type: 'boolean' },
  class: { type: 'boolean' },
  student: { type: 'string' },
  gradebook: { type: 'string' },
  'gradebook-out': { type: 'string' },
  column: { type: 'string' },
  feedback: { type: 'string' },
  encoding: { type: 'string' },
  'pass-env': { type: 'string', multiple: true },
  'min-score': { type: 'string' },
} as const;

type Flag = keyof typeof FLAGS;

const CONFLICTS: readonly (readonly [Flag, Flag])[] = [
  ['single', 'class'],
  ['single', 'student'],
  ['gradebook', 'single'],
  ['gradebook', 'student'],
  ['gradebook', 'case'],
];

export const grade: Command = {
  summary: 'Grade one submission, or a whole class',
  help: `gridrules grade ASSIGNMENT PATH [options]

PATH is one student's source file, notebook or zip, or it is a class: a download from Canvas, Moodle
or Gradescope, or a folder in which each file or folder is one student's. A class may be zipped.

  --format NAME         ${Object.keys(FORMATS).join(', ')}
                        (by the ending of --out, or else text)
  --out FILE            Write there, and not to standard output
  --gradebook FILE      Fill in a copy of Canvas's gradebook or Moodle's grading worksheet
  --gradebook-out FILE  Where that copy goes (NAME-filled.csv, beside the gradebook)
  --column TITLE        The assignment's column, if the gradebook has several
  --feedback DIR        Write a file for each student there
  --min-score N         Exit with 1 if any work scores below N, from 0 to 1, or could not be run
  --single              Take a folder or zip as one student's. gradescope and prairielearn do
  --class               Take a zip as a class, whatever it looks like
  --student NAME        Grade just one student of a class
  --case ID             Run just one case, as named in the feedback
  --encoding NAME       The encoding of files that are not UTF-8, such as windows-1252 or gbk
  --pass-env NAME       Let submissions see this environment variable. It may be repeated
  --jobs N              How many submissions to run at once (one for each core)

An earlier report, filled gradebook or feedback file that differs is kept, as "NAME (earlier)".
Without --min-score, it exits with 0 once it has graded, whatever the scores.
This is not a sandbox: submissions run with your rights. Use a container or a spare account.`,

  async run(args) {
    const options = readGradeOptions(args);
    const output = new Output(options);
    // This stands until it is replaced, so there is a results file even if the grader is killed.
    output.writeFailure('It was stopped before it had finished.').forEach(warn);
    if (options.gradebook || options.feedback || options.minScore !== undefined) outliveReader();
    try {
      // This comes before any signal has a handler, since none could run until it had finished.
      const suite = await readSuite(options.assignmentPath, options.encoding, options.caseId);
      return EXIT_CODES[await gradeAndReport(options, suite, output, makeScratchFolder())];
    } catch (error) {
      output.writeFailure(messageOf(error));
      throw error;
    }
  },
};

function readGradeOptions(args: string[]): Options {
  const { positionals, values } = readArguments(args, ['ASSIGNMENT', 'PATH'], FLAGS);
  checkFlags(new Set(Object.keys(values)));
  const [assignmentPath, path] = positionals;
  checkOrder(assignmentPath, path);
  const { out, student, gradebook, column } = values;
  const formatName = values.format ?? formatFor(out ?? '');
  const format = choiceOf(FORMATS, formatName, 'format');
  const isForOne = format.isForPlatform === true;
  const needsClass = values.class === true || student !== undefined || gradebook !== undefined;
  if (isForOne && needsClass && student === undefined) {
    throw new UsageError(
      `The format ${formatName} holds one student's results, and not a class's.`,
    );
  }
  const options: Options = {
    commandName: COMMAND_NAME,
    assignmentPath,
    path,
    holds: needsClass ? 'class' : values.single || isForOne ? 'one student' : contentsOf(path),
    student,
    out,
    format,
    jobs: wholeFlag(values.jobs, 'jobs') ?? availableParallelism(),
    caseId: values.case,
    gradebook:
      gradebook === undefined
        ? undefined
        : { path: gradebook, copy: values['gradebook-out'] ?? copyPath(gradebook, path), column },
    feedback: values.feedback,
    encoding: checkEncoding(values.encoding),
    passEnv: checkVariables(values['pass-env']),
    minScore: fractionFlag(values['min-score'], 'min-score'),
  };
  checkOutputs(options);
  checkFeedbackFolder(options);
  return options;
}

function formatFor(out: string): string {
  const ending = extname(out).toLowerCase();
  return Object.keys(FORMATS).find((name) => FORMATS[name].ending === ending) ?? 'text';
}

/** A mistyped name would leave every submission without what it needs. */
function checkVariables(names: readonly string[] = []): readonly string[] {
  const unset = names.find((name) => typeof process.env[name] !== 'string');
  if (unset === undefined) return names;
  // What follows an equals sign may be a secret.
  const shown = unset.replace(/=.*/s, '=…');
  throw new UsageError(
    `--pass-env takes the name of a variable that is set, and "${shown}" is not.`,
  );
}

function checkFlags(given: ReadonlySet<string>): void {
  for (const [first, second] of CONFLICTS) {
    if (given.has(first) && given.has(second)) {
      throw new UsageError(`--${first} cannot be used with --${second}.`);
    }
  }
  for (const flag of ['column', 'gradebook-out']) {
    if (given.has(flag) && !given.has('gradebook')) {
      throw new UsageError(`--${flag} needs --gradebook.`);
    }
  }
}

function checkOrder(assignmentPath: string, path: string): void {
  if (extname(path) === '.json' && (isFolder(assignmentPath) || isWork(assignmentPath))) {
    throw new UsageError(`Give the assignment, ${path}, first, and then the work to grade.`);
  }
}

/** An empty folder. When the command exits, the students' programs are stopped, and it is removed. */
function makeScratchFolder(): string {
  exitOnSignals();
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'gridrules-')));
  process.on('exit', () => {
    stopAll();
    removeFolder(scratch);
  });
  return scratch;
}

/** A signal would kill the process at once. Exiting instead runs the handlers that clean up. */
function exitOnSignals(): void {
  const quit = process.platform === 'win32' ? 'SIGBREAK' : 'SIGQUIT';
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', quit] as const) {
    process.on(signal, () => process.exit(EXIT_SIGNAL_BASE + constants.signals[signal]));
  }
}

/** A reader that has had enough, such as `head`, must not end a run that has more to give than its report. */
function outliveReader(): void {
  process.stdout.removeAllListeners('error').on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') process.exit(EXIT_GRADER_FAILED);
  });
}
