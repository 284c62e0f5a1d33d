import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';

const run = (name, input, ...args) =>
  spawnSync(process.execPath, [`examples/${name}.js`, ...args], { input, encoding: 'utf8' });

describe('tic-tac-toe', () => {
  test('X starts, a taken square changes nothing, and the game stops at the winning line', () => {
    const { stdout, status } = run('tic-tac-toe', '1\n1\nten\n4\n2\n5\nh\n3\n6\n');
    expect(stdout).toMatch(
      /X, choose.*Square 1 is taken.\nO, choose.*Type a number.*Try square 3.*\[X\]\|\[X\]\|\[X\].* O \| O \| 6.*X wins with 1-2-3\.\n$/s,
    );
    expect(status).toBe(0);
  });

  test.each([
    ['1 4 2 5', /Try square 3\. It wins the game\./],
    ['1 5 2', /Try square 3\. It stops your opponent from winning there\./],
    ['1 2 5 9', /Try square [47]\. It gives you two ways to win at once\./],
    ['5 2', /Try square \d\. From there you can force a win/],
    ['5 2 1', /Try square 9\. But the game is lost/],
    ['1', /Try square 5\. It is the best move that the computer found\./],
  ])('after %s, a hint says why it is good', (squares, sentence) => {
    expect(run('tic-tac-toe', `${squares} h `.replaceAll(' ', '\n')).stdout).toMatch(sentence);
  });

  test.each([
    ['1\n2\n3\n5\n4\n6\n8\n7\n9\n', [], /draw\.\n$/],
    ['5\n', [], /Goodbye\.\n$/],
    ['1\n2\n3\n4\n5\n6\n7\n8\n9\n', ['--computer', 'o'], /takes square 5.*O wins/s],
  ])('%j ends cleanly', (input, args, ending) => {
    expect(run('tic-tac-toe', input, ...args)).toMatchObject({
      status: 0,
      stderr: '',
      stdout: expect.stringMatching(ending),
    });
  });
});

test.each([
  ['99\n', 'Window side length in pixels: \nError: must be a number between 100 and 1000.\n'],
  ['', 'between 100 and 1000.\n'],
  ['409\n41\n', 'Number of squares per side: \nError: must be a number between 3 and 40.\n'],
  ['400\r\n4\r\n2.5\r\n', 'Squares in a row to win: \nError: must be a number between 1 and 4.\n'],
])('k-in-a-row refuses %j', (input, ending) => {
  const { stdout, status } = run('k-in-a-row', input);
  expect([stdout.slice(-ending.length), status]).toEqual([ending, 1]);
});
