// What the text report says of a faulty submission.
import { gradeFunction } from 'gridrules/grade';
import { describe, expect, test } from 'vitest';
import { text } from '../../../src/grader/reports/text.js';
import { assignmentFor, consoleGame, gradeGame, gradeModel } from './model.js';

const [ROW, COLUMN, DIAGONAL, ANTI_DIAGONAL] = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];
const gameOf = (size, k, directions) => ({
  games: [{ rows: size, cols: size, win: { type: 'inARow', k, directions } }],
});

function textOf(report) {
  const result = { name: 'kim', status: 'graded', report, notes: report.notes ?? [] };
  return text({ points: 100, isClass: false }).each(result);
}
const failuresIn = (report) => textOf(report).split('\nThe smallest ').slice(1);

/** The cells in [ ] on a drawn board. */
const markedIn = ({ board }) =>
  board
    .split('\n')
    .slice(1)
    .flatMap((line, row) =>
      Array.from(line.matchAll(/\[/g), ({ index }) => [row, Math.floor(index / 3)]),
    );

describe('a win that is not there', () => {
  const straight = gameOf(5, 3, ['row', 'column']);

  test('is named, with the diagonal that was counted', async () => {
    const report = await gradeGame({ rows: 5, cols: 5 }, assignmentFor({}, straight));
    expect(report.notes).toEqual([expect.stringContaining('announced a win where there was none')]);
    expect(failuresIn(report)).toEqual([expect.stringContaining('counted the marks in [ ]')]);
    const failures = report.categories.flatMap(({ failure }) => failure ?? []);
    expect(failures.length).toBeGreaterThan(1);
    for (const failure of failures) {
      expect(failure.likelyCause).toContain('counts a diagonal');
      const cells = markedIn(failure);
      const steps = cells.slice(1).map(([row, col], i) => [row - cells[i][0], col - cells[i][1]]);
      expect(cells.length).toBeGreaterThanOrEqual(3);
      expect(new Set(steps.map(String)).size).toBe(1);
      expect([DIAGONAL, ANTI_DIAGONAL]).toContainEqual(steps[0]);
    }
  });

  test.each([
    ['a negative index', { markAt: (row, col, board) => board[row]?.at(col) }, 'off one edge', 4],
    [
      'a flat list',
      { markAt: (row, col, board) => board.flat()[5 * row + col] },
      'off one edge',
      4,
    ],
    ['too short a line', { k: 3 }, 'takes 3 in a row for a win', 3],
  ])('through %s', async (_, fault, cause, length) => {
    const report = await gradeGame(
      { rows: 5, cols: 5, k: 4, ...fault },
      assignmentFor({}, gameOf(5, 4)),
    );
    expect(failuresIn(report)).toEqual([expect.stringContaining(cause)]);
    expect(failuresIn(report)[0].match(/\[[XO]\]/g)).toHaveLength(length);
  });

  test('has no line marked if none fits', async () => {
    const report = await gradeGame({ k: 1 });
    expect(failuresIn(report)).toEqual([expect.stringContaining('sees a win where there is none')]);
    expect(textOf(report)).not.toContain('[ ]');
  });

  test('in hidden games is not mentioned', async () => {
    const games = [{ ...straight.games[0], hidden: true }];
    const report = await gradeGame({ rows: 5, cols: 5 }, assignmentFor({}, { games }));
    expect(report.score).toBeLessThan(1);
    expect(textOf(report)).not.toMatch(/announced|counted/);
  });
});

describe('a program is shown one failure for each bug', () => {
  const noAntiDiagonals = { steps: [ROW, COLUMN, DIAGONAL] };
  const DOWN_LEFT = 'does not notice wins that run down to the left';
  test.each([
    [noAntiDiagonals, [DOWN_LEFT]],
    [{ steps: [] }, ['does not check for a win']],
    [{ sees: (mark) => mark === 'X' }, ['does not notice the wins of Player O']],
    [{ drawFirst: true }, ['does not notice a win on the last empty cell']],
    [{ losesTurn: true }, ['passes the turn']],
    [{ steps: [ROW, DIAGONAL] }, ['from top to bottom', DOWN_LEFT]],
    [{ ...noAntiDiagonals, hidesLastMove: true }, [DOWN_LEFT, 'printed no 3×3 board']],
    [{ ...noAntiDiagonals, tie: '' }, [DOWN_LEFT, 'did not say "draw"']],
    [{ ...noAntiDiagonals, losesTurn: true }, ['printed a board with', DOWN_LEFT]],
  ])('%j', async (fault, causes) => {
    const expected = causes.map((cause) => expect.stringContaining(cause));
    expect(failuresIn(await gradeGame(fault))).toEqual(expected);
  });
});

test('a function is shown one failure for each bug', () => {
  const assignment = {
    ...assignmentFor(),
    program: undefined,
    function: 'winner',
    args: ['board'],
    returns: 'winner',
    flat: true,
  };
  const failuresWith = (lines) =>
    failuresIn(
      gradeFunction(assignment, (board) => {
        const isWon = (line) => [...line].every((i) => board[i] && board[i] === board[line[0]]);
        return board[lines.split(' ').find(isWon)?.[0]] ?? 0;
      }),
    );
  const downLeft = expect.stringContaining('run down to the left');
  expect(failuresWith('012 345 678 036 147 258 048')).toEqual([downLeft]);
  expect(failuresWith('012 345 678 048')).toEqual([
    expect.stringContaining('the columns'),
    downLeft,
  ]);
});

test('set-up answers are not listed among the earlier moves', async () => {
  const program = function* (print) {
    yield;
    yield* consoleGame(print, { steps: [], afterMove: () => 'Well played.\n'.repeat(20) });
  };
  const [failure] = failuresIn(await gradeModel(program, assignmentFor({ setup: ['Kim'] })));
  expect(failure).toMatch(/set-up: +"Kim"\n +earlier: +"\d \d", "\d \d", "\d \d"\n/);
});
