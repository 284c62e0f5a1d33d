// What one run of the grader is asked to do, and the checks that it will overwrite no one's work.
import { existsSync } from 'node:fs';
import { dirname, join, parse, resolve } from 'node:path';
import type { Format } from '../reports/index.js';
import { UsageError } from '../run/errors.js';
import { isFolder, isWithin } from '../run/files.js';
import { dialectOf } from '../run/languages/index.js';
import { diskEntry, isZip, needsOpening } from './downloads/entries.js';
import { holdsOnlyText } from './downloads/plain.js';
import { checkNotInUse } from './saving.js';

export interface Options {
  /** What the user types to start the command, for the commands that reports suggest. */
  readonly commandName: string;
  readonly assignmentPath: string;
  readonly path: string;
  /** What `path` holds. A zip is `unknown` until it has been read, unless a flag tells. */
  readonly holds: 'one student' | 'class' | 'unknown';
  readonly student?: string;
  readonly out?: string;
  readonly format: Format;
  readonly jobs: number;
  readonly caseId?: string;
  readonly gradebook?: { readonly path: string; readonly copy: string; readonly column?: string };
  readonly feedback?: string;
  readonly minScore?: number;
  readonly encoding?: string;
  /** The names of further variables that submissions need. */
  readonly passEnv: readonly string[];
}

export function contentsOf(path: string): Options['holds'] {
  if (isFolder(path)) return 'class';
  return isZip(path) ? 'unknown' : 'one student';
}

/** The copy goes beside the gradebook, but never into the download. */
export function copyPath(gradebook: string, download: string): string {
  const { dir, name, ext } = parse(gradebook);
  return join(isWithin(gradebook, download) ? join(download, '..') : dir, `${name}-filled${ext}`);
}

export function checkOutputs({ assignmentPath, path, out, gradebook }: Options): void {
  const used = [assignmentPath, path, ...(gradebook ? [gradebook.path] : [])];
  for (const [flag, output] of Object.entries({ 'gradebook-out': gradebook?.copy, out })) {
    if (output === undefined) continue;
    checkNotInUse(flag, output, used);
    if (isWork(output)) throw new UsageError(`--${flag} would overwrite ${output}.`);
    if (output === '' || isFolder(output))
      throw new UsageError(`--${flag} must name a file, not "${output}".`);
    used.push(output);
  }
}

/** Whether it is source code, a notebook or an archive: a student's work or glue, and never a report. */
export function isWork(path: string): boolean {
  return existsSync(path) && (dialectOf(path) !== undefined || needsOpening(path));
}

/** In a class's folder, feedback needs a folder of its own, or it would be mixed with the work. */
export function checkFeedbackFolder({ feedback, path, holds }: Options): void {
  if (feedback === undefined || holds !== 'class' || !isWithin(feedback, path)) return;
  const isAtTop = dirname(resolve(feedback)) === resolve(path);
  if (isAtTop && (!existsSync(feedback) || holdsOnlyText(diskEntry(feedback)))) return;
  throw new UsageError(`--feedback would write among the students' work in ${feedback}.`);
}
