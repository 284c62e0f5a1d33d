// Grades a right solution with each assignment file that the manual shows, and with its glue.
import { cpSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { cli, folder, needing, write } from '../../support/cli.js';
import { blocksOf, isGlueBlock } from '../../support/blocks.js';
import { needingNumpy } from '../examples/assignments/template.js';

const PAGES = ['docs/grading.md', 'docs/grading-reference.md'];
const python = needing('python3');

/** For each assignment file, in the order of the pages, its solutions and what each needs. */
const SOLUTIONS = [
  [['test/release/examples/assignments/solutions/win-checker/checker.py', python]],
  [['test/release/examples/assignments/solutions/minimax/game.py', python]],
  [['test/release/examples/assignments/solutions/connect-four-class/board.js', test]],
  [['test/release/docs/solutions/move_returns_winner.py', python]],
  [
    [
      'test/release/examples/assignments/solutions/connect-four-numpy/connect_four.py',
      needingNumpy,
    ],
  ],
  [['test/release/examples/assignments/solutions/gomoku/gomoku.js', test]],
  [['test/release/docs/solutions/numbered_squares.py', python]],
  [['test/release/docs/solutions/bingo_cards.py', python]],
  [
    ['test/release/docs/solutions/global_board.py', python],
    ['test/release/docs/solutions/global_board.js', test],
    ['test/release/docs/solutions/TicTacToe.java', needing('javac')],
  ],
  [['test/release/docs/solutions/returned_pair.py', python]],
  [
    ['test/release/docs/solutions/Grid.java', needing('javac')],
    ['test/release/docs/solutions/match_holds_board.py', python],
  ],
  [['examples/grading/cpp/right.cpp', needing('g++')]],
  [['test/release/examples/assignments/solutions/console-tic-tac-toe/game.py', python]],
  [['test/release/examples/assignments/solutions/k-in-a-row-graphics/game.py', python]],
  [['test/release/docs/solutions/console_game.cpp', needing('g++')]],
];

/** Each assignment file of a page, with the glue blocks that follow it. */
function examplesOn(page) {
  const examples = [];
  for (const block of blocksOf(page)) {
    const { language, code, line } = block;
    if (language === 'json') {
      examples.push({ place: `${page}:${line}`, assignment: code, glue: {} });
    } else if (isGlueBlock(block)) {
      const [, fileName] = /^(?:#|\/\/) (\S+)\n/.exec(code);
      examples.at(-1).glue[fileName] = code;
    }
  }
  return examples;
}

const examples = PAGES.flatMap(examplesOn);

test('every assignment file has a solution, and every glue file is used', () => {
  expect(examples).toHaveLength(SOLUTIONS.length);
  for (const { assignment, glue } of examples) {
    expect(Object.keys(glue)).toEqual(Object.values(JSON.parse(assignment).glue ?? {}));
  }
});

for (const [i, { place, assignment, glue }] of examples.entries()) {
  for (const [solution, maybe] of SOLUTIONS[i] ?? []) {
    maybe(`the assignment at ${place} gives ${basename(solution)} 100`, () => {
      const home = `example-${i}`;
      const file = write(join(home, 'assignment.json'), assignment);
      for (const [name, code] of Object.entries(glue)) write(join(home, name), code);
      cpSync('examples/grading/cpp/driver.cpp', join(folder, home, 'cpp/driver.cpp'));
      const { stdout, stderr } = cli(['grade', file, resolve(solution)]);
      expect(stdout + stderr).toContain(`${basename(solution)}: 100 / 100\n`);
    });
  }
}
