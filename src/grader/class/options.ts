// What one run of the grader is asked to do, and the checks that it will overwrite no one's work.
import { existsSync } from 'node:fs';
import { dirname, extname, join, parse, resolve, sep } from 'node:path';
import { diskEntry, isZip } from './downloads/entries.js';
import { holdsOnlyText } from './downloads/plain.js';
import { needsOpening } from './downloads/unpack.js';
import type { ReportOptions, Writer } from '../reports/writer.js';
import { UsageError } from '../run/errors.js';
import { checkNotInUse, isFolder } from '../run/files.js';
import { BUILT_IN } from '../run/languages/language.js';

export interface Options {
  /** What the user types to start the command, for the commands that reports suggest. */
  readonly commandName: string;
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

export function contentsOf(path: string): Options['holds'] {
  if (isFolder(path)) return 'class';
  return isZip(path) ? 'unknown' : 'one student';
}

function isWithin(path: string, folder: string): boolean {
  return (resolve(path) + sep).startsWith(join(resolve(folder), sep));
}

/** The copy goes beside the gradebook, but never into the download. */
export function copyPath(gradebook: string, download: string): string {
  const { dir, name, ext } = parse(gradebook);
  return join(isWithin(gradebook, download) ? join(download, '..') : dir, `${name}-filled${ext}`);
}

export function checkOutputs({ assignmentPath, path, out, gradebook }: Options): void {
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
export function isWork(path: string): boolean {
  const isSource = Object.hasOwn(BUILT_IN, extname(path).toLowerCase());
  return existsSync(path) && (isSource || needsOpening(path));
}

/** In a class's folder, feedback needs a folder of its own, or it would be mixed with the work. */
export function checkFeedbackFolder({ feedback, path, holds }: Options): void {
  if (feedback === undefined || holds !== 'class' || !isWithin(feedback, path)) return;
  const isAtTop = dirname(resolve(feedback)) === resolve(path);
  if (isAtTop && holdsOnlyText(diskEntry(feedback))) return;
  throw new UsageError(`--feedback would write among the students' work in ${feedback}.`);
}
