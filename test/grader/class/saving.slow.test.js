// Nothing that the instructor had is lost, whatever becomes of a run.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, lstatSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { cli, CLI, folder, needing, read, RIGHT_JS, tiny, write } from '../../support/cli.js';
import { script } from '../run/submissions.js';

write('assignment.json', tiny);
write('class/kim.js', RIGHT_JS);
write('class/lee.js', '(');
const BOOK = 'Student,ID,SIS Login ID,Game (5)\nKim,101,kim,\nLee,102,lee,\n';
const grade = (...args) => cli(['grade', 'assignment.json', ...args]);
const namesIn = (name) => readdirSync(join(folder, name));

describe('--out', () => {
  test.each([
    [['assignment.json', 'clas'], 'no file or folder clas'],
    [['asignment.json', 'class'], 'no such file'],
    [['assignment.json', 'class', '--gradebook', 'none.csv'], 'no such file'],
  ])('keeps the earlier results after %j', (args, words) => {
    grade('class', '--out', 'slip/results.csv');
    const before = read('slip/results.csv');
    const { status, stderr } = cli(['grade', ...args, '--out', 'slip/results.csv']);
    expect([status, stderr]).toEqual([2, expect.stringContaining(words)]);
    expect([namesIn('slip'), read('slip/results.csv')]).toEqual([['results.csv'], before]);
  });

  test('keeps the earlier results after Ctrl-C', async () => {
    grade('class', '--out', 'stop/results.csv');
    const before = read('stop/results.csv');
    const sign = join(folder, 'started');
    write('stuck/a.js', RIGHT_JS);
    write(
      'stuck/b.js',
      script(`require('fs').writeFileSync(${JSON.stringify(sign)}, ''); for (;;);`),
    );
    const args = [CLI, 'grade', 'assignment.json', 'stuck', '--out', 'stop/results.csv'];
    const grader = spawn(process.execPath, args, { cwd: folder });
    await vi.waitFor(() => expect(existsSync(sign)).toBe(true), 30_000);
    await once(grader.kill('SIGINT') && grader, 'close');
    expect([namesIn('stop'), read('stop/results.csv')]).toEqual([['results.csv'], before]);
  });

  test.each([
    ['export.csv', BOOK, []],
    ['notes.txt', 'To do: grade', []],
    ['package.json', '{ "name": "course" }', []],
    ['roster.json', '[{ "name": "kim", "id": 1 }]', []],
    ['pom.xml', '<?xml version="1.0"?>\n<project/>', []],
    ['export.csv', BOOK, ['--format', 'gradescope']],
  ])('refuses %s, which is not a report', (name, content, flags) => {
    expect(grade('class', '--out', write(name, content), ...flags)).toMatchObject({
      status: 2,
      stderr: `gridrules: --out would overwrite ${name}, which is not a report.\n`,
    });
    expect(read(name)).toBe(content);
  });

  test.each(['text', 'json', 'csv', 'tap', 'junit', 'gradescope', 'prairielearn'])(
    'knows its own reports in %s, and loses none but the results of a platform',
    (format) => {
      const works = ['class/kim.js', 'class/lee.js', 'class', 'class'];
      const reports = works.map((work) => {
        expect(grade(work, '--format', format, '--out', `${format}/report`).status).toBe(0);
        return read(`${format}/report`);
      });
      const kept = namesIn(format).map((name) => read(`${format}/${name}`));
      const isForPlatform = format === 'gradescope' || format === 'prairielearn';
      expect(kept.sort()).toEqual(
        reports.slice(isForPlatform ? 3 : 0, isForPlatform ? 4 : 3).sort(),
      );
    },
  );

  needing('bash')('may be standard output, even if that goes to a file', () => {
    const args = [CLI, 'grade', 'assignment.json', 'class/kim.js', '--format', 'gradescope'];
    const redirected = [
      '-c',
      '"$@" --out /dev/stdout >shown.json',
      'bash',
      process.execPath,
      ...args,
    ];
    expect(spawnSync('bash', redirected, { cwd: folder }).status).toBe(0);
    expect(JSON.parse(read('shown.json')).score).toBe(100);
  });

  test('takes a report that a spreadsheet has saved again, and keeps a link and permissions', () => {
    write('linked/real.csv', '"name";"score";"points";"status";"notes";"mine"\r\n');
    chmodSync(join(folder, 'linked/real.csv'), 0o600);
    symlinkSync('real.csv', join(folder, 'linked/link.csv'));
    expect(grade('class', '--out', 'linked/link.csv').status).toBe(0);
    expect(lstatSync(join(folder, 'linked/link.csv')).isSymbolicLink()).toBe(true);
    expect(statSync(join(folder, 'linked/real.csv')).mode & 0o777).toBe(0o600);
    expect([read('linked/real.csv'), read('linked/real (earlier).csv')]).toEqual([
      expect.stringContaining('kim,1,100'),
      expect.stringContaining('mine'),
    ]);
  });
});

test('a rerun keeps what was edited by hand, says so, and adds nothing if nothing was', () => {
  write('again/book.csv', BOOK);
  const run = () => grade('class', '--gradebook', 'again/book.csv', '--feedback', 'again/notes');
  run();
  const outputs = ['again/notes/kim.txt', 'again/book-filled.csv'];
  const first = outputs.map(read);
  expect(run().stderr).not.toContain('kept');

  for (const suffix of [' (earlier)', ' (earlier) (2)']) {
    for (const name of outputs) write(name, `${read(name)}${suffix}`);
    const { stderr } = run();
    const kept = outputs.map((name) => name.replace('.', `${suffix}.`));
    expect([outputs.map(read), kept.map(read)]).toEqual([
      first,
      first.map((text) => text + suffix),
    ]);
    for (const name of kept) expect(stderr).toContain(`is kept as ${name}.`);
  }
  expect(namesIn('again/notes')).toHaveLength(4);
});

test('pack keeps a file that is in its way', () => {
  write('packs/submissions.zip', 'the only copy');
  cli(['pack', 'gradescope', 'assignment.json', '--out', 'packs/submissions.zip']);
  expect(read('packs/submissions (earlier).zip')).toBe('the only copy');
});

needing('bash')(
  'if a write fails half-way, as on a full disk, the earlier gradebook is whole',
  () => {
    const rows = Array.from({ length: 30_000 }, (_, n) => `Student ${n},${1000 + n},login-${n},\n`);
    write('full/book.csv', BOOK + rows.join(''));
    write('full/book-filled.csv', 'last week');
    // No file may grow past 512 kB, which is enough for all but the gradebook.
    const args = [CLI, 'grade', 'assignment.json', 'class', '--gradebook', 'full/book.csv'];
    const limited = ['-c', 'ulimit -f 512; exec "$@"', 'bash', process.execPath, ...args];
    const { stderr } = spawnSync('bash', limited, { cwd: folder, encoding: 'utf8' });
    expect(stderr).toContain('Cannot write full/book-filled.csv');
    expect([namesIn('full'), read('full/book-filled.csv')]).toEqual([
      ['book-filled.csv', 'book.csv'],
      'last week',
    ]);
  },
);
