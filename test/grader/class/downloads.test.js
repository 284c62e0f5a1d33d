import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readDownload } from '../../../src/grader/class/downloads/download.js';
import { diskEntry } from '../../../src/grader/class/downloads/entries.js';
import { readSubmitters } from '../../../src/grader/class/downloads/gradescope.js';
import { folder, write } from '../../support/cli.js';
import { EXPECTED, folderOf, zipOf } from './archives.js';

let count = 0;
const read = (path, file) => readDownload(diskEntry(join(folder, path)), { ...EXPECTED, file });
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
  Promise.all(
    students.map(async ({ name, id, files }) => [
      name,
      id,
      ...(await files()).map((file) => file.name),
    ]),
  );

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
      ['student4', '104', 'text.html'],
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
  ])('is read from %s', async (_, download) => {
    expect((await shapeOf(await download())).sort()).toEqual(students.toSorted());
  });
});

const UUID = '0b1e2c3d-4a5b-4c6d-8e9f-123456789012';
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
  [
    { '1_game-7.py': 'old', [`2_game-${UUID}.py`]: 'new', [`3_connect-4-${UUID}.py`]: '' },
    { 'game.py': 'new', 'connect-4.py': '' },
  ],
  [{ '1_game-1.test.js': '' }, { 'game.test.js': '' }],
  [{ '1_hw.py': 'old', '2_hw-1.py': 'new' }, { 'hw.py': 'new' }],
  [{ '1_Connect-4.java': '' }, { 'Connect.java': '' }],
  [{ '1_gomoku-5.py': '' }, { 'gomoku-5.py': '' }],
])("Canvas's copy numbers are undone in %j", async (uploads, files) => {
  const named = Object.entries(uploads).map(([name, text]) => [`student_7_${name}`, text]);
  const [student] = (await readZipped(Object.fromEntries(named), 'gomoku-5.py')).students;
  const found = await Promise.all(
    (await student.files()).map(async ({ name, read }) => [name, String(await read())]),
  );
  expect(Object.fromEntries(found)).toEqual(files);
});

test.each([
  [['a_2025_10_game', 'b_2025_10_game']],
  [['hw_1_2_a', 'hw_1_2_b']],
  [['a', 'c_1_2_final']],
])('the plain folder %j keeps its names', async (names) => {
  const { students } = await readFolder(empty(...names.map((name) => `${name}.py`)));
  expect(students.map(({ name }) => name)).toEqual(names);
});

test('a small Canvas download is known among work that came another way', async () => {
  const { students } = await readFolder(
    empty('a_101_9001_x.py', 'b_102_9002_x.py', 'c.py', 'd.py', 'e.py'),
  );
  expect(students.map(({ name }) => name)).toEqual([...'abcde']);
});

test('paperwork is not a student, but a PDF is', async () => {
  const paperwork = ['README.txt', 'feedback/a.txt', 'grades.csv', 'metadata.yml'];
  const { students, leftOut } = await readFolder(
    empty(...paperwork, 'a.py', 'a.pdf', 'b.pdf', 'c/c.txt'),
  );
  expect(students.map(({ name }) => name)).toEqual(['a.pdf', 'a.py', 'b', 'c']);
  expect(leftOut).toEqual(['README.txt', 'feedback', 'grades.csv', 'metadata.yml']);
});

test('code is a student, whatever it is called', async () => {
  const names = ['index.zip', 'license.ipynb', 'manifest.rar', 'readme.py'];
  const { students, leftOut } = await readFolder(empty(...names, 'index.html'));
  expect([students.map(({ entry }) => entry.name), leftOut]).toEqual([names, ['index.html']]);
});

test('two entries of one name in a zip are two students, and a link or an empty folder is not lost', async () => {
  const link = { data: 'kim.py', mode: 0o120777 };
  const pairs = [
    ['kim.py', 'one'],
    ['kim.py', 'two'],
    ['lee.py', link],
    ['max/', ''],
  ];
  const download = await readZipped(pairs);
  expect([await shapeOf(download), download.leftOut]).toEqual([
    [
      ['kim.py', undefined, 'kim.py'],
      ['kim.py (2)', undefined, 'kim.py'],
      ['max', undefined],
    ],
    ['lee.py'],
  ]);
});

test("a link to a student's work is followed, and a broken one is listed", async () => {
  write('linked/a.py', '');
  write('elsewhere/game.py', '');
  symlinkSync('../elsewhere', join(folder, 'linked/b'));
  symlinkSync('nowhere', join(folder, 'linked/c'));
  const download = await read('linked');
  expect([await shapeOf(download), download.leftOut]).toEqual([
    [
      ['a', undefined, 'a.py'],
      ['b', undefined, 'game.py'],
    ],
    ['c'],
  ]);
});

