// The report formats, by the names that --format takes.
import { csv } from './csv.js';
import { json } from './json.js';
import { gradescope, prairielearn } from './platforms.js';
import { junit, tap } from './test-runners.js';
import { text } from './text.js';
import type { ReportOptions, Writer } from './writer.js';

export interface Format {
  readonly createWriter: (options: ReportOptions) => Writer;
  /** How a file in this format begins, even after a spreadsheet or an editor has saved it. */
  readonly start: RegExp;
  /** The ending with which --out chooses it. */
  readonly ending?: string;
  /** A platform reads it. It holds one student's results, and must be written whatever happens. */
  readonly isForPlatform?: boolean;
}

export const FORMATS: Readonly<Record<string, Format>> = {
  text: {
    createWriter: text,
    start: /^.*: (?:[\d.]+ \/ [\d.]+\r?\n|It could not be run\.|The grader failed)/,
  },
  json: {
    createWriter: json,
    start: /^\s*(?:\[\s*\{\s*"name": ?".*?",|\{)\s*"(?:score|status)":/,
    ending: '.json',
  },
  csv: { createWriter: csv, start: /^\W*name\W+score\W+points\W+status\W+notes/, ending: '.csv' },
  gradescope: {
    createWriter: gradescope,
    start: /^\s*\{\s*"(?:score|output|tests)":/,
    isForPlatform: true,
  },
  prairielearn: {
    createWriter: prairielearn,
    start: /^\s*\{\s*"(?:gradable|succeeded)":/,
    isForPlatform: true,
  },
  tap: { createWriter: tap, start: /^TAP version/, ending: '.tap' },
  junit: { createWriter: junit, start: /^<\?xml.*\s*<testsuites name="gridrules"/, ending: '.xml' },
};
