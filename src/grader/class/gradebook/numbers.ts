// Numbers as spreadsheets write them, in any country.
import { cleanText } from '../../../internal/text.js';
import { GradebookError, type CsvFile } from './csv-file.js';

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
