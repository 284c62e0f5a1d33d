// Python submissions, graded by the built command.
import { describe, expect } from 'vitest';
import { cli, needing, write } from '../../support/cli.js';
import { STUDENTS, UNDECIDABLE, withBug } from '../adapters/python-students.js';

const test = needing('python3');
const TIC_TAC_TOE = {
  format: 'gridrules/assignment',
  version: 1,
  games: [{ rows: 3, cols: 3, win: { type: 'inARow', k: 3 } }],
};

let submissions = 0;
function run(files, keys = {}) {
  const student = `student-${submissions++}`;
  for (const [name, text] of Object.entries(files)) write(`${student}/${name}`, text);
  const assignment = write('assignment.json', { ...TIC_TAC_TOE, ...keys });
  return cli(['grade', assignment, student, '--single', '--format', 'json']);
}
const grade = (files, keys) => JSON.parse(run(files, keys).stdout);

describe('a right checker scores 1, and a planted bug is caught, with', () => {
  // The adapter's own tests try every kind. These are the ones that the runner has a part in.
  for (const kind of [
    'a catch-all retry loop',
    'an endless loop with no input',
    'input at the end of a constructor',
    'absolute imports in a package',
    'relative imports in a package',
    'files that a browser has renamed',
    'tests beside the work',
    'a data file',
  ]) {
    const files = STUDENTS[kind];
    test(kind, () => {
      expect(grade(files).score).toBe(1);
      const faulty = grade(withBug(files));
      expect(faulty.error).toBeUndefined();
      expect(faulty.score).toBeLessThan(1);
    });
  }
});

test('the best of five attempts counts', () => {
  const right = STUDENTS['tests beside the work'];
  const drafts = [1, 2, 3, 4].map((n) => [`v${n}.py`, `${withBug(right)['game.py']}# old attempt`]);
  expect(grade({ ...Object.fromEntries(drafts), 'final.py': right['game.py'] }).score).toBe(1);
});

describe('a checker cannot be run if it relies on', () => {
  for (const [index, [name, source]] of UNDECIDABLE.entries()) {
    test(`${name} (${index})`, () => expect(grade({ 'game.py': source }).error).toContain(name));
  }
});

describe('work that is only imported from a file that was not handed in cannot be run', () => {
  const tasks = [{ function: 'new_board', returns: 'start' }, { function: 'check_winner' }];
  const NEW_BOARD = 'def new_board(): return [[0] * 3 for _ in range(3)]';
  const program = { move: '{row} {col}', says: { win: 'wins' } };

  for (const [kind, source, keys, words] of [
    ['a function', 'from game import *', {}, /no function called check_winner/],
    ['one of two, by *', `from game import *\n${NEW_BOARD}`, { tasks }, /check_winner failed/],
    ['one of two, by name', `from game import check_winner\n${NEW_BOARD}`, { tasks }, /failed/],
    ['a program', 'from game import *', { program }, /imports game/],
  ]) {
    test(kind, () =>
      expect(grade({ 'kim.py': source }, keys)).toMatchObject({
        score: null,
        error: expect.stringMatching(words),
      }),
    );
  }

  test('but a function that is lacking beside a window library scores 0', () =>
    expect(grade({ 'kim.py': `from turtle import *\n${NEW_BOARD}` }, { tasks }).score).toBe(0.5));
});

test('the usual connect four, with numpy and pygame, scores 1', () => {
  const source = `import numpy as np
import pygame

def winning_move(board, piece):
    for r, c in np.ndindex(board.shape):
        for down, right in (0, 1), (1, 0), (1, 1), (-1, 1):
            if 0 <= r + 3 * down < 6 and c + 3 * right < 7:
                if all(board[r + i * down, c + i * right] == piece for i in range(4)):
                    return True

screen = pygame.display.set_mode((700, 700))
game_over = False
while not game_over:
    for event in pygame.event.get():
        game_over = event.type == pygame.QUIT
`;
  const keys = {
    games: [{ rows: 6, cols: 7, gravity: true, win: { type: 'inARow', k: 4 } }],
    function: 'winning_move',
    args: ['board', 'player'],
    returns: 'boolean',
    answers: { false: [false, null] },
    boardAs: 'numpy',
    firstRow: 'bottom',
    packages: { python: ['numpy'] },
  };
  expect(grade({ 'connect4.py': source }, keys).score).toBe(1);
});

describe("the grader's own faults are no student's score", () => {
  const files = STUDENTS['a data file'];

  test('a package that is not installed', () =>
    expect(run(files, { packages: { python: ['no-such-package'] } })).toMatchObject({
      status: 3,
      stderr: expect.stringMatching(/not installed: no-such-package/),
    }));

  test('glue that is not Python', () =>
    expect(run(files, { glue: { '.py': write('glue.py', 'def (') } })).toMatchObject({
      status: 3,
      stderr: expect.stringMatching(/glue\.py/),
    }));
});
