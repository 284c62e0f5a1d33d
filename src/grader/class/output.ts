// Where the report goes: standard output, or the file named by --out.
import { closeSync, existsSync, openSync, readSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { FORMATS, type Format } from '../reports/index.js';
import { decodeLeniently } from '../run/encoding.js';
import { UsageError } from '../run/errors.js';
import type { Options } from './options.js';
import { checkWritable, isStream, saveFile } from './saving.js';

/** Enough of a file to tell whether it is a report. */
const SAMPLE_BYTES = 4_096;

export class Output {
  private readonly parts: Buffer[] = [];

  /** It refuses a file that is there and is not a report. */
  constructor(private readonly options: Options) {
    const { out } = options;
    if (out === undefined || !hasContent(out) || formatsOf(out).length > 0) return;
    throw new UsageError(`--out would overwrite ${out}, which is not a report.`);
  }

  /** Checks that the file can be written, before the time is spent on grading. */
  prepare(): void {
    if (this.options.out !== undefined) checkWritable(this.options.out);
  }

  write(part = ''): void {
    if (this.options.out === undefined) process.stdout.write(part);
    else this.parts.push(Buffer.from(part));
  }

  /** Saves the file, now that the report is whole. Returns a notice if an earlier file was kept. */
  finish(): string[] {
    return this.save(Buffer.concat(this.parts));
  }

  /** A platform must find a results file whatever happens, so it gets one that says that the grader failed. */
  writeFailure(error: string): string[] {
    const { out, path, format } = this.options;
    // A stream could not be written again afterwards.
    if (!format.isForPlatform || isStream(out ?? '')) return [];
    const writer = format.createWriter({ points: 0, isClass: false });
    const name = basename(resolve(path));
    return this.save(writer.each({ name, status: 'grader failed', error, notes: [] }));
  }

  private save(content: string | Buffer): string[] {
    const { out, format } = this.options;
    if (out === undefined) return [];
    const isPlatformsOwn =
      format.isForPlatform && hasContent(out) && formatsOf(out).includes(format);
    return saveFile(out, content, { keepsEarlier: !isPlatformsOwn });
  }
}

function hasContent(path: string): boolean {
  return !isStream(path) && existsSync(path) && statSync(path).size > 0;
}

/** The formats that a file may be in. */
function formatsOf(path: string): Format[] {
  const sample = Buffer.alloc(SAMPLE_BYTES);
  const file = openSync(path, 'r');
  const text = decodeLeniently(sample.subarray(0, readSync(file, sample)), 'utf-8');
  closeSync(file);
  return Object.values(FORMATS).filter(({ start }) => start.test(text));
}
