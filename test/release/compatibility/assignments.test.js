// Assignment files with tasks, a class, cards or a whole program. The fixtures are never
// regenerated: if a test here fails, the code has broken a promise.
import { readFileSync } from 'node:fs';
import { gradeFunction, testCases } from 'gridrules/grade';
import { describe, expect, test } from 'vitest';
import { readAssignment } from '../../../src/grader/assignment/read.js';
import { createProgramSuite, summariseScript } from '../../../src/grader/program/suite.js';

const fixture = (name) => readFileSync(`test/release/fixtures/assignment-${name}-1.json`, 'utf8');
const distinct = (values) => [...new Set(values)].sort();

describe('assignment-tasks-1 opens, with every key heeded', () => {
  const cases = testCases(fixture('tasks'));
  const casesOf = (name) => cases.filter((each) => each.function === name);
  const answersOf = (name) => distinct(casesOf(name).flatMap(({ accepted }) => accepted));

  test('in what is passed', () => {
    // The first row is the bottom one, and the squares are numbered from there.
    expect(answersOf('new_board').join()).toBe('1,2,3,4,5,6');
    expect(distinct(casesOf('is_free').map(({ args }) => args[1]))).toEqual([
      0, 1, 2, 3, 4, 5, 6, 7,
    ]);
    for (const { args, expected, throws } of casesOf('apply')) {
      const [board, [row, col]] = args;
      expect(throws === true).toBe(board[row - 1]?.[col - 1] !== '-');
      if (!throws) expect(expected[row - 1][col - 1]).toMatch(/[XO]/);
    }
    expect(casesOf('apply').some(({ throws }) => throws)).toBe(true);
  });

  test('in what must be returned', () => {
    expect(casesOf('free_squares')[0].expected).toHaveLength(6);
    expect(distinct(answersOf('free_squares').flat())).toEqual([1, 2, 3, 4, 5, 6]);
    expect(answersOf('is_full')).toEqual(['no', null, 'yes']);
    expect(answersOf('value')).toEqual([-1, 0, 1]);
    expect(answersOf('winner')).toEqual(['O', 'X', 'nobody']);
    expect(answersOf('choose')).toContain('over');
  });

  test('in the report', () => {
    const report = gradeFunction(fixture('tasks'), {});
    expect(report.tasks.map(({ share }) => Math.round(11 * share))).toEqual([
      1, 1, 1, 1, 1, 1, 1, 3, 1,
    ]);
    const hidden = report.categories.filter((category) => category.hidden);
    expect(distinct(hidden.map((category) => category.function))).toEqual(['whose_turn']);
  });

  test('in what no case shows', () => {
    const { tasks, ...rest } = readAssignment(fixture('tasks'));
    expect(rest).toMatchObject({
      file: 'game.py',
      glue: { '.py': 'glue.py', '.java': 'Glue.java' },
      pythonPackages: ['scipy', 'numpy'],
    });
    expect(tasks[1].boardAs).toBe('numpy');
    expect(tasks[3].pure).toBe(true);
    expect(tasks[8]).toMatchObject({ depth: 2, secondsPerCall: 30, firstRow: 'bottom' });
  });
});

test('assignment-class-1 opens, with every key heeded', () => {
  const cases = testCases(fixture('class'));
  const { function: name, args, object } = cases.find(({ expected }) => expected === true);
  expect([name, object.class, object.args]).toEqual(['wins_for', 'Board', [4, 3]]);
  expect(object.calls.at(-1)).toEqual({
    function: 'add_move',
    args: [expect.any(Number), args[0]],
  });
  expect(object.calls.slice(0, 2).map((call) => call.args[1])).toEqual(['R', 'Y']);
  expect(cases.at(-1)).toMatchObject({ function: 'empty_grid', args: [3, 4] });
  expect(cases.at(-1).object).toBeUndefined();
});

test('assignment-cards-1 opens, with every key heeded', () => {
  const [{ function: name, args, card }] = testCases(fixture('cards'));
  expect([name, args, card.type]).toEqual(['make_card', [], 'bingo75']);
  expect(readAssignment(fixture('cards')).marks.free).toBe('FREE');
});

test('assignment-program-1 opens, with every key heeded', () => {
  const assignment = readAssignment(fixture('program'));
  expect(assignment.marks.players).toEqual(['A', 'B']);
  expect(assignment.program).toMatchObject({
    printsBoard: true,
    says: {
      win: ['{mark} wins', 'Winner: {player}'],
      draw: ['tie'],
      occupied: ['taken'],
      outside: [],
    },
    dialogues: [
      { input: ['', '0 0'], says: ['too small'], exits: true },
      { input: ['help'], says: ['rules', 'how to play'], exits: false },
    ],
  });
  const runs = createProgramSuite(assignment, assignment.program).scripts.map(summariseScript);
  const inputsOf = (kind) => runs.filter(({ id }) => id.includes(kind)).map(({ input }) => input);
  expect(inputsOf('rows')[0].slice(0, 3)).toEqual(['', '3 4', '3']);
  expect(distinct(inputsOf('draws').flatMap((input) => input.slice(3)))).toEqual([
    '1',
    '2',
    '3',
    '4',
  ]);
  expect(inputsOf('off-the-board').flat()).toContain('0');
  expect(inputsOf('taken-cells')).not.toEqual([]);
});

test('assignment-window-1 opens, and is played by clicking', () => {
  const assignment = readAssignment(fixture('window'));
  expect(assignment.program.move).toBe('click');
  expect(createProgramSuite(assignment, assignment.program).scripts).not.toEqual([]);
});
