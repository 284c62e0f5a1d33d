import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readDownload } from '../../../src/grader/class/downloads/download.js';
import { readSubmitters } from '../../../src/grader/class/downloads/gradescope.js';
import { folder, write } from '../../support/cli.js';
import { zipOf } from './archives.js';

let count = 0;
const read = (path, file) =>
  readDownload(join(folder, path), { file, endings: ['.py', '.java', '.js'] }, []);
const readZipped = (files, file) => read(write(`${count++}.zip`, zipOf(files)), file);
const inside = (name, files) =>
  Object.fromEntries(Object.entries(files).map(([path, data]) => [`${name}/${path}`, data]));
const empty = (...names) => Object.fromEntries(names.map((name) => [name, '']));

function readFolder(files) {
  const home = `folder-${count++}`;
  for (const [path, data] of Object.entries(inside(home, files))) write(path, data);
  return read(home);
}

const shapeOf = ({ students }) =>
  students.map(({ name, id, uploads }) => [name, id, ...uploads().map((file) => file.name)]);

const METADATA = `---
submission_11:
  :submitters:
  - :name: Student One
    :sid: '001'
  - :name: "Stud\\xE9nt Two"
    :sid: '002'
  :results:
    output: |
      :submitters:
      - :name: Nobody
  :history:
  - :submitters:
    - :name: Nobody
`;

const DOWNLOADS = {
  Canvas: [
    empty(
      'onestudent_101_9001_main.py',
      'onestudent_101_9002_2_board.py',
      'onestudent_LATE_102_9003_Game-2.java',
      'student-3_late_103_9004_report.pdf',
      'student4_104_text.html',
      'LATE_anon_aB3dE_9005_game.py',
      'team_1_105_9006_4_in_a_row.py',
      '2025-01-31T0900_Grades-CS_101_2025_A.csv',
      'emailed.py',
      'notes.txt',
      'README.md',
    ),
    [
      ['anon_aB3dE', 'aB3dE', 'game.py'],
      ['onestudent_101', '101', 'main.py', '2_board.py'],
      ['onestudent_102', '102', 'Game.java'],
      ['student-3', '103', 'report.pdf'],
      ['student4', '104', 'entry.html'],
      ['team_1', '105', '4_in_a_row.py'],
      ['emailed', undefined, 'emailed.py'],
    ],
  ],
  Moodle: [
    empty(
      'Default group_assignsubmission_file/game.py',
      'Student_1_201_assignsubmission_file_/src/connect-4.py',
      'Student_1_201_assignsubmission_onlinetext_/onlinetext.html',
      'Stude\u0301nt Two_202_assignsubmission_file/game.py',
      'Three_203_assignsubmission_file_my_game.py',
      'Three_203_assignsubmission_onlinetext_onlinetext.html',
    ),
    [
      ['Default group', undefined, 'game.py'],
      ['Student_1', '201', 'src/connect-4.py', 'onlinetext.html'],
      ['Studént Two', '202', 'game.py'],
      ['Three', '203', 'my_game.py', 'onlinetext.html'],
    ],
  ],
  Gradescope: [
    { ...empty('submission_11/a.py', 'submission_12/b.py'), 'submission_metadata.yml': METADATA },
    [
      ['Student One', '001', 'a.py'],
      ['Studént Two', '002', 'a.py'],
      ['submission_12', undefined, 'b.py'],
    ],
  ],
};

describe.each(Object.entries(DOWNLOADS))('a download from %s', (_, [files, students]) => {
  test.each([
    ['a folder', () => readFolder(files)],
    ['a wrapped folder', () => readFolder({ ...inside('export', files), 'grades.csv': '' })],
    ['a zip', () => readZipped(files)],
    ['a wrapped zip', () => readZipped({ ...inside('export', files), '__MACOSX/._export': '' })],
    ['a zip in a folder', () => readFolder({ 'all.zip': zipOf(files) })],
    ['a folder that still has the zip', () => readFolder({ ...files, 'all.zip': zipOf(files) })],
  ])('is read from %s', (_, download) => {
    expect(shapeOf(download()).sort()).toEqual(students.toSorted());
  });
});

