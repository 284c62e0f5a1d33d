// Assignments, and the tests that the quick and slow suites put them to.
import { gradeFunction, testCases } from 'gridrules/grade';
import { expect, test } from 'vitest';
import { right } from './checkers.js';

export const line = (rows, cols, k, more) => ({ rows, cols, win: { type: 'inARow', k }, ...more });
export const card = (win, more) => ({ rows: 5, cols: 5, players: 1, free: [[2, 2]], win, ...more });
export const assignment = (games, more) => ({
  format: 'gridrules/assignment',
  version: 1,
  games,
  ...more,
});
export const withK = (game, more) => assignment([game], { args: ['board', 'k'], ...more });
export const small = withK(line(3, 3, 3));
export const kindOf = ({ category, name = category }) => name.split(': ')[1];

/** Declares tests that the assignment passes a right checker and catches each of the bugs. */
export function testPlantedBugs(task, bugs, rightOne = right) {
  // Only the boards that are built for a purpose, which do not rely on luck.
  const built = testCases(task).filter(
    (each) => !['random games', 'every position'].includes(kindOf(each)),
  );

  test('a right checker gets exactly 1, even if it wipes its board', () => {
    const wiping = (board, k) => [rightOne(board, k), board.forEach((row) => row.fill(9))][0];
    expect(gradeFunction(task, wiping).score).toBe(1);
  });

  test.each([0, 1, null, true, false])('the constant %s gets 0', (constant) => {
    expect(gradeFunction(task, () => constant).score).toBe(0);
  });

  test.each(Object.keys(bugs))('catches: %s', (bug) => {
    const fails = ({ args, expected }) => {
      try {
        return (bugs[bug](...args) ?? 0) !== expected;
      } catch {
        return true;
      }
    };
    expect(built.some(fails)).toBe(true);
  });
}
