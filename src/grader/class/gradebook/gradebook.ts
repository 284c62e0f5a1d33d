// Fills in a copy of a platform's gradebook.
import { listLines } from '../../reports/summary.js';
import { pointsFor } from '../../reports/writer.js';
import { UsageError } from '../../run/errors.js';
import { readFile } from '../../run/files.js';
import type { Student } from '../downloads/student.js';
import { checkWritable, saveFile } from '../saving.js';
import { readCanvasSheet } from './canvas.js';
import { CsvFile, findHeadings, GradebookError, type Edit } from './csv-file.js';
import { labelOf, matchStudents, type Match } from './match.js';
import { readMoodleSheet } from './moodle.js';
import {
  decimalMarkOf,
  readMaximum,
  textAt,
  type Member,
  type Sheet,
  type Table,
} from './sheet.js';

/** Limit: bytes in a gradebook. */
const MAX_GRADEBOOK_BYTES = 10_000_000;

export interface GradebookOptions {
  /** Where to write the copy. */
  readonly copy: string;
  /** The user's choice of column. */
  readonly column?: string;
  /** Names that the assignment goes by, one of which a column may have. */
  readonly titles: readonly string[];
  /** What full marks are, if the gradebook does not say. */
  readonly points: number;
  /** Its encoding, if it is not UTF-8 and has no byte order mark. */
  readonly encoding?: string;
}

/** Canvas's marks for a student who is excused, or was not set the assignment. */
const EXEMPT = /^(?:EX|N\/A)$/i;
/** The account with which an instructor previews a Canvas course. */
const TEST_STUDENT = 'Student, Test';
const NO_MAXIMUM = '  The gradebook gives no maximum, so the "points" of the assignment were used.';
/** How a workbook begins: .xlsx and .ods are zips, and .xls is a compound file. */
const WORKBOOK = /^(?:504b0304|d0cf11e0)/;

/** Reads and checks a gradebook, so that a fault in it is known before anything is graded. */
export function openGradebook(
  path: string,
  students: readonly Student[],
  options: GradebookOptions,
): Gradebook {
  const bytes = readFile(path, MAX_GRADEBOOK_BYTES);
  try {
    const gradebook = new Gradebook(bytes, students, options);
    checkWritable(options.copy);
    return gradebook;
  } catch (error) {
    if (!(error instanceof GradebookError)) throw error;
    throw new UsageError(`Cannot fill in ${path}: ${error.message}.`);
  }
}

export class Gradebook {
  private readonly file: CsvFile;
  private readonly heading: string;
  private readonly sheet: Sheet;
  private readonly maximum: number;
  private readonly decimalMark: string;
  private readonly matches: ReadonlyMap<Student, Match>;
  private readonly grades = new Map<Member, string>();
  /** Those whose work has no score. */
  private readonly unscored: Member[] = [];
  /** A line for each submission that has no row. */
  private readonly unmatched: string[] = [];

  constructor(
    bytes: Buffer,
    students: readonly Student[],
    private readonly options: GradebookOptions,
  ) {
    if (WORKBOOK.test(bytes.toString('hex', 0, 4))) {
      throw new GradebookError('it is a workbook, so save it as CSV first');
    }
    this.file = new CsvFile(bytes, options.encoding);
    const table = tableOf(this.file);
    this.sheet = sheetOf(table, options);
    const { column, maximum, members, platform } = this.sheet;
    this.heading = table.headings[column];
    this.maximum = maximum === '' ? options.points : readMaximum(maximum);
    this.decimalMark = decimalMarkOf(this.file, maximum);
    this.matches = matchStudents(students, this.sheet);
    const matches = [...this.matches.values()];
    if (matches.every(({ doubt }) => doubt !== undefined)) {
      const example = `${labelOf(students[0])}: ${matches[0].doubt ?? ''}`.replace(/\.$/, '');
      throw new GradebookError(
        `no row of the ${members.length} in this ${platform} gradebook matches a submission, such as ${example}`,
      );
    }
  }

