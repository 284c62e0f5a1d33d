// Commands that grade whole assignments, with thousands of cases each.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { cli, folder, needing } from '../support/cli.js';

// test/release/examples/assignments covers the templates that ask for more than a win checker.
describe('init', () => {
  for (const game of ['tic-tac-toe', 'k-in-a-row', 'connect-four', 'bingo']) {
    cli(['init', game, '--out', 'course']);
  }

  for (const [program, starter] of [
    ['node', 'checker.js'],
    ['python3', 'checker.py'],
    ['javac', 'Checker.java'],
  ]) {
    needing(program)(`each ${starter} runs, and scores 0`, () => {
      for (const game of readdirSync(join(folder, 'course'))) {
        const { score, categories } = JSON.parse(
          cli([
            'grade',
            `course/${game}/assignment.json`,
            `course/${game}/${starter}`,
            '--format',
            'json',
          ]).stdout,
        );
        expect([
          score,
          categories
            .filter(({ name }) => name.endsWith('near misses'))
            .every(({ passed, total }) => passed === total),
          categories.length > 9,
        ]).toEqual([0, true, true]);
      }
    });
  }
});

needing('python3')('the autograder example grades its class', () => {
  const { status, stdout } = spawnSync(process.execPath, ['examples/autograder.js'], {
    encoding: 'utf8',
  });
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(
      /negative-index: \d\d.*run off one edge.*right: 100 \/ 100.*syntax-error: It could not be run/s,
    ),
  ]);
});
