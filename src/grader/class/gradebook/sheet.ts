// What the gradebooks of all platforms have in common.
import { cleanText } from '../../../internal/text.js';
import type { Platform } from '../downloads/student.js';
import { GradebookError, type CsvRow } from './csv-file.js';

export interface Table {
  readonly headings: readonly string[];
  /** The rows under the headings that are not empty. */
  readonly rows: readonly CsvRow[];
}

/** A student's row. */
export interface Member {
  readonly row: CsvRow;
  readonly id: string;
  readonly name: string;
  /** What else they are known by: a login, an address, a student number. */
  readonly aliases: readonly string[];
  /** The cells that may name their group. */
  readonly groups: readonly string[];
}

export interface Sheet {
  readonly platform: Platform;
  readonly members: readonly Member[];
  /** The column for the grades. */
  readonly column: number;
  /** What full marks are, as the file writes it. It is empty if the file does not say. */
  readonly maximum: string;
}

export function textAt(row: CsvRow | undefined, column: number): string {
  return column < 0 ? '' : (row?.cells.at(column)?.text ?? '');
}

/** Text as its letters and digits, so that case, spacing and punctuation do not matter. */
export function keyOf(text: string): string {
  return cleanText(text)
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** The column with that heading, or -1. */
export function columnOf({ headings }: Table, heading: string): number {
  const columns = headings.flatMap((each, i) => (keyOf(each) === keyOf(heading) ? [i] : []));
  if (columns.length > 1) throw new GradebookError(`it has two columns called "${heading}"`);
  return columns.at(0) ?? -1;
}

export function listHeadings({ headings }: Table, columns: readonly number[]): string {
  return columns.map((column) => `"${headings[column]}"`).join(', ');
}
