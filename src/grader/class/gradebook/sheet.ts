// What the gradebooks of all platforms have in common, numbers as spreadsheets write them included.
import { cleanText } from '../../../internal/text.js';
import type { Platform } from '../downloads/student.js';
import { GradebookError, type CsvFile, type CsvRow } from './csv-file.js';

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
}

export interface Sheet {
  readonly platform: Platform;
  readonly members: readonly Member[];
  /** The columns with what else students are known by, such as a login or an address. */
  readonly detailColumns: readonly number[];
  /** The column that is headed as the student number, or -1. */
  readonly numberColumn: number;
  /** The column with each student's group, or -1. It is unknown if the headings are translated. */
  readonly groupColumn?: number;
  /** What else the platform may call a student in a download. */
  readonly otherNamesOf: (member: Member) => readonly string[];
  /** What the user must do when they upload the file. */
  readonly advice?: string;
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
    .replace(/[^\p{L}\p{M}\p{N}]/gu, '');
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

const NUMBER = /^\+?(\d+|\d{1,3}(?:[., ']\d{3})+)(?:[.,](\d+))?(e[+-]?\d\d?)?$/i;
/** It could be one, or a thousand. */
const AMBIGUOUS = /^[1-9]\d{0,2}[.,]\d{3}$/;
const DECIMAL_MARK = /^[\d., ']*\d([.,])\d{1,2}$/;

export function isNumber(text: string): boolean {
  return NUMBER.test(cleanText(text));
}

/** Reads what full marks are. */
export function readMaximum(text: string): number {
  if (AMBIGUOUS.test(text)) {
    throw new GradebookError(
      `the maximum grade "${text}" could be read in two ways, so write it with two decimals or none`,
    );
  }
  const [, whole = '0', fraction = '0', exponent = ''] = NUMBER.exec(cleanText(text)) ?? [];
  const maximum = Number(`${whole.replace(/\D/g, '')}.${fraction}${exponent}`);
  if (maximum > 0) return maximum;
  throw new GradebookError(`the maximum grade must be a number above 0, and not "${text}"`);
}

/** The mark in the maximum, or else in the other numbers. With none, semicolons imply a comma. */
export function decimalMarkOf({ rows, delimiter }: CsvFile, maximum: string): string {
  const texts = [maximum, ...rows.flatMap(({ cells }) => cells.map(({ text }) => text))];
  const example = texts.find((text) => DECIMAL_MARK.test(text)) ?? '';
  return DECIMAL_MARK.exec(example)?.[1] ?? (delimiter === ';' ? ',' : '.');
}

/** An id without what a spreadsheet may add: separators, zeros before it, or ".00" after it. */
export function plainId(text: string): string {
  const digits = cleanText(text)
    .replace(/[.,]0{1,2}$/, '')
    .replace(/[., '="]/g, '');
  return /^\d+$/.test(digits) ? digits.replace(/^0+(?=\d)/, '') : text;
}
