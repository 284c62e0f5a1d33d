import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CsvFile, GradebookError } from '../../../src/grader/class/gradebook/csv-file.js';
import { Gradebook } from '../../../src/grader/class/gradebook/gradebook.js';
import { folder } from '../../support/cli.js';

const FUZZ_RUNS = Number(process.env.FUZZ_RUNS ?? 2000);

const from = (platform, id, name, score) => ({ platform, id, name, label: name, score });

function fill(content, students, options) {
  const copy = join(folder, 'filled.csv');
  rmSync(copy, { force: true });
  const all = { copy, titles: [], points: 100, ...options };
  const gradebook = new Gradebook(Buffer.from(content), students, all);
  for (const student of students) gradebook.record(student, student.score);
  gradebook.save();
  const said = gradebook.lines().join('\n');
  return { said, bytes: readFileSync(copy), text: readFileSync(copy, 'utf8') };
}

const canvasRows = (a, b, c) => [
  ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section', 'Game (55)', 'Final Score (2025)'],
  ['', '', '', '', '', 'Manual Posting', ''],
  ['    Points Possible', '', '', '', '', 25.5, '(read only)'],
  ['One, Studént', '101', '0071', 'one', 'A; B', a, 1.25],
  ['Two, "Student"', '102', '0072', 'two', 'A\nB', b, ''],
  ['Three, Student', '103', '0073', 'three', 'A', c, ''],
  ['Four, Student', '104', '0074', 'four', 'A', 7, ''],
  ['Five, Student', '105', '0075', 'five', 'A', 'EX', ''],
  ['Student, Test', '199', '', 'f00d', 'A', '', ''],
];
const moodleRows = (a, b, c) => [
  ['Identifier', 'Full name', 'ID number', 'Status', 'Grade', 'Maximum Grade', 'Online text'],
  ['Participant 101', 'Studént One', '71', 'Submitted', a, 25.5, 'a, "b"\r\nc'],
  ['Participant 102', 'Student Two', '72', 'Submitted', b, 25.5, ''],
  ['Participant 103', 'Student Three', '73', 'Submitted', c, 25.5, ''],
];
const germanRows = (...grades) => [
  ['ID', 'Vollständiger Name', 'Nummer', 'Status', 'Bewertung', 'Bestwertung', 'Texteingabe'],
  ...moodleRows(...grades)
    .slice(1)
    .map(([id, ...rest]) => [id.replace('Participant ', 'Teilnehmer/in'), ...rest]),
];
const classOf = (platform) => [
  from(platform, '101', 'Studént One', 1),
  from(platform, '102', 'Student Two', 0.5),
  from(platform, '103', 'Student Three', undefined),
  from(platform, '105', 'Student Five', 1),
  from(platform, '999', 'stranger', 1),
];

