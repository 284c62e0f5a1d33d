// The arguments of `gridrules grade`, and the checks that need no file to be read.
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, extname, join, parse, resolve, sep } from 'node:path';
import { diskEntry, isZip } from '../../grader/class/downloads/entries.js';
import { holdsOnlyText } from '../../grader/class/downloads/plain.js';
import { needsOpening } from '../../grader/class/downloads/unpack.js';
import { csv } from '../../grader/reports/csv.js';
import { json } from '../../grader/reports/json.js';
import { gradescope, prairielearn } from '../../grader/reports/platforms.js';
import { junit, tap } from '../../grader/reports/test-runners.js';
import { text } from '../../grader/reports/text.js';
import type { ReportOptions, Writer } from '../../grader/reports/writer.js';
import { checkEncoding } from '../../grader/run/encoding.js';
import { UsageError } from '../../grader/run/errors.js';
import { checkNotInUse, isFolder } from '../../grader/run/files.js';
import { BUILT_IN } from '../../grader/run/languages/language.js';
import { choiceOf, fractionFlag, readArguments, wholeFlag } from '../command.js';

export const FORMATS: Record<string, (context: ReportOptions) => Writer> = {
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

export interface Options {
  readonly assignmentPath: string;
  readonly path: string;
  /** What `path` holds. A zip is `unknown` until it has been read, unless a flag tells. */
  readonly holds: 'one student' | 'class' | 'unknown';
  readonly student?: string;
  readonly out?: string;
  readonly format: (options: ReportOptions) => Writer;
  readonly jobs: number;
  readonly caseId?: string;
  readonly gradebook?: { readonly path: string; readonly copy: string; readonly column?: string };
  readonly feedback?: string;
  readonly minScore?: number;
  readonly encoding?: string;
}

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

export function readGradeOptions(args: string[]): Options {
  const { positionals, values } = readArguments(args, ['ASSIGNMENT', 'PATH'], FLAGS);
  checkFlags(new Set(Object.keys(values)));
  const [assignmentPath, path] = positionals;
  checkOrder(assignmentPath, path);
  const { out, student, gradebook, column } = values;
  const formatName = values.format ?? BY_ENDING.get(extname(out ?? '')) ?? 'text';
  const format = choiceOf(FORMATS, formatName, 'format');
  const isForOne = format === gradescope || format === prairielearn;
  const needsClass = values.class === true || student !== undefined || gradebook !== undefined;
  if (isForOne && needsClass && student === undefined) {
    throw new UsageError(
      `The format ${formatName} holds one student's results, and not a class's.`,
    );
  }
  const options: Options = {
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
    minScore: fractionFlag(values['min-score'], 'min-score'),
  };
  checkOutputs(options);
  checkFeedbackFolder(options);
  return options;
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

function contentsOf(path: string): Options['holds'] {
  if (isFolder(path)) return 'class';
  return isZip(path) ? 'unknown' : 'one student';
}

function isWithin(path: string, folder: string): boolean {
  return (resolve(path) + sep).startsWith(join(resolve(folder), sep));
}

/** The copy goes beside the gradebook, but never into the download. */
function copyPath(gradebook: string, download: string): string {
  const { dir, name, ext } = parse(gradebook);
  return join(isWithin(gradebook, download) ? join(download, '..') : dir, `${name}-filled${ext}`);
}

function checkOutputs({ assignmentPath, path, out, gradebook }: Options): void {
  const used = [assignmentPath, path, ...(gradebook ? [gradebook.path] : [])];
  for (const [flag, output] of Object.entries({ 'gradebook-out': gradebook?.copy, out })) {
    if (!output) continue;
    checkNotInUse(flag, output, used);
    if (isWork(output)) throw new UsageError(`--${flag} would overwrite ${output}.`);
    if (isFolder(output)) throw new UsageError(`--${flag} must name a file, not "${output}".`);
    used.push(output);
  }
  if (gradebook?.copy === '') throw new UsageError('--gradebook-out must name a file, not "".');
}

/** Whether it is source code, a notebook or an archive: a student's work or glue, and never a report. */
function isWork(path: string): boolean {
  const isSource = Object.hasOwn(BUILT_IN, extname(path).toLowerCase());
  return existsSync(path) && (isSource || needsOpening(path));
}

/** In a class's folder, feedback needs a folder of its own, or it would be mixed with the work. */
function checkFeedbackFolder({ feedback, path, holds }: Options): void {
  if (feedback === undefined || holds !== 'class' || !isWithin(feedback, path)) return;
  const isAtTop = dirname(resolve(feedback)) === resolve(path);
  if (isAtTop && holdsOnlyText(diskEntry(feedback))) return;
  throw new UsageError(`--feedback would write among the students' work in ${feedback}.`);
}
