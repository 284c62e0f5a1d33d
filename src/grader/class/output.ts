// Where the report goes: standard output, or the file named by --out.
import { appendFileSync, createReadStream, createWriteStream, existsSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { writeOutput } from '../run/files.js';
import type { Options } from './options.js';

/** A report goes to a draft first, so that the file named by --out is never left half written. */
export class Output {
  private readonly draft: string;

  constructor(
    private readonly out: string | undefined,
    scratch: string,
  ) {
    this.draft = join(scratch, 'results');
  }

  write(part = ''): void {
    if (this.out) appendFileSync(this.draft, part);
    else process.stdout.write(part);
  }

  async finish(): Promise<void> {
    if (this.out) await pipeline(createReadStream(this.draft), createWriteStream(this.out));
  }
}

/** Writes a report that says only that the grader failed. */
export function writeFailure({ out, path, format, holds, student }: Options, error: string): void {
  // A pipe or a device could not be written again afterwards.
  if (out === undefined || (existsSync(out) && !statSync(out).isFile())) return;
  const writer = format({ points: 0, isClass: holds === 'class' && student === undefined });
  const result = writer.each({
    name: basename(resolve(path)),
    status: 'grader failed',
    error,
    notes: [],
  });
  writeOutput(out, (writer.start ?? '') + result + (writer.end?.() ?? ''));
}