const ENCODERS = {
  utf8: (text) => Buffer.from(text),
  bom: (text) => Buffer.from(`\ufeff${text}`),
  windows: (text) => Buffer.from(text, 'latin1'),
  utf16le: (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  utf16be: (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};
const styles = fc.record({
  delimiter: fc.constantFrom(',', ';', '\t'),
  decimal: fc.constantFrom('.', ','),
  newline: fc.constantFrom('\n', '\r\n', '\r'),
  encoding: fc.constantFrom(...Object.keys(ENCODERS)),
  quotesAll: fc.boolean(),
  hasSepLine: fc.boolean(),
  endsLine: fc.boolean(),
  padding: fc.nat(2),
});

function saved(rows, style = {}) {
  const { delimiter = ',', decimal = '.', newline = '\n', encoding = 'utf8', padding = 0 } = style;
  const cell = (value) => {
    const text = typeof value === 'number' ? String(value).replace('.', decimal) : value;
    const isQuoted = style.quotesAll || text.includes(delimiter) || /["\r\n]/.test(text);
    return isQuoted ? `"${text.replaceAll('"', '""')}"` : text;
  };
  const lines = [...rows, ...Array(padding).fill(['', ''])].map(
    (row) => row.map(cell).join(delimiter) + delimiter.repeat(padding),
  );
  if (style.hasSepLine) lines.unshift(`sep=${delimiter}`);
  return ENCODERS[encoding](lines.join(newline) + (style.endsLine ? newline : ''));
}

test.each([
  ['Canvas', 'Canvas', canvasRows],
  ['Moodle', 'Moodle', moodleRows],
  ['Moodle in German', 'Moodle', germanRows],
])('only the grades change in a gradebook from %s, however it was saved', (_, platform, rows) => {
  fc.assert(
    fc.property(styles, (style) => {
      const { bytes } = fill(saved(rows('', 3, 4), style), classOf(platform));
      expect(bytes.toString('latin1')).toBe(saved(rows(25.5, 12.75, 4), style).toString('latin1'));
    }),
  );
});

test('a grade that is only written differently is not listed as replaced', () => {
  const { said } = fill(saved(canvasRows('25.50', '12.750', '')), classOf('Canvas'));
  expect(said).not.toContain('replaced');
});

test('it lists every exception', () => {
  const { said } = fill(saved(canvasRows('', 3, '')), classOf('Canvas'));
  expect(said.split('\n')).toEqual([
    expect.stringMatching(
      /filled.csv for Canvas. Cells filled in "Game \(55\)" \(25.5 points\): 2.$/,
    ),
    '  Left blank, as there is no score:',
    '    Three, Student (103)',
    '  Earlier grades that were replaced:',
    '    Two, "Student" (102): 3, now 12.75',
    '  Excused or not assigned, so left as they were:',
    '    Five, Student (105): EX',
    '  Submissions not matched to a row:',
    '    stranger (999), with 25.5 points: no row has the name "stranger"; no row has the id 999. Check that the gradebook is up to date, or enter the grade by hand.',
    '  Rows not matched to a submission:',
    '    Four, Student (104)',
  ]);
});

test.each([
  ['Student,ID,G (1)\nPoints Possible,,"1,000.00"\na,102', ',500'],
  ['Student,ID,G (1)\nPoints Possible,,2.50E+01\na,102,', '12.5'],
  ['Student;ID;G (1)\nPoints Possible;;5\na;102;', '2,5'],
  ['Student;ID;Q;G (1)\nPoints Possible;;;5\na;102;1.5;', '2.5'],
  ['Grades\n\nLastName,FirstName,ID,G (1)\na,b,102.0,', '50'],
])('%j gains %j', (content, added) => {
  expect(
    fill(content, [from('Canvas', '102', content.includes('a,b') ? 'ab' : 'a', 0.5)]).text,
  ).toBe(content + added);
});

describe("Canvas's column", () => {
  const content = 'Student,ID,Quiz (1),Connect Four (2),New\nPoints Possible,,2,4,8\na,101,,,';
  const lastRow = (options) =>
    fill(content, [from('Canvas', '101', 'a', 1)], options).text.split('\n')[2];

  test.each([
    [{ column: 'quiz' }, 'a,101,2,,'],
    [{ column: '2' }, 'a,101,,4,'],
    [{ column: 'Connect Four (2)' }, 'a,101,,4,'],
    [{ column: 'New' }, 'a,101,,,8'],
    [{ titles: ['assignment', 'connect-four'] }, 'a,101,,4,'],
  ])('is chosen by %j', (options, row) => expect(lastRow(options)).toBe(row));

  test.each([{}, { column: 'ID' }])('is not guessed from %j', (options) => {
    expect(() => lastRow(options)).toThrow(/--column.*"Quiz \(1\)", "Connect Four \(2\)", "New"$/);
  });
});

test.each([
  ['Canvas', canvasRows],
  ['Moodle', moodleRows],
])(
  'work with no score leaves an earlier grade in %s, and a score replaces one',
  (platform, rows) => {
    const { said, text } = fill(saved(rows('', 3, 4)), classOf(platform));
    expect(text).toBe(saved(rows(25.5, 12.75, 4)).toString());
    expect(said).toMatch(
      /replaced:\n.*\(102\): 3, now 12.75\n.*will stand, as there is no score:\n.*\(103\): 4\n/,
    );
    expect(said).not.toContain('Left blank');
  },
);

describe('Moodle', () => {
  test('needs a box ticked only for a worksheet that is not in English', () => {
    const needsBox = (rows) =>
      /tick the box/.test(fill(saved(rows('', 3, 4)), classOf('Moodle')).said);
    expect([moodleRows, germanRows].map(needsBox)).toEqual([false, true]);
  });
});

test.each([
  ['', 'neither a Canvas gradebook'],
  ['PK\x03\x04', 'save it as CSV'],
  ['Student,ID,Section\na,101,b', 'no column for an assignment'],
  ['Student,ID,G (1)\na,7,', 'no row of the 1 in this'],
  ['Student,ID,G (1)\n"a\nb",101,\n"c,102,\n', 'line 4 is never closed'],
  ['Student,ID,G (1)\nb, a,101,5', 'line 2 has more cells'],
  ['Student,ID,G (1)\nPoints Possible,,0\na,101,', 'above 0'],
  ['Student;ID;G (1)\nPoints Possible;;1.000\na;101;', 'two ways'],
  ['Identifier,Grade,Scale\nParticipant 101,,A', 'on a scale'],
])('%j is refused', (content, words) => {
  expect(() => fill(content, classOf('Canvas'))).toThrow(words);
});

describe('fuzzing', () => {
  const cells = fc.array(fc.constantFrom('a', 'é', ',', ';', '"', '\n', '\t'), { maxLength: 5 });
  const row = fc.array(
    cells.map((chars) => `x${chars.join('')}x`),
    { minLength: 1, maxLength: 4 },
  );

  test('any table is read back', () => {
    fc.assert(
      fc.property(fc.array(row, { maxLength: 4 }), styles, (rest, style) => {
        const rows = [['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H'], ...rest];
        const plain = { ...style, padding: 0, hasSepLine: false, endsLine: false };
        const file = new CsvFile(saved(rows, plain));
        expect(file.rows.map(({ cells }) => cells.map(({ text }) => text))).toEqual(rows);
      }),
    );
  });

  test('a damaged gradebook is refused, or is copied exactly when nothing is graded', () => {
    const sources = fc.constantFrom(canvasRows, moodleRows, germanRows);
    const changes = fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 10, 13, 34, 44, 49, 59, 255)));
    const options = { titles: [], points: 1 };
    fc.assert(
      fc.property(sources, styles, changes, (rows, style, changed) => {
        const bytes = saved(rows('', 3, 4), style);
        for (const [at, value] of changed) bytes[at % bytes.length] = value;
        try {
          expect(new CsvFile(bytes).edited([]).equals(bytes)).toBe(true);
          new Gradebook(bytes, [...classOf('Canvas'), ...classOf('Moodle')], options);
        } catch (error) {
          if (!(error instanceof GradebookError)) throw error;
        }
      }),
      { numRuns: FUZZ_RUNS },
    );
  });
});