test.each([
  [{ '9_game.py': 'old', '10_game-1.py': 'new' }, { 'game.py': 'new' }],
  [{ '10_game-1.py': 'new', '9_game-2.py': 'old' }, { 'game.py': 'new' }],
  [{ '1_connect-4.py': 'old', '2_connect-4-1.py': 'new' }, { 'connect-4.py': 'new' }],
  [
    { '1_part-1.py': 'a', '2_part-2.py': 'b' },
    { 'part-1.py': 'a', 'part-2.py': 'b' },
  ],
  [
    { '1_main-3.py': 'import connect', '2_connect-3.py': '' },
    { 'main.py': 'import connect', 'connect.py': '' },
  ],
  [
    { '1_main.js': "require('./rules-2.js')", '2_rules-2.js': '' },
    { 'main.js': "require('./rules-2.js')", 'rules-2.js': '' },
  ],
  [{ '1_Connect-4.java': '' }, { 'Connect.java': '' }],
  [{ '1_gomoku-5.py': '' }, { 'gomoku-5.py': '' }],
])("Canvas's copy numbers are undone in %j", (uploads, files) => {
  const named = Object.entries(uploads).map(([name, text]) => [`student_7_${name}`, text]);
  const [student] = readZipped(Object.fromEntries(named), 'gomoku-5.py').students;
  const found = student.uploads().map(({ name, read }) => [name, read().toString()]);
  expect(Object.fromEntries(found)).toEqual(files);
});

test.each([
  [['a_2025_10_game', 'b_2025_10_game']],
  [['hw_1_2_a', 'hw_1_2_b']],
  [['a', 'c_1_2_final']],
])('the plain folder %j keeps its names', (names) => {
  const { students } = readFolder(empty(...names.map((name) => `${name}.py`)));
  expect(students.map(({ name }) => name)).toEqual(names);
});

test('paperwork is not a student, but a PDF is', () => {
  const paperwork = ['README.txt', 'feedback/a.txt', 'grades.csv', 'metadata.yml'];
  const { students, leftOut } = readFolder(
    empty(...paperwork, 'a.py', 'a.pdf', 'b.pdf', 'c/c.txt'),
  );
  expect(students.map(({ name }) => name)).toEqual(['a.pdf', 'a.py', 'b', 'c']);
  expect(leftOut).toEqual(['feedback', 'grades.csv']);
});

const CHECKER = 'def check_winner(board): pass';
test.each([
  [{ 'a.py': CHECKER, 'b.js': 'function checkWinner() {}' }, 'class'],
  [empty('class/a/game.py', 'class/b/game.py', 'class/README'), 'class'],
  [empty('a.zip', 'b.zip'), 'class'],
  [{ 'a.py': CHECKER, 'report.pdf': '' }, 'one student'],
  [{ 'rules.py': CHECKER, 'screen.py': 'def draw(): pass' }, 'one student'],
  [{ 'v1.py': CHECKER, 'v2.py': CHECKER }, 'one student'],
  [empty('p/src/A.java', 'p/test/B.java'), 'one student'],
])('a zip of %j is taken for: %s', (files, guess) => {
  expect(readZipped(files).guess).toBe(guess);
});

test("a path that leads out of a class's zip is left out, with a warning", () => {
  const download = readZipped(empty('a_1_2_a.py', '../b_3_4_b.py'));
  expect([shapeOf(download), download.warnings]).toEqual([
    [['a', '1', 'a.py']],
    [expect.stringContaining('../b_3_4_b.py was not unpacked')],
  ]);
});

test.each([
  ["'O''Student: 1'", "O'Student: 1"],
  ['"\\u00C9 \\"1\\""', 'É "1"'],
  ['!binary |-\n        w4k=', 'É'],
  ['Student\n        One # a comment', 'Student One'],
  ['', ''],
])('the name %j is read from YAML', (value, name) => {
  const yaml = `submission_1:\r\n  :score: 1\r\n  :submitters:\r\n    - :name: ${value}\r\n`;
  expect([...readSubmitters(yaml)]).toEqual([['submission_1', [{ name }]]]);
});