  /** Without a score, the cell is left alone: it may hold a grade given by hand, which a blank would erase. */
  record(student: Student, score: number | undefined): void {
    const points = score === undefined ? '' : String(pointsFor(score, this.maximum));
    const { members, doubt } = this.matches.get(student) as Match;
    for (const member of members) {
      if (this.isExempt(member)) continue;
      if (score === undefined) this.unscored.push(member);
      else this.grades.set(member, points.replace('.', this.decimalMark));
    }
    const grade = points === '' ? 'no score' : `${points} points`;
    if (doubt !== undefined) this.unmatched.push(`${labelOf(student)}, with ${grade}: ${doubt}`);
  }

  /** Writes the copy. Returns a notice if an earlier file was kept under another name. */
  save(): string[] {
    const { column } = this.sheet;
    const edits: Edit[] = [...this.grades]
      .filter(([member, text]) => text !== this.oldGradeOf(member))
      .map(([{ row }, text]) => ({ row, column, text }));
    return saveFile(this.options.copy, this.file.edited(edits));
  }

  /** What was filled in, and what was not. */
  lines(): string[] {
    const { platform, maximum, advice } = this.sheet;
    return [
      `Wrote ${this.options.copy} for ${platform}. Cells filled in "${this.heading}" (${this.maximum} points): ${this.grades.size}.`,
      ...(maximum === '' ? [NO_MAXIMUM] : []),
      ...(advice === undefined ? [] : [`  ${advice}`]),
      ...this.exceptions(),
    ];
  }

  private exceptions(): string[] {
    const { members } = this.sheet;
    const matched = new Set([...this.matches.values()].flatMap((match) => match.members));
    const absent = members.filter((member) => !matched.has(member) && member.name !== TEST_STUDENT);
    const hadGrade = (member: Member): boolean => this.oldGradeOf(member) !== '';
    const blank = this.unscored.filter((member) => !hadGrade(member));
    const standing = this.unscored.filter(hadGrade);
    const replaced = [...this.grades].filter(
      ([member, grade]) => hadGrade(member) && !isSameGrade(this.oldGradeOf(member), grade),
    );
    const exempt = [...matched].filter((member) => this.isExempt(member));
    const withOldGrade = (member: Member): string =>
      `${labelOf(member)}: ${this.oldGradeOf(member)}`;
    return [
      ...listLines('Left blank, as there is no score', blank.map(labelOf)),
      ...listLines(
        'Earlier grades that were replaced',
        replaced.map(([member, grade]) => `${withOldGrade(member)}, now ${grade}`),
      ),
      ...listLines(
        'Earlier grades that will stand, as there is no score',
        standing.map(withOldGrade),
      ),
      ...listLines('Excused or not assigned, so left as they were', exempt.map(withOldGrade)),
      ...listLines('Submissions not matched to a row', this.unmatched),
      ...listLines('Rows not matched to a submission', absent.map(labelOf)),
    ];
  }

  private oldGradeOf({ row }: Member): string {
    return textAt(row, this.sheet.column);
  }

  private isExempt(member: Member): boolean {
    return EXEMPT.test(this.oldGradeOf(member));
  }
}

/** `20.00` is the same as `20`, with either decimal mark. */
function isSameGrade(a: string, b: string): boolean {
  return Number(a.replace(',', '.')) === Number(b.replace(',', '.'));
}

function tableOf({ rows }: CsvFile): Table {
  const index = findHeadings(rows);
  const headings = index < 0 ? [] : rows[index].cells.map(({ text }) => text);
  const below = rows.slice(index + 1).filter(({ cells }) => cells.some(({ text }) => text !== ''));
  // An unquoted delimiter in a name would move the grade into the wrong column.
  const long = below.find(({ cells }) => cells.slice(headings.length).some(({ text }) => text));
  if (index >= 0 && long) {
    throw new GradebookError(`the row at line ${long.line} has more cells than there are headings`);
  }
  return { headings, rows: below };
}

function sheetOf(table: Table, { column, titles }: GradebookOptions): Sheet {
  const sheet = readCanvasSheet(table, column, titles) ?? readMoodleSheet(table, column);
  if (sheet) return sheet;
  throw new GradebookError(
    'it is neither a Canvas gradebook, with the columns "Student" and "ID", nor a Moodle grading worksheet, with rows that begin like "Participant 123"',
  );
}
