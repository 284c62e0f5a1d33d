// What the platforms and operating systems need of the grader. Gradescope's are in pack.slow.test.js.
import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { shellWord } from '../../../src/grader/run/files.js';
import { cli, folder, needing, RIGHT_JS, tiny, write } from '../../support/cli.js';

write('assignment.json', tiny);
write('right.js', RIGHT_JS);
write('wrong.js', RIGHT_JS.replace(' || r[2] === r[1]', ''));
write('constant.js', 'function checkWinner(board) { return " "; }');
write(
  'right.py',
  'def check_winner(b):\n    return next((r[1] for r in b if " " != r[1] in (r[0], r[2])), None)',
);

const gradeAs = (format, assignment, path, options) =>
  cli(['grade', assignment, path, '--format', format], options).stdout;

describe('PrairieLearn', () => {
  const games = [1, 2, 4].map((weight) => ({ ...tiny.games[0], rows: 1 + weight, weight }));
  const tasks = [
    { function: 'check_winner', weight: 2 },
    { function: 'is_full', returns: 'full' },
  ];
  write('games.json', { ...tiny, points: 10, games });
  write('tasks.json', { ...tiny, points: 10, tasks });

  test.each([
    ['games.json', 'right.js'],
    ['games.json', 'wrong.js'],
    ['games.json', 'constant.js'],
    ['tasks.json', 'wrong.js'],
  ])("for %s and %s, the tests' points add up to the score", (assignment, path) => {
    const { score, tests } = JSON.parse(gradeAs('prairielearn', assignment, path));
    const sumOf = (key) => tests.reduce((sum, each) => sum + each[key], 0);
    expect(sumOf('max_points')).toBeCloseTo(10, 9);
    expect(sumOf('points')).toBeCloseTo(10 * score, 9);
    expect(tests.some(({ name }) => name.endsWith('(failed)'))).toBe(score < 1);
  });

  test("a compiler's error is in the message, which keeps its lines", () => {
    const languages = {
      '.x': { build: ['sh', '-c', 'echo one; echo two; exit 1'], run: ['{out}'] },
    };
    const files = [write('built.json', { ...tiny, languages }), write('a.x', '')];
    expect(JSON.parse(gradeAs('prairielearn', ...files))).toEqual({
      gradable: false,
      format_errors: ['It could not be run. It does not compile:'],
      message: 'It could not be run. It does not compile:\none\ntwo',
    });
  });

  test('an endless loop is stopped by secondsInAll, and gets feedback', () => {
    // A hang is run twice, and until then the first call of a process has 5 seconds more.
    write('brief.json', { ...tiny, secondsPerCall: 1, secondsInAll: 13 });
    const loop = 'function checkWinner(board) { for (;;); }';
    const { gradable, tests } = JSON.parse(
      gradeAs('prairielearn', 'brief.json', write('loop.js', loop)),
    );
    const feedback = tests.map(({ output }) => output).join('\n');
    expect(gradable).toBe(true);
    expect(feedback).toContain('did not finish in time');
    expect(feedback).toContain('used all of its 13 seconds');
  });
});

describe('TAP', () => {
  function prove(tap) {
    const args = ['--exec', 'cat', write('results.tap', tap)];
    const { status, stdout } = spawnSync('prove', args, { cwd: folder, encoding: 'utf8' });
    expect(stdout).not.toContain('Parse errors');
    return status === 0 ? 'passes' : 'fails';
  }

  needing('prove')('prove passes only right work', () => {
    write(
      'odd # TODO.js',
      'function checkWinner(b) { throw new Error("a\\n...\\n\\n---\\nok 9"); }',
    );
    write('broken # TODO.js', '(');
    const files = ['right.js', 'wrong.js', 'odd # TODO.js', 'broken # TODO.js'];
    const verdicts = files.map((file) => prove(gradeAs('tap', 'assignment.json', file)));
    expect(verdicts).toEqual(['passes', 'fails', 'fails', 'fails']);
  });

  needing('prove')('a grader failure is a failed test, and not a skipped one', () => {
    const tap = gradeAs('tap', 'assignment.json', 'right.py', { env: { PATH: folder } });
    expect(tap).toContain('\nnot ok 1 - right.py: the grader failed\n');
    expect(prove(tap)).toBe('fails');
  });
});

describe.runIf(process.platform === 'linux')('a container of 768 MB', () => {
  // Only the submission's limit is tested. With the grader, 512 MB comes to about 600.
  needing('python3')('Python is refused 600 MB', () => {
    write('greedy.py', 'def check_winner(board):\n    bytes(600 * 2**20)');
    expect(gradeAs('text', 'assignment.json', 'greedy.py')).toContain('MemoryError');
  });

  test("JavaScript's heap is under half of it, as a process can take twice its heap", () => {
    const code = `function checkWinner(board) {
      return 'limit ' + require('node:v8').getHeapStatistics().heap_size_limit;
    }`;
    const [, bytes] = /limit (\d+)/.exec(
      gradeAs('text', 'assignment.json', write('heap.js', code)),
    );
    expect(bytes / 2 ** 20).toBeLessThan(768 / 2);
  });
});

describe.runIf(process.platform !== 'win32')('as on Windows', () => {
  for (const name of ['python', 'py']) {
    needing('python3')(
      `Python is found as "${name}", when python3 only offers to install it`,
      () => {
        const python = execFileSync('python3', ['-c', 'import sys; print(sys.executable, end="")']);
        const advert = write(
          `${name}/python3`,
          '#!/bin/sh\necho "Python was not found" >&2\nexit 49',
        );
        chmodSync(join(folder, advert), 0o755);
        symlinkSync(python, join(folder, name, name));
        const env = { PATH: join(folder, name) };
        expect(JSON.parse(gradeAs('json', 'assignment.json', 'right.py', { env })).score).toBe(1);
      },
    );
  }

  // Few machines have PowerShell, so this is not required even in CI.
  test.skipIf(spawnSync('pwsh', ['--version']).error)('PowerShell passes on quoted paths', () => {
    const paths = [
      'C:/a.py',
      'a b/',
      "it's (1) & {2};.py",
      '@a',
      'a,b#%c%',
      '$(date)`n“a”„',
      '007',
    ];
    const words = paths.map((path) => shellWord(path, 'win32')).join(' ');
    write('echo.cjs', 'console.log(JSON.stringify(process.argv.slice(2)))');
    const script = write('repeat.ps1', `node echo.cjs ${words}`);
    const printed = execFileSync('pwsh', ['-NoProfile', '-File', script], { cwd: folder });
    expect(JSON.parse(printed)).toEqual(paths);
  });
});

test('an ES module is graded without module.register, which Node 20.0 to 20.5 lack', () => {
  write('old-node.cjs', "delete require('node:module').register;");
  write('modules/empty.mjs', 'export const EMPTY = " ";');
  write(
    'modules/game.mjs',
    `import { EMPTY } from './empty.mjs';\nexport ${RIGHT_JS.replace("' '", 'EMPTY')}`,
  );
  const env = { ...process.env, NODE_OPTIONS: `--require "${join(folder, 'old-node.cjs')}"` };
  expect(JSON.parse(gradeAs('gradescope', 'assignment.json', 'modules', { env })).score).toBe(100);
});
