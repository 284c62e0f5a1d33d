// The whole command, from a download to a gradebook.
import { execFileSync, execSync } from 'node:child_process';
import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CLI, cli, folder, needing, read, RIGHT_JS, tiny, write } from '../../support/cli.js';
import { java, python } from '../run/submissions.js';
import { notebookOf, zipOf } from './archives.js';

const WRONG_JS = RIGHT_JS.replace(' || r[2] === r[1]', '');
write('assignment.json', { ...tiny, hidden: ['random games'] });
const grade = (...args) => cli(['grade', 'assignment.json', ...args]);
const scores = (...args) =>
  Object.fromEntries(
    JSON.parse(grade(...args, '--format', 'json').stdout).map(({ name, score }) => [name, score]),
  );
const scoreOf = (...args) => JSON.parse(grade(...args, '--format', 'json').stdout).score;
const shell = (command) =>
  execFileSync('sh', ['-c', `"$0" "$1" ${command}`, process.execPath, CLI], {
    cwd: folder,
    encoding: 'utf8',
  });

describe('a Canvas download', () => {
  const files = {
    'one_101_1_main-2.js':
      "const { won } = require('./rules.js'); exports.checkWinner = (b) => won(b);",
    'one_101_2_rules-1.js': `exports.won = ${RIGHT_JS}`,
    "-o'two_LATE_102_3_work.zip": zipOf({ 'p/game.js': WRONG_JS }),
    'three_103_4_work.zip': 'not a zip',
    'four_104_5_report.pdf': '%PDF',
    'README.txt': '',
  };
  const gradebook = (one, two) =>
    `Student,ID,Section,Game (5)\r\n    Points Possible,,,10.00\r\nOne,101,A,${one}\r\nO'Two,102,A,${two}\r\nThree,103,A,\r\nFive,105,A,\r\n`;
  write('canvas.zip', zipOf(files));
  write('grades.csv', gradebook('', ''));
  const run = grade('canvas.zip', '--gradebook', 'grades.csv', '--feedback', 'notes');
  const points = /^-o'two: ([\d.]+) \/ 100/m.exec(run.stdout)?.[1];

  test('goes to a gradebook in one command', () => {
    expect([run.status, run.stderr]).toEqual([0, '']);
    expect(read('grades.csv')).toBe(gradebook('', ''));
    expect(read('grades-filled.csv')).toBe(gradebook(10, Math.floor(points * 10) / 100));
    expect(run.stdout).toMatch(
      /not matched to a row:\n +four \(104\), with no score: no row has .*\n.*\n +Five \(105\)\n$/,
    );
  });

  test('ends with a summary', () => {
    const summary = run.stdout.slice(run.stdout.indexOf('Summary: 2 of 4 graded'));
    expect(summary).toContain(`lowest ${points}, median`);
    expect(summary).toMatch(/ 100% {2}1 #\n[^]*Commonest failures:\n +1 of 2 fail /);
    expect(summary).toMatch(/Needs a look:\n +four: could not run.*\n +three: .*not a zip archive/);
    expect(summary).toMatch(/late.*\n +-o'two\n/);
  });

  test('lists what it left out', () => {
    expect(run.stdout).toMatch(/Left out:\n +README.txt\n +three: work.zip could not be opened/);
  });

  test("has feedback for each student, with nothing of anyone else's", () => {
    const names = readdirSync(join(folder, 'notes'));
    expect(names).toEqual(["-o'two.txt", 'four.txt', 'one.txt', 'three.txt']);
    const feedback = read("notes/-o'two.txt");
    expect(feedback).toMatch(/The file graded is p\/game.js[^]*On this board/);
    expect(feedback).not.toMatch(/canvas|gridrules|from "[^"]*random games/);
  });

  needing('sh')('has a command that repeats a failure', () => {
    const again = shell(/To repeat it: gridrules (.*)/.exec(run.stdout)[1]);
    expect(again).toMatch(/^-o'two: 0 [^]*0 of 1 cases/);
  });

  test('is not written to as a folder, and leaves JSON whole', () => {
    for (const [name, content] of Object.entries(files)) write(`open/${name}`, content);
    write('open/book.csv', gradebook('', ''));
    expect(scores('open', '--gradebook', 'open/book.csv')).toMatchObject({ one: 1, three: null });
    expect(readdirSync(join(folder, 'open'))).toHaveLength(Object.keys(files).length + 1);
    expect(read('book-filled.csv')).toBe(read('grades-filled.csv'));
  });

  needing('sh')('still fills in the gradebook if nobody reads the report', () => {
    shell('grade assignment.json canvas.zip --gradebook grades.csv --gradebook-out p.csv | true');
    expect(read('p.csv')).toBe(read('grades-filled.csv'));
  });

  symlinkSync('grades.csv', join(folder, 'link.csv'));
  write('plain/a/game.js', RIGHT_JS);
  test.each([
    [['canvas.zip', '--gradebook', 'grades.csv', '--out', 'link.csv'], 'would overwrite'],
    [['canvas.zip', '--gradebook', 'grades.csv', '--gradebook-out', 'grades.csv'], 'overwrite'],
    [['canvas.zip', '--gradebook', 'assignment.json'], 'Cannot fill in'],
    [
      ['canvas.zip', '--gradebook', 'grades.csv', '--gradebook-out', 'grades.csv/a'],
      'Cannot write',
    ],
    [['canvas.zip', '--column', 'Game'], 'needs --gradebook'],
    [['canvas.zip', '--student', 'nobody'], 'no student "nobody"'],
    [['canvas.zip', '--min-score', '80'], 'from 0 to 1'],
    [['plain', '--feedback', 'plain/a'], "among the students' work"],
    [['open/three_103_4_work.zip'], 'not a zip archive'],
  ])('%j is refused before anything is graded', (args, words) => {
    expect(grade(...args)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(words),
    });
  });
});

test('a bad archive beside the work costs nothing, and feedback is not graded next time', () => {
  write(
    'mixed/a/game.js',
    "const lib = require('lib'); function checkWinner(b) { return lib(b); }",
  );
  write('mixed/a/node_modules/lib/index.js', `module.exports = ${RIGHT_JS}`);
  write('mixed/a/old.rar', '');
  write('mixed/A.zip', zipOf({ 'game.js': RIGHT_JS }));
  write('mixed/con/starter.js', 'function checkWinner() {}');
  write('mixed/con/work.7z', '');
  const expected = { A: 1, a: 1, con: null };
  expect(scores('mixed', '--feedback', 'mixed/back')).toEqual(expected);
  expect(scores('mixed', '--feedback', 'mixed/back')).toEqual(expected);
  expect(readdirSync(join(folder, 'mixed/back'))).toEqual(['A.txt', '_con.txt', 'a (2).txt']);
});

test("one student's zip is opened, also for Gradescope", () => {
  write('handed/work.zip', zipOf({ 'a.js': WRONG_JS, 'b.js': RIGHT_JS }));
  expect(Object.keys(scores('handed/work.zip'))).toEqual(['a', 'b']);
  expect(scoreOf('handed/work.zip', '--single')).toBe(1);
  expect(JSON.parse(grade('handed', '--format', 'gradescope').stdout).score).toBe(100);
});

needing('python3')('a notebook is graded', () => {
  const cells = [
    '!pip install x\nfrom IPython.display import clear_output',
    python('clear_output()'),
  ];
  expect(scoreOf(write('work.ipynb', notebookOf(...cells)))).toBe(1);
});

needing('javac')("Java's classes get their names back, from an archive that jar wrote", () => {
  write('jar/one_1_1_Board-3.java', java('Rules.check();'));
  write('jar/one_1_2_Rules-1.java', 'public class Rules { static void check() {} }');
  execFileSync('jar', ['cfM', 'jar.zip', '-C', 'jar', '.'], { cwd: folder });
  expect(scores('jar.zip')).toEqual({ one: 1 });
});

describe('archives from real tools', () => {
  const NAME = 'Studént_7_assignsubmission_file/game.js';
  write(`tool/${NAME}`, RIGHT_JS);
  const script = (before, options) =>
    write(
      'make.py',
      `import sys, zipfile\n${before}\nwith zipfile.ZipFile(sys.stdout.buffer, 'w', ${options}) as z:\n  z.comment = b'note'\n  z.write('${NAME}')\n`,
    );
  const python3 = (before, options) => () =>
    `python3 ../${script(before, options)} | cat >../t.zip`;

  for (const [program, name, command] of [
    ['python3', 'a stream, with data descriptors', python3('', 'zipfile.ZIP_DEFLATED')],
    ['python3', 'stored zip64', python3('zipfile.ZIP64_LIMIT = 1', 'zipfile.ZIP_STORED')],
    ['zip', 'zip64 from Info-ZIP', () => 'rm -f ../t.zip; zip -qr -fz ../t.zip .'],
  ]) {
    needing(program)(name, () => {
      execSync(command(), { cwd: join(folder, 'tool') });
      expect(scores('t.zip')).toEqual({ Studént: 1 });
    });
  }
});

test.each([
  [RIGHT_JS, '1', 0],
  [WRONG_JS, '1', 1],
  [WRONG_JS, '0', 0],
  ['(', '0', 1],
])('--min-score sets the exit code, case %#', (source, minimum, status) => {
  expect(grade(write('work.js', source), '--min-score', minimum).status).toBe(status);
});

test("the grader's failure exits with 3, and its cause is kept out of feedback", () => {
  const languages = { '.x': { run: ['gridrules-no-such-program'] } };
  write('failing/a.x', '');
  write('failing/b.js', '(');
  const args = ['failing', '--min-score', '1', '--feedback', 'why'];
  expect(cli(['grade', write('x.json', { ...tiny, languages }), ...args]).status).toBe(3);
  expect(read('why/a.txt')).toMatch(/not a fault of the submission. Ask your instructor.\n$/);
  expect(existsSync(join(folder, 'why/b.txt'))).toBe(true);
});
