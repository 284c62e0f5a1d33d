// A gradebook for a spreadsheet.
import { oneLine } from '../../internal/text.js';
import type { Graded, Result } from '../run/result.js';
import { isPassed, pointsFor, type ReportOptions, type Writer } from './writer.js';

/** It makes Excel read the names as UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';
const MAX_NOTES_LENGTH = 300;
/** Scores have four decimal places. */
const SCORE_STEPS = 10_000;

const LOOKS_LIKE_FORMULA = /^\s*[=+\-@＝＋－＠]/;
const LOOKS_LIKE_NUMBER_OR_DATE = /^[\d\s.,:/%$+-]+(?:e[+-]?\d+)?$/i;
const LOOKS_LIKE_BOOLEAN = /^(?:true|false)$/i;
const STARTS_WITH_CONTROL = /^[\t\r\n]/;

/** Those with no score come last, with empty cells, so that nobody takes them for zeros. */
export function csv({ points }: ReportOptions): Writer {
  const ungraded: string[] = [];
  return {
    start: BYTE_ORDER_MARK + row('name', 'score', 'points', 'status', 'notes'),
    each(result) {
      const { name, status } = result;
      if (result.status !== 'graded') {
        ungraded.push(row(name, '', '', status, notesCell([result.error], result)));
        return '';
      }
      const { score } = result.report;
      const rounded = Math.floor(score * SCORE_STEPS) / SCORE_STEPS;
      return row(
        name,
        rounded,
        pointsFor(score, points),
        status,
        notesCell(notesOn(result), result),
      );
    },
    end: () => ungraded.join(''),
  };
}

function notesOn({ report: { categories }, notes }: Graded): readonly string[] {
  const failed = categories.filter((category) => !isPassed(category)).length;
  return failed > 0 ? [`Fails ${failed} of ${categories.length} categories.`, ...notes] : notes;
}

/** The advice is to be copied, so it is never cut short. */
function notesCell(notes: readonly string[], { advice = [] }: Result): string {
  const cell = notes.join(' | ').slice(0, MAX_NOTES_LENGTH);
  return [cell, ...advice.filter((each) => !cell.includes(each))].join(' | ');
}

function row(...fields: (string | number)[]): string {
  return `${fields.map(field).join()}\r\n`;
}

/** A spreadsheet would take some names for formulas, numbers or dates. An apostrophe stops that. */
function field(value: string | number): string {
  if (typeof value === 'number') return String(value);
  const plain = oneLine(value);
  const isMisread =
    [LOOKS_LIKE_FORMULA, LOOKS_LIKE_NUMBER_OR_DATE, LOOKS_LIKE_BOOLEAN].some((form) =>
      form.test(plain),
    ) || STARTS_WITH_CONTROL.test(value);
  const safe = isMisread ? `'${plain}` : plain;
  return /[",;]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}
