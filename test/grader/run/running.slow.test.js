import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { cli, CLI, folder, needing, read, RIGHT_JS, tiny, write } from '../../support/cli.js';
import {
  java,
  python,
  report,
  said,
  script,
  testBrokenPrograms,
  testFaultyPrograms,
  testRightPrograms,
} from './submissions.js';

describe('right code scores 1', () => {
  testRightPrograms([
    ['python3', 'prints.py', python('print("@gridrules 0 = 1", board)')],
    [
      'python3',
      'asks.py',
      `name = input("Name? ")\nimport no_such_module\n${python()}\nwhile True:\n    input()\nexit()`,
    ],
    [
      'python3',
      'windows.py',
      Buffer.from(`\ufeff# é\r\n${python().replaceAll('\n', '\r\n')}`, 'utf16le'),
    ],
    [
      'node',
      'script.js',
      `const cell = document.querySelector('td'); cell.onclick = null; const name = prompt();\nconst checkWinner = ${RIGHT_JS};`,
    ],
    [
      'node',
      'common.js',
      `const ask = require('prompt-sync')(); module.exports = { check_winner: ${script('console.log(board)')} }; while (true) ask();`,
    ],
    [
      'node',
      'module.js',
      `import { createInterface } from 'node:readline/promises';\n${RIGHT_JS}\nawait createInterface({ input: process.stdin }).question('?');`,
    ],
    [
      'python3',
      'method.py',
      `class Game:${python().replace('(board)', '(self, board)').replaceAll('\n', '\n    ')}`,
    ],
    ['node', 'method.js', `class Game { ${RIGHT_JS.replace('function ', '')} }`],
    ['node', 'default.mjs', `export default ${RIGHT_JS.replace('checkWinner', '')}`],
    [
      'python3',
      'stubborn.py',
      `${python()}\nwhile True:\n    try:\n        input()\n    except:\n        print("Again")`,
    ],
    ['node', 'spins.js', `${RIGHT_JS}\nfor (;;);`],
    ['javac', 'renamed-1.java', `package course.one;\n${java('System.out.println("checking");')}`],
    ['javac', 'Board.java', java('', 'Board() { new java.util.Scanner(System.in).nextInt(); }\n')],
    [
      'javac',
      'Chars.java',
      "class Chars { static char check_winner(char[][] b) { for (char[] r : b) if (r[1] != ' ' && (r[0] == r[1] || r[2] == r[1])) return r[1]; return ' '; } }",
    ],
  ]);
});

describe('a mishap costs only the cases that it touches', () => {
  testFaultyPrograms([
    ['python3', 'throws.py', python('if empty: board[9]'), /threw IndexError on line 4/],
    ['python3', 'exits.py', python('if empty: exit()'), /called exit\(\)/],
    ['python3', 'recurses.py', python('if empty: check_winner(board)'), /RecursionError/],
    ['node', 'exits.js', script('if (empty) process.exit()'), /called process.exit/],
    ['node', 'throws.js', script('if (empty) board[9][0]'), /threw TypeError on line 1/],
    [
      'python3',
      'dies.py',
      python('if empty: os._exit(3)', 'import os'),
      /ended the whole program \(exit code 3\)/,
    ],
    ['python3', 'floods.py', python('while empty: print("x" * 999)'), /did not finish/],
    ['node', 'loops.js', script('while (empty);'), /did not finish/],
    ['javac', 'Exits.java', java('if (empty) System.exit(0);'), /called System.exit/],
    [
      'javac',
      'Throws.java',
      java('if (empty) return board[9][0];'),
      /ArrayIndexOutOfBoundsException on line 4/,
    ],
  ]);
});

testBrokenPrograms([
  ['python3', 'broken.py', 'def check_winner(board)\n', /line 1/],
  ['node', 'broken.js', 'function (', /SyntaxError/],
  ['node', 'other.js', 'function won() {}', /no function called check_winner/],
  ['node', 'essay.pdf', '', /no file that ends in/],
  ['javac', 'Broken.java', 'class Broken {', /does not compile/],
]);

