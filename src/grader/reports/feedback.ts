// A file for each student, to be handed back as it is.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, UsageError } from '../run/errors.js';
import type { Result } from '../run/result.js';
import { firstFreeName, safeName } from '../run/file-names.js';
import { text } from './text.js';

/** Even at four bytes to a character, a name stays within the 255 bytes that file systems allow. */
const MAX_NAME_LENGTH = 60;

export class FeedbackFolder {
  /** In lower case, as some file systems ignore case. */
  private readonly taken = new Set<string>();

  constructor(
    private readonly folder: string,
    private readonly points: number,
  ) {
    try {
      mkdirSync(folder, { recursive: true });
    } catch (error) {
      throw new UsageError(`Cannot write feedback to ${folder}: ${messageOf(error)}`);
    }
  }

  write(result: Result): void {
    const wanted = Array.from(safeName(result.name.normalize())).slice(0, MAX_NAME_LENGTH).join('');
    const name = firstFreeName(wanted, (each) => this.taken.has(each.toLowerCase()));
    this.taken.add(name.toLowerCase());
    const report = text({ points: this.points, isClass: false }).each(forStudent(result));
    writeFileSync(join(this.folder, `${name}.txt`), report);
  }
}

/** The command to repeat a case, and the cause of a grader's failure, name the instructor's files. */
function forStudent(result: Result): Result {
  if (result.status !== 'grader failed') return { ...result, repeat: undefined };
  return { name: result.name, status: result.status, error: 'Ask your instructor.', notes: [] };
}
