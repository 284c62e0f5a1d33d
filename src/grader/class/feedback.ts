// A file for each student, to be handed back as it is.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { text } from '../reports/text.js';
import { messageOf, UsageError } from '../run/errors.js';
import { firstFreeName, safeName } from '../run/files.js';
import type { Result } from '../run/result.js';
import { saveFile } from './saving.js';

/** Even at four bytes to a character, a name and what is added to it stay within the 255 bytes that file systems allow. */
const MAX_NAME_LENGTH = 56;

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

  /** Returns a notice if an earlier file was kept under another name. */
  write(result: Result): string[] {
    const wanted = Array.from(safeName(result.name.normalize())).slice(0, MAX_NAME_LENGTH).join('');
    const name = firstFreeName(wanted, (each) => this.taken.has(each.toLowerCase()));
    this.taken.add(name.toLowerCase());
    const report = text({ points: this.points, isClass: false }).each(forStudent(result));
    return saveFile(join(this.folder, `${name}.txt`), report);
  }
}

/** The command to repeat a case, and the cause of a grader's failure, name the instructor's files. */
function forStudent(result: Result): Result {
  if (result.status !== 'grader failed') return { ...result, repeat: undefined };
  return { name: result.name, status: result.status, error: 'Ask your instructor.', notes: [] };
}