test.each([
  ['a missing language', 'assignment.json', 3, /Cannot start python3/],
  ['a bad assignment', 'typo.json', 2, /retruns/],
])('%s is no zero, and still leaves a results file', (_, assignment, status, words) => {
  write('assignment.json', tiny);
  write('typo.json', { ...tiny, retruns: 'winner' });
  const run = cli(
    [
      'grade',
      assignment,
      write('a.py', python()),
      '--format',
      'gradescope',
      '--out',
      'out/results.json',
    ],
    { env: { PATH: folder } },
  );
  const results = JSON.parse(read('out/results.json'));
  expect([run.status, run.stderr, results.output, results.score]).toEqual([
    status,
    expect.stringMatching(words),
    expect.stringMatching(words),
    undefined,
  ]);
});

describe.runIf(process.platform === 'linux')('no child is left behind', () => {
  const pids = join(folder, 'pids');
  const breeder = (
    then,
  ) => `const child = require('node:child_process').spawn(process.execPath, ['-e', 'setInterval(() => {}, 1e3)'], { detached: true, stdio: 'ignore' });
    require('node:fs').writeFileSync(${JSON.stringify(pids)}, child.pid + ' ' + process.pid); ${then}`;
  const isAlive = (pid) =>
    existsSync(`/proc/${pid}`) && !/\) Z/.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  const allGone = () =>
    vi.waitFor(() => expect(read('pids').split(' ').map(isAlive)).toEqual([false, false]), 10_000);

  test('after grading', async () => {
    expect(report('breeds.js', breeder(RIGHT_JS)).score).toBe(1);
    await allGone();
  });

  /** Starts the grader on an endless loop, and sends it a signal once that is running. */
  async function stop(signal, source) {
    write('pids', '');
    const files = [write('slow.json', { ...tiny, secondsPerCall: 99 }), write('stuck.js', source)];
    const flags = ['--format', 'prairielearn', '--out', `${signal}.json`];
    // A grader that is killed cannot remove its temporary folder.
    const env = { ...process.env, TMPDIR: folder };
    const grader = spawn(process.execPath, [CLI, 'grade', ...files, ...flags], {
      cwd: folder,
      env,
    });
    await vi.waitFor(() => expect(read('pids')).toContain(' '), 30_000);
    await once(grader.kill(signal) && grader, 'close');
  }

  test.each(['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'])(
    "after %s, which leaves a platform's results file",
    async (signal) => {
      await stop(signal, breeder(script('for (;;);')));
      await allGone();
      expect(JSON.parse(read(`${signal}.json`)).gradable).toBe(false);
    },
  );

  test('after the grader is killed', async () => {
    await stop('SIGKILL', breeder(script('for (;;);')).replace('detached: true,', ''));
    await allGone();
  });
});

test('after a few hangs, a game is given up and the next is graded', () => {
  const games = [tiny.games[0], { ...tiny.games[0], rows: 3 }];
  const result = report('hangs.js', script('while (board.length === 2);'), {
    ...tiny,
    games,
    secondsPerCall: 0.5,
  });
  expect([result.games.map(({ score }) => score), said(result)]).toEqual([
    [0, 1],
    expect.stringContaining('was not made'),
  ]);
});

describe('another language, through the line protocol', () => {
  cpSync('examples/grading', folder, { recursive: true });
  const assignment = JSON.parse(read('assignment.json'));
  const source = read('cpp/right.cpp');
  const first = { ...assignment, games: assignment.games.slice(0, 1) };
  const at = (body) =>
    `#include <iostream>\n${source.replace('const int steps', `if (board == decltype(board)(3, {0, 0, 0})) { ${body} }\nconst int steps`)}`;
  needing('g++')('C++ is graded, whatever it prints', () =>
    expect(report('a.cpp', at('std::cout << "thinking";'), assignment).score).toBe(1),
  );
  needing('g++')('a flood costs its own cases', () =>
    expect(said(report('b.cpp', at('for (;;) std::cout << std::string(9999, 120);'), first))).toBe(
      'printed far too much\nprinted far too much',
    ),
  );
  needing('g++')('a missing return is caught', () =>
    expect(
      report('c.cpp', source.replace('return 0;', ''), { ...first, secondsPerCall: 0.3 }).score,
    ).toBeLessThan(0.5),
  );
});