test("every file is some student's, or is listed as left out", async () => {
  const tops = fc.constantFrom(
    ...['kim.py', 'kim.pdf', 'kim (2).py', 'index.zip', 'README.md', 'a.csv', '.kim.py'],
    ...['kim/game.py', 'lee/a/b.js', 'lee/c/d.js', 'feedback/a.txt', 'feedback-2/a.py', 'src/a.py'],
    ...['kim_101_1_a.py', 'kim_101_2_a-1.py', 'lee_101_3_a.py', 'max_102_4_b.py', 'x_1_text.html'],
    ...['Kim_7_assignsubmission_file/a.py', 'Kim_7_assignsubmission_file_a.py', '__MACOSX/a'],
    ...['submission_1/a.py', 'submission_metadata.yml'],
  );
  const path = fc
    .tuple(fc.constantFrom('', '', 'all/', 'all/in/'), tops)
    .map((parts) => parts.join(''));
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(path), async (paths) => {
      const { students, leftOut } = await readDownload(folderOf('top', paths), EXPECTED);
      const files = (await Promise.all(students.map((student) => student.files()))).flat();
      const owned = await Promise.all(files.map(async (file) => String(await file.read())));
      const isListed = (each) => leftOut.some((name) => `${each}/`.startsWith(`${name}/`));
      // Gradescope's metadata is the platform's, and clutter in a student's folder is that student's.
      const isExempt = (each) =>
        (each.endsWith('.yml') && students.some(({ platform }) => platform === 'Gradescope')) ||
        (/\/(\.|__MACOSX)/.test(each) && students.some(({ name }) => each.includes(`${name}/`)));
      for (const each of paths.filter((other) => !isExempt(other))) {
        expect([each, owned.filter((other) => other === each).length + isListed(each)]).toEqual([
          each,
          1,
        ]);
      }
    }),
  );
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
])('a zip of %j is taken for: %s', async (files, guess) => {
  expect((await readZipped(files)).guess).toBe(guess);
});

describe('a plain class inside one more folder', () => {
  const files = { 'ann.py': CHECKER, 'bo.py': CHECKER };
  const folders = { 'ann/a.py': '', 'bo/b.py': '' };
  const withStarter = Object.fromEntries(
    [...'abcde', 'starter'].map((name) => [`${name}.py`, CHECKER]),
  );

  test.each([
    ['files', inside('hw', files), ['ann', 'bo']],
    ['folders, beside a PDF', { ...inside('hw', folders), 'task.pdf': '' }, ['ann', 'bo']],
    ['a zip', { 'hw.zip': zipOf(inside('hw', files)) }, ['ann', 'bo']],
    ['files and a starter', inside('hw', withStarter), [...'abcde', 'starter']],
  ])('is found, as %s', async (_, contents, names) => {
    const { students, warnings } = await readFolder(contents);
    expect([students.map(({ name }) => name), warnings]).toEqual([
      names,
      [expect.stringMatching(/^hw.* was taken for the class.*--single/)],
    ]);
  });

  test.each([
    ['a project', inside('hw', { 'rules.py': CHECKER, 'screen.py': '' }), 'hw is'],
    ['deeper down', inside('hw/in', folders), 'hw/in is'],
  ])('is asked about, if it may be %s', async (_, contents, words) => {
    const { students, warnings } = await readFolder(contents);
    expect([students.length, warnings]).toEqual([
      1,
      [expect.stringContaining(`If ${words} the class`)],
    ]);
  });
});

test.each([
  [
    ['kim_101_1_game-2.py', 'kim_101_2_rules-1.py', 'notes.txt'],
    ['game.py', 'rules.py', 'notes.txt'],
  ],
  [['Kim_7_assignsubmission_file_game.py'], ['game.py']],
  [
    ['hw_2025_1_game.py', 'hw_2025_2_game.py'],
    ['hw_2025_1_game.py', 'hw_2025_2_game.py'],
  ],
  [
    ['hw_1_2_rules.py', 'main.py'],
    ['hw_1_2_rules.py', 'main.py'],
  ],
])("in a student's folder, the files %j are called %j", async (names, own) => {
  const files = Object.fromEntries(names.map((name) => [name, 'import os, hw_1_2_rules']));
  const download = await readFolder({ ...inside('kim', files), 'lee.py': '' });
  expect((await shapeOf(download))[0].slice(2)).toEqual(own);
});

test("a path that leads out of a class's zip is left out, with a warning", async () => {
  const download = await readZipped(empty('a_1_2_a.py', '../b_3_4_b.py'));
  expect([await shapeOf(download), download.warnings]).toEqual([
    [['a', '1', 'a.py']],
    [expect.stringContaining('../b_3_4_b.py was not unpacked')],
  ]);
});

test.each([
  ["'O''Student: 1'", "O'Student: 1"],
  ['"\\u00C9 \\"1\\""', 'É "1"'],
  ['!binary |-\n        w4k=', 'É'],
  ['Student\n        One # a comment', 'Student One'],
  ['', undefined],
  ['007', '007'],
])('the name %j is read from YAML', (value, name) => {
  const yaml = `submission_1:\r\n  :score: 1\r\n  :submitters:\r\n    - :name: ${value}\r\n`;
  expect([...readSubmitters(yaml)]).toEqual([['submission_1', [{ name }]]]);
});

test('results are skipped whatever they hold, and metadata that is not YAML is named', async () => {
  const results = "  :results:\n    output: 'a\n\n'\n    odd: [\n";
  const yaml = `submission_1:\n${results}  :submitters:\n  - :name: A\n    :sid: 007\n`;
  expect([...readSubmitters(yaml)]).toEqual([['submission_1', [{ name: 'A', sid: '007' }]]]);
  const { warnings } = await readFolder({
    'submission_1/a.py': '',
    'submission_metadata.yml': 'a: [',
  });
  expect(warnings).toEqual([expect.stringMatching(/for submission_1: it is not valid YAML/)]);
});
