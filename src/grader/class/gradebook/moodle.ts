// Moodle's grading worksheet. Its headings are translated, but the order of its columns is fixed:
// "Participant 123", the name, further details, the grade, the maximum grade, and then others.
import { range } from '../../../internal/lists.js';
import { GradebookError } from './csv-file.js';
import {
  columnOf,
  isNumber,
  keyOf,
  plainId,
  textAt,
  type Member,
  type Sheet,
  type Table,
} from './sheet.js';

const PARTICIPANT = /^(\D*)(\d+)$/;
const ENGLISH_ID_HEADINGS = ['Identifier', 'Participant id'];
/** Moodle reads "Last modified (grade)" only in English, and takes any other date to be out of date. */
const IGNORE_DATES =
  'When you upload it, tick the box "Allow updating records that have been modified more recently in Moodle than in the spreadsheet". Moodle reads dates only in English, and would otherwise skip students who have a grade already.';

/** `wanted` is the user's choice of column. */
export function readMoodleSheet(table: Table, wanted: string | undefined): Sheet | undefined {
  const idColumn = findIdColumn(table);
  if (idColumn < 0) return undefined;
  const rows = table.rows.filter((row) => PARTICIPANT.test(textAt(row, idColumn)));
  const { column, maximumColumn } = findGradeColumns({ ...table, rows }, wanted);
  const maximums = new Set(rows.map((row) => textAt(row, maximumColumn)).filter(Boolean));
  if (maximums.size > 1) {
    const [first, second] = maximums;
    throw new GradebookError(`its rows have different maximum grades, "${first}" and "${second}"`);
  }
  const nameColumn = orElse(columnOf(table, 'Full name'), idColumn + 1);
  // With anonymous marking there are no names, and the status comes next.
  const hasNames = keyOf(table.headings[nameColumn] ?? '') !== 'status';
  const members = rows.map((row): Member => {
    const id = plainId(textAt(row, idColumn).replace(PARTICIPANT, '$2'));
    return { row, id, name: textAt(row, hasNames ? nameColumn : idColumn) };
  });
  const detailColumns = range(column).slice(nameColumn + 1);
  const isEnglish = ENGLISH_ID_HEADINGS.some((heading) => columnOf(table, heading) >= 0);
  return {
    platform: 'Moodle',
    members,
    detailColumns,
    numberColumn: columnOf(table, 'ID number'),
    groupColumn: isEnglish ? columnOf(table, 'Group') : undefined,
    // An anonymous student is "Participant", and in older versions a group's member is "Group-Name".
    otherNamesOf: ({ row, name }) => [
      textAt(row, idColumn).replace(PARTICIPANT, '$1'),
      ...detailColumns.map((detail) => `${textAt(row, detail)}-${name}`),
    ],
    advice: isEnglish ? undefined : IGNORE_DATES,
    column,
    maximum: [...maximums].at(0) ?? '',
  };
}

function orElse(column: number, fallback: number): number {
  return column < 0 ? fallback : column;
}

/** In another language, it is the first column, if every row has one word and then a number there. */
function findIdColumn(table: Table): number {
  const first = table.headings.findIndex((heading) => heading !== '');
  const words = new Set(table.rows.map((row) => PARTICIPANT.exec(textAt(row, first))?.[1].trim()));
  const [word] = words;
  const named = Math.max(...ENGLISH_ID_HEADINGS.map((heading) => columnOf(table, heading)));
  return orElse(named, words.size === 1 && word ? first : -1);
}

function findGradeColumns(
  table: Table,
  wanted: string | undefined,
): { column: number; maximumColumn: number } {
  if (columnOf(table, 'Scale') >= 0) {
    throw new GradebookError('its assignment is graded on a scale, and not in points');
  }
  const maximumColumn = orElse(columnOf(table, 'Maximum grade'), findMaximumColumn(table));
  const column =
    wanted === undefined
      ? orElse(columnOf(table, 'Grade'), maximumColumn - 1)
      : columnOf(table, wanted);
  if (column >= 0) return { column, maximumColumn };
  const cause = wanted === undefined ? 'no column of grades' : `no column "${wanted}"`;
  const headings = table.headings.filter(Boolean).join('", "');
  throw new GradebookError(`it has ${cause}. Choose one with --column: "${headings}"`);
}

/** The last column that has the same number in every row, with only grades and blanks before it. */
function findMaximumColumn({ headings, rows }: Table): number {
  return range(headings.length).findLastIndex((column) => {
    const maximum = textAt(rows.at(0), column);
    const isConstant = isNumber(maximum) && rows.every((row) => textAt(row, column) === maximum);
    const grades = rows.map((row) => textAt(row, column - 1));
    return isConstant && grades.every((grade) => grade === '' || isNumber(grade));
  });
}
