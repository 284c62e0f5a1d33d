// Canvas's exported gradebook: a row for each student, and a column "Title (id)" for each
// assignment. Above the students are "Points Possible", and perhaps a row of posting policies.
import { range } from '../../../internal/lists.js';
import { GradebookError, type CsvRow } from './csv-file.js';
import {
  columnOf,
  isNumber,
  keyOf,
  listHeadings,
  plainId,
  textAt,
  type Member,
  type Sheet,
  type Table,
} from './sheet.js';

/** Canvas does not translate these. */
const NAME_HEADINGS = ['Student', 'LastName', 'FirstName'];
const DETAIL_HEADINGS = ['SIS User ID', 'SIS Login ID', 'Integration ID'];
const POINTS_POSSIBLE = keyOf('Points Possible');
const ASSIGNMENT_ID = /\((\d+)\)$/;
/** A total, which may have the name of a grading period, such as "(2025)", after it. */
const TOTAL = /\b(?:Current|Final|Override) (?:Score|Points|Grade)(?: \(.*\))?$/;

/** `wanted` is the user's choice of column, and `titles` are names that the assignment goes by. */
export function readCanvasSheet(
  table: Table,
  wanted: string | undefined,
  titles: readonly string[],
): Sheet | undefined {
  const idColumn = columnOf(table, 'ID');
  const nameColumns = columnsOf(table, NAME_HEADINGS);
  if (idColumn < 0 || nameColumns.length === 0) return undefined;
  const members = table.rows
    .filter((row) => textAt(row, idColumn) !== '')
    .map((row): Member => {
      const name = nameColumns.map((column) => textAt(row, column)).join(', ');
      return { row, id: plainId(textAt(row, idColumn)), name };
    });
  const points = table.rows.find((row) => keyOf(textAt(row, nameColumns[0])) === POINTS_POSSIBLE);
  const column = chooseColumn(table, assignmentColumns(table, points), wanted, titles);
  return {
    platform: 'Canvas',
    members,
    detailColumns: columnsOf(table, DETAIL_HEADINGS),
    numberColumn: columnOf(table, 'SIS User ID'),
    groupColumn: -1,
    otherNamesOf: () => [],
    column,
    maximum: textAt(points, column),
  };
}

function columnsOf(table: Table, headings: readonly string[]): number[] {
  return headings.map((heading) => columnOf(table, heading)).filter((column) => column >= 0);
}

/** A column that the instructor has added has points but no id. One that is read only has words for its points. */
function assignmentColumns({ headings }: Table, points: CsvRow | undefined): number[] {
  return range(headings.length).filter((column) => {
    const maximum = textAt(points, column);
    const heading = headings[column];
    if (maximum !== '') return isNumber(maximum);
    return ASSIGNMENT_ID.test(heading) && !TOTAL.test(heading);
  });
}

/** An empty column is no evidence: it may be next week's assignment. */
function chooseColumn(
  table: Table,
  choices: readonly number[],
  wanted: string | undefined,
  titles: readonly string[],
): number {
  if (choices.length === 0) {
    throw new GradebookError('it has no column for an assignment, such as "Homework (12345)"');
  }
  if (wanted === undefined && choices.length === 1) return choices[0];
  const keys = (wanted === undefined ? titles : [wanted]).map(keyOf).filter((key) => key !== '');
  const named = choices.filter((column) =>
    namesOf(table.headings[column]).some((name) => keys.includes(keyOf(name))),
  );
  if (named.length === 1) return named[0];
  const count = named.length === 0 ? 'no assignment' : 'several assignments';
  const cause = wanted === undefined ? 'several assignments' : `${count} called "${wanted}"`;
  throw new GradebookError(
    `it has ${cause}. Choose one with --column, by its title or number: ${listHeadings(table, choices)}`,
  );
}

function namesOf(heading: string): string[] {
  return [heading, heading.replace(ASSIGNMENT_ID, ''), ASSIGNMENT_ID.exec(heading)?.[1] ?? ''];
}
