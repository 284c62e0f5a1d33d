// Grades a right solution with each assignment file that the manual shows or links to, and with its glue.
import { cpSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { cli, folder, needing, write } from '../../support/cli.js';
import { blocksOf, isGlueBlock } from '../../support/blocks.js';

const PAGES = ['docs/grading.md', 'docs/grading-reference.md'];
const python = needing('python3');
const javac = needing('javac');
const cpp = needing('g++');
const own = (name) => `test/release/docs/solutions/${name}`;

/** For each assignment file, in the order of the pages, its solutions and what each needs. */
const SOLUTIONS = [
  [[own('two_functions.py'), python]],
  [
    [own('global_board.py'), python],
    [own('global_board.js'), test],
    [own('TicTacToe.java'), javac],
  ],
  [['test/release/examples/assignments/solutions/console-tic-tac-toe/game.py', python]],
  [['examples/grading/cpp/right.cpp', cpp]],
];

/** The files in examples/grading that the pages link to. The templates have tests of their own. */
const LINKED = [
  ['numbered-squares/assignment.json', 'numbered_squares.py', python],
  ['move-returns-winner/assignment.json', 'move_returns_winner.py', python],
  ['bingo-cards/assignment.json', 'bingo_cards.py', python],
  ['returned-pair/assignment.json', 'returned_pair.py', python],
  ['wrapped-class/assignment.json', 'Grid.java', javac],
  ['wrapped-class/assignment.json', 'match_holds_board.py', python],
  ['cpp/whole-program.json', 'console_game.cpp', cpp],
];

function expectFullMarks(assignment, solution) {
  const { stdout, stderr } = cli(['grade', assignment, resolve(solution)]);
  expect(stdout + stderr).toContain(`${basename(solution)}: 100 / 100\n`);
}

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
      expectFullMarks(file, solution);
    });
  }
}

for (const [assignment, solution, maybe] of LINKED) {
  maybe(`examples/grading/${assignment} gives ${solution} 100`, () => {
    expectFullMarks(resolve('examples/grading', assignment), own(solution));
  });
}
