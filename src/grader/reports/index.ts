// The report formats, by the names that --format takes.
import { csv } from './csv.js';
import { json } from './json.js';
import { gradescope, prairielearn } from './platforms.js';
import { junit, tap } from './test-runners.js';
import { text } from './text.js';
import type { ReportOptions, Writer } from './writer.js';

export const FORMATS: Record<string, (context: ReportOptions) => Writer> = {
  text,
  json,
  csv,
  gradescope,
  prairielearn,
  tap,
  junit,
};
