// `judge --lines`, as a grader in another language keeps it open.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { cli, CLI, write } from '../support/cli.js';
import { keyOf, reachable } from '../support/oracle.js';

function judge(input, ...flags) {
  const { stdout, status } = cli(['judge', '--lines', ...flags], { input });
  expect(status).toBe(0);
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

test.each([
  [{ rows: 3, cols: 3, win: { type: 'inARow', k: 3 } }, []],
  [{ rows: 3, cols: 3, win: { type: 'inARow', k: 3 }, gravity: true }, ['--gravity']],
])('it agrees with the oracle on every position of %j', (rules, flags) => {
  const states = reachable(rules);
  const verdicts = judge([...states.keys()].join('\n'), ...flags).map((verdict) => ({
    ...verdict,
    wins: verdict.wins.map(({ cells }) => keyOf(cells)).sort(),
    legalMoves: keyOf(verdict.legalMoves),
  }));
  expect(verdicts).toEqual(
    [...states.values()].map(({ status, winner, turn, wins, moves }) => ({
      status,
      winner,
      turn,
      wins,
      legalMoves: keyOf(moves),
    })),
  );
});

test('it answers each line before it has the next', async () => {
  const oracle = spawn(process.execPath, [CLI, 'judge', '--lines']);
  const answers = createInterface(oracle.stdout)[Symbol.asyncIterator]();
  const statuses = [];
  // The second line's end arrives in two parts.
  for (const line of ['XXX/OO./...\n', 'nonsense\r', '\nX../.../...\n']) {
    oracle.stdin.write(line);
    statuses.push(JSON.parse((await answers.next()).value).status);
  }
  oracle.stdin.end();
  expect([statuses, await once(oracle, 'close')]).toEqual([
    ['won', undefined, 'playing'],
    [0, null],
  ]);
});

test.each([
  ['XX./OO./...'],
  ['[[1,1,0],[2,2,0],[0,0,0]]'],
  ['[["X","X",null],["O","O",null],[null,null,null]]'],
  ['["XX.","OO.","..."]'],
  ['"X|X| \\nO|O| \\n | | "'],
  ['[[1,1,0],[-1,-1,0],[0,0,0]]', '--marks=1,-1'],
])('%s is a board', (line, ...flags) => {
  const [verdict] = judge(line, ...flags);
  expect(verdict).toMatchObject({ status: 'playing', turn: 1, winner: null, wins: [] });
  expect(verdict.legalMoves).toHaveLength(5);
});

test('each bad line gets an error, and the next is still answered', () => {
  const bad = [
    '',
    'null',
    '[]',
    '42',
    'XO.......',
    '[[1,0],[0]]',
    '[[1,0]',
    '"\\q"',
    '\xff',
    'X'.repeat(3e6),
  ];
  const input = Buffer.from(bad.map((line) => `${line}\nXXX/OO./...\n`).join(''), 'latin1');
  expect(judge(input)).toEqual(
    bad.flatMap(() => [{ error: expect.any(String) }, expect.objectContaining({ winner: 1 })]),
  );
});

test('it reads a file as PowerShell saves it, and obeys the rules that it is given', () => {
  const file = write('boards.txt', Buffer.from('\ufeff..../X...\r\nX.../....\r\n', 'utf16le'));
  const [legal, floating] = judge('', file, '--gravity', '--k', '2');
  expect(legal.legalMoves.map(({ row }) => row).sort()).toEqual([0, 1, 1, 1]);
  expect(floating).toMatchObject({
    status: 'impossible',
    legalMoves: [],
    reason: expect.any(String),
  });
});

test.each([
  [['missing.txt'], 'no such file'],
  [['--k', 'x'], '--k must be'],
  [['--format', 'text'], 'always writes JSON'],
])('%j is a wrong argument', (flags, words) => {
  expect(cli(['judge', '--lines', ...flags], { input: 'X../.../...\n' })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(words),
  });
});
