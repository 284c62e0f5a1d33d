// The limits of the command, and those of an assignment that are not `too-large`.
import { testCases } from 'gridrules/grade';
import { describe, expect, test } from 'vitest';
import { notebookOf, zipOf } from '../../grader/class/archives.js';
import { cli, read, RIGHT_JS, tiny, write } from '../../support/cli.js';

const env = { ...process.env, NODE_OPTIONS: '--max-old-space-size=256' };
const grade = (path, ...flags) => cli(['grade', write('a.json', tiny), path, ...flags], { env });
const gradeOne = (path) => JSON.parse(grade(path, '--single', '--format', 'json').stdout);

test.each([
  ['points', 1e6, (points) => ({ points })],
  ['weight', 1e6, (weight) => ({ tasks: [{ weight }] })],
  ['secondsPerCall', 600, (secondsPerCall) => ({ secondsPerCall })],
  ['secondsInAll', 3600, (secondsInAll) => ({ secondsInAll })],
  ['marks.empty', 40, (length) => ({ marks: { empty: '.'.repeat(length) } })],
  ['answers.playing', 200, (length) => ({ answers: { playing: '.'.repeat(length) } })],
  ['function', 100, (length) => ({ function: 'f'.repeat(length) })],
  ['packages.python', 100, (length) => ({ packages: { python: ['p'.repeat(length)] } })],
])('%s may reach %d, and no more', (key, limit, keysFor) => {
  expect(testCases({ ...tiny, ...keysFor(limit) })).not.toEqual([]);
  expect(() => testCases({ ...tiny, ...keysFor(limit + 1) })).toRefuse('invalid-data', key);
});

describe('under a 256 MB heap', () => {
  const empties = (count) => `{"cells":[${'{},'.repeat(count)}{}]}`;
  const zipWithList = (bytes) => {
    const zip = zipOf({ 'a.js': RIGHT_JS });
    const end = zip.indexOf('PK\x05\x06');
    return Buffer.concat([zip.subarray(0, end), Buffer.alloc(bytes), zip.subarray(end)]);
  };

  test.each([
    ['long.js', () => RIGHT_JS.padEnd(1_000_001), 'larger than 1000000 bytes'],
    ['long.ipynb', () => notebookOf('x'.repeat(2e7)), 'bytes where the limit is 20000000'],
    ['busy.ipynb', () => empties(6e6), 'values where the limit is 1000000'],
    ['list.zip', () => zipWithList(50_000_001), 'list of files where the limit is 50000000'],
    ['full.zip', () => zipOf({ a: { data: '', size: 1e9 } }), 'where the limit is 100000000'],
  ])('%s cannot be run', (name, content, words) => {
    expect(gradeOne(write(name, content()))).toMatchObject({
      status: 'could not run',
      error: expect.stringContaining(words),
    });
  });

  test('a notebook just inside its limits is graded', () => {
    const notebook = JSON.parse(notebookOf(RIGHT_JS));
    notebook.metadata = { language_info: { file_extension: '.js' } };
    notebook.cells[0].outputs = [{ text: '…'.padEnd(16e6), data: Array(499_000).fill({}) }];
    expect(gradeOne(write('large.ipynb', notebook)).score).toBe(1);
  });

  describe('fifty 3×3 games in one assignment', () => {
    const games = Array(50).fill({ rows: 3, cols: 3, win: { type: 'inARow', k: 3 } });
    const file = () => write('fifty.json', { format: 'gridrules/assignment', version: 1, games });

    test('are graded, even if every case fails', () => {
      write('wrong.js', 'function checkWinner(board) { throw new Error(board.join()); }');
      expect(cli(['grade', file(), 'wrong.js'], { env }).stdout).toContain('wrong.js: 0 / 100');
    });

    test('are listed and packed', () => {
      const lines = cli(['cases', file()], { env }).stdout.trim().split('\n');
      expect(lines.at(-1)).toContain('"id":"50-every-position-5478"');
      expect(cli(['pack', 'pytest', file(), '--out', 'fifty'], { env }).status).toBe(0);
      expect(read('fifty/cases.json')).toContain('"id":"50-every-position-5478"');
    });
  });

  test('work is found 12 folders deep, and no deeper', () => {
    for (const depth of [12, 13]) write(`deep-${depth}/${'a/'.repeat(depth)}a.js`, RIGHT_JS);
    expect([gradeOne('deep-12').score, gradeOne('deep-13').status]).toEqual([1, 'could not run']);
  });

  test.each([
    ['files', Array(5001).fill('x'), 5000],
    ['bytes', Array(6).fill('x'.repeat(19e6)), 6],
    ['bytes in one file', ['x', 'x'.repeat(2e7 + 1)], 2],
  ])('copying stops at the limit on %s', (name, texts, copied) => {
    for (const [i, text] of texts.entries()) write(`${name}/${i}.txt`, text);
    const count = `if (require('fs').readdirSync('.').length !== ${copied}) return 'miscounted';`;
    write(`${name}/a.js`, RIGHT_JS.replace('return', `${count} return`));
    const { score, notes } = gradeOne(name);
    expect([score, notes.at(-1)]).toEqual([
      1,
      expect.stringMatching(/txt was left out: it is too large/),
    ]);
  });

  test.each([
    ['bytes', () => 'x'.repeat(1e7), 2, 'the limit is 10000000'],
    ['rows', () => '\n'.repeat(9e6), 2, 'more than 100000 rows'],
    ['cells', () => ','.repeat(9e6), 2, 'more than 1000000 cells'],
    ['none', () => ',,,,,,,,,\n'.repeat(99_000), 0, ''],
  ])('a gradebook that is past this limit: %s', (_, rest, status, words) => {
    write('canvas/student1_101_9001_a.js', RIGHT_JS);
    write('grades.csv', `Student,ID,Section,Game (55)\nstudent-1,101,A,\n${rest()}`);
    expect(grade('canvas', '--gradebook', 'grades.csv')).toMatchObject({
      status,
      stderr: expect.stringContaining(words),
    });
  });

  test("Gradescope's metadata may have any number of lines of results, but not of others", () => {
    write('export/submission_1/a.js', RIGHT_JS);
    function gradeWith(key) {
      const bulk = `  :${key}:\n${'  - a: 1\n'.repeat(5e6)}`;
      const yaml = `submission_1:\n${bulk}  :submitters:\n  - :name: student-1\n`;
      write('export/submission_metadata.yml', yaml);
      return grade('export');
    }
    expect(gradeWith('history').stdout).toContain('student-1: 100 / 100');
    expect(gradeWith('other')).toMatchObject({
      stdout: expect.stringContaining('submission_1: 100 / 100'),
      stderr: expect.stringContaining('No student could be read'),
    });
  });

  test("Gradescope's metadata just inside its limit is read", () => {
    write('large/submission_1/a.js', RIGHT_JS);
    const entry = (n) =>
      `submission_${n}:\n  :submitters:\n  - :name: student-${n}\n    :sid: '${n}'\n`;
    write(
      'large/submission_metadata.yml',
      Array.from({ length: 25_000 }, (_, n) => entry(n)).join(''),
    );
    expect(grade('large').stdout).toContain('student-1: 100 / 100');
  });

  test('a whole program that prints without end fails that run', () => {
    const program = { move: '{row} {col}', says: { win: '{mark} wins' } };
    write('program.json', { ...tiny, secondsPerCall: 30, program });
    write('flood.js', "prompt(); for (;;) console.log('x'.repeat(1e5));");
    const { stdout } = cli(['grade', 'program.json', 'flood.js', '--case', '1-rows-1'], { env });
    expect(stdout).toContain('went on printing');
  });
});
