// What a student is told, and when a zero is not a grade.
import { gradeFunction } from 'gridrules/grade';
import { expect, test } from 'vitest';
import { assignment, card, line, withK } from './assignments.js';
import { right, rightBingo, scanner } from './checkers.js';

const roomy = withK(line(6, 6, 4));
const causesOf = ({ categories }) => [
  ...new Set(categories.flatMap(({ failure }) => failure?.likelyCause ?? [])),
];

test('null for false is said once, and the advice is a key that accepts it', () => {
  const asking = { ...roomy, returns: 'boolean' };
  const fallsOffItsEnd = (board, k) => (right(board, k) ? true : undefined);
  const { notes, advice, couldNotRun } = gradeFunction(asking, fallsOffItsEnd);
  expect(notes).toEqual([expect.stringContaining('returns null where false is expected')]);
  expect(couldNotRun).toBe(notes[0]);
  const answers = JSON.parse(/\{.*/.exec(advice)[0]);
  expect(answers).toEqual({ false: [false, 0, null] });
  expect(gradeFunction({ ...asking, answers }, fallsOffItsEnd).score).toBe(1);
});

test('sentences that stand for the right answers are translated in the advice', () => {
  const says = (board, k) => ['Continue', 'Black won', 'White won'][right(board, k)];
  const { advice, couldNotRun } = gradeFunction(roomy, says);
  expect(couldNotRun).toContain('"Black won" where 1 is expected');
  expect(gradeFunction({ ...roomy, answers: JSON.parse(/\{.*/.exec(advice)[0]) }, says).score).toBe(
    1,
  );
});

test.each([
  ['null', () => null, { returns: 'boolean' }],
  ['a sentence', () => 'Not written yet', {}],
])('always returning %s is a real zero, with no advice', (_, starter, terms) => {
  const { score, notes, advice, couldNotRun } = gradeFunction({ ...roomy, ...terms }, starter);
  expect([score, notes.length, advice, couldNotRun]).toEqual([0, 1, undefined, undefined]);
});

test.each([
  [
    'takes a further argument',
    (board, k, player) => (right(board, k) === player ? player : 0),
    'check_winner(board, k), but that function takes 3',
  ],
  ['takes its arguments in another order', (k, board) => right(board, k), 'another form or order'],
])('a function that %s could not be run', (_, checker, words) => {
  expect(gradeFunction(roomy, checker).couldNotRun).toContain(words);
});

test('an unfinished function that always throws is a real zero', () => {
  const { score, couldNotRun } = gradeFunction(roomy, () => {
    throw new Error('Not written yet.');
  });
  expect([score, couldNotRun]).toEqual([0, undefined]);
});

test('a function that printed nothing is not told about printing', () => {
  expect(causesOf(gradeFunction(roomy, () => undefined))).toEqual([
    'Your function likely returns nothing here, as when it reaches its end without a return statement.',
  ]);
});

test('leaving out the last row of windows is diagnosed', () => {
  const stopsShort = scanner({ skips: ({ r, dr, k, rows }) => r + dr * (k - 1) === rows - 1 });
  expect(causesOf(gradeFunction(roomy, stopsShort))).toEqual([
    expect.stringContaining('leaves out some of the places'),
  ]);
});

test('no cause is offered to a checker that misses only a line with both ends blocked', () => {
  const isBlocked = ({ board, r, c, dr, dc, k, mark }) =>
    [-1, k].every((i) => board[r + dr * i]?.[c + dc * i] === 3 - mark);
  const report = gradeFunction(withK(line(8, 8, 5)), scanner({ skips: isBlocked }));
  expect(report.score).toBeLessThan(1);
  expect(causesOf(report)).toEqual([]);
});

test('a function that is usually right is not said to give one answer', () => {
  const listing = assignment([line(4, 4, 4, { gravity: true })], { returns: 'moves' });
  const forgetsFullColumns = (board) =>
    [0, 1, 2, 3].filter((col) => col > 0 || board[0][col] === 0);
  const report = gradeFunction(listing, forgetsFullColumns);
  expect([report.score < 1, causesOf(report)]).toEqual([true, []]);
});

test('a checker that returns a pair could not be run, and the advice is glue', () => {
  const { couldNotRun, advice } = gradeFunction(roomy, (board, k) => [
    right(board, k) > 0,
    right(board, k),
  ]);
  expect([couldNotRun, advice]).toEqual([
    expect.stringContaining('such as [false, 0]'),
    [expect.stringContaining('"glue"')],
  ]);
});

test('a line through a free space is explained where the hard way forbids it', () => {
  const hard = assignment([card({ type: 'hardWay', of: { type: 'anyLine' } })], {
    returns: 'boolean',
  });
  const failures = gradeFunction(hard, rightBingo).categories.flatMap(
    ({ failure }) => failure ?? [],
  );
  expect(failures.length).toBeGreaterThan(0);
  for (const { message } of failures) expect(message).toContain('a free space does not count');
});

test('the board is drawn with the numbering that the student uses', () => {
  const terms = {
    firstRow: 'bottom',
    countFrom: 1,
    returns: 'legal',
    args: ['board', 'row', 'col'],
    numbered: 'numbers',
    marks: { players: ['X', 'O'] },
  };
  const { categories } = gradeFunction(
    assignment([line(2, 2, 2)], terms),
    (board, row, col) => row + col !== 3 || row === 1,
  );
  expect(categories[0].failure.board).toBe('   1  2\n2 (3) 4\n1  1  2');
  expect(categories[0].description).toBe('moves that the rules allow');
});
