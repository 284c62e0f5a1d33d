import fc from 'fast-check';
import { judge } from 'gridrules';
import { testCases } from 'gridrules/grade';
import { describe, expect, test } from 'vitest';
import { gameOf, playableRules } from '../support/arbitraries.js';
import { scaledRuns } from '../support/runs.js';
import { checker, emptyGrid, withMark } from '../support/oracle.js';
import { assignment, kindOf, line, testPlantedBugs, withK } from './assignments.js';
import { LINE_BUGS, ROOMY_BUGS } from './checkers.js';

describe('10×10', () => {
  testPlantedBugs(withK(line(10, 10, 5)), { ...LINE_BUGS, ...ROOMY_BUGS });
});

/** The cases for the rules, or null if the grader finds that every call would get one answer. */
function casesFor(rules) {
  const terms = {
    args: ['board', 'row', 'col'],
    returns: 'status',
    marks: { free: -2, draw: 'draw' },
  };
  try {
    return testCases(assignment([rules], terms));
  } catch (error) {
    expect(error).toMatchObject({
      code: 'invalid-data',
      message: expect.stringContaining('nothing to grade'),
    });
    return null;
  }
}

/** Compares every case with the oracle and with `judge`. */
function checkCases(rules, cases) {
  const liveRules = gameOf(rules).rules;
  const winsOf = checker(rules.win, emptyGrid(rules));
  for (const { args, expected } of cases) {
    const [board, row, col] = args;
    const mover = board[row][col];
    const { status } = judge(board, liveRules);
    if (winsOf(board, mover).length > 0) {
      expect([status, expected]).toEqual(['won', rules.misere ? 3 - mover : mover]);
    } else {
      expect(expected).toBe({ draw: 'draw', playing: 0 }[status]);
    }
    expect(judge(withMark(board, [row, col], 0), liveRules).turn).toBe(mover);
  }
}

test('for any rules, every case is reachable, has the right answer, and has a true last move', () => {
  const numRuns = scaledRuns(0.2);
  const counts = { checkedRules: 0, checkedCases: 0, refusedRules: 0 };
  fc.assert(
    fc.property(
      // Boards of 8 to 16 cells are left out, since they may have every position as a case.
      playableRules(5).filter(({ rows, cols }) => rows * cols > 16 || rows * cols < 8),
      (rules) => {
        const cases = casesFor(rules);
        if (cases === null) counts.refusedRules++;
        // Refused rules are not a run: fast-check draws others in their place.
        fc.pre(cases !== null);
        checkCases(rules, cases);
        counts.checkedRules++;
        counts.checkedCases += cases.length;
      },
    ),
    { numRuns },
  );
  expect(counts.checkedRules).toBe(numRuns);
  expect(counts.checkedCases).toBeGreaterThan(10 * numRuns);
  // About a quarter of random rules are refused. The margin is for runs too short to show that.
  expect(counts.refusedRules).toBeLessThan(numRuns + 5);
});

test('a huge board has draws, full-board wins, and wins in all four corners', () => {
  const cases = testCases(assignment([line(60, 60, 5)], { returns: 'status' }));
  expect(cases.filter((each) => kindOf(each) === 'draws').map((each) => each.expected)).toContain(
    3,
  );
  expect(cases.map(kindOf)).toContain('full-board wins');
  for (const kind of ['rows', 'columns']) {
    for (const [r, c] of [
      [0, 0],
      [0, 59],
      [59, 0],
      [59, 59],
    ]) {
      expect(
        cases
          .filter((each) => kindOf(each) === kind && each.args[0][r][c] === each.expected)
          .map((each) => each.expected),
      ).toEqual(expect.arrayContaining([1, 2]));
    }
  }
});
