import { gradeFunction, testCases } from 'gridrules/grade';
import { describe, expect, test } from 'vitest';
import { assignment, card, kindOf, line, small, testPlantedBugs, withK } from './assignments.js';
import { BINGO_BUGS, LINE_BUGS, right, rightBingo, rightHardWay, ROOMY_BUGS } from './checkers.js';

describe.each([
  ['3×3', small, LINE_BUGS],
  ['connect four', withK(line(6, 7, 4, { gravity: true })), { ...LINE_BUGS, ...ROOMY_BUGS }],
  [
    'bingo',
    assignment([card({ type: 'anyLine' })], { returns: 'boolean' }),
    BINGO_BUGS,
    rightBingo,
  ],
  [
    'the hard way',
    assignment([card({ type: 'hardWay', of: { type: 'anyLine' } })], { returns: 'boolean' }),
    { 'the free space counts': rightBingo },
    rightHardWay,
  ],
])('%s', (_, task, bugs, rightOne) => {
  testPlantedBugs(task, bugs, rightOne);
});

test('small boards have every position, and cases are the same on each run', () => {
  const cases = testCases(small);
  expect(cases.filter((each) => kindOf(each) === 'every position')).toHaveLength(5478);
  expect(new Set(cases.map(({ id }) => id)).size).toBe(cases.length);
  expect(JSON.stringify(testCases(JSON.stringify(small)))).toBe(JSON.stringify(cases));
  expect(JSON.stringify(testCases({ ...small, seed: 2 }))).not.toBe(JSON.stringify(cases));
});

test.each([
  [
    { returns: 'boolean', args: ['player', 'board'] },
    (player, board) => right(board, 3) === player,
  ],
  [
    { returns: 'boolean', args: ['board', 'row', 'col', 'player'] },
    (board, row, col, player) => board[row][col] === player && right(board, 3) > 0,
  ],
  [
    { returns: 'over', args: ['board'] },
    (board) => right(board, 3) > 0 || !board.flat().includes(0),
  ],
  [
    { returns: 'status', marks: { empty: '', players: ['X', 'O'], draw: 'tie' } },
    (board, k) => right(board, k) || (board.flat().includes('') ? null : 'tie'),
  ],
  [
    { flat: true, marks: { empty: null, players: [1, -1] } },
    (cells, k) =>
      right(
        [0, 3, 6].map((i) => cells.slice(i, i + 3)),
        k,
      ) || undefined,
  ],
])('the contract %j', (terms, fn) => {
  expect(gradeFunction({ ...small, ...terms }, fn).score).toBe(1);
  for (const constant of [true, false, 'tie'])
    expect(gradeFunction({ ...small, ...terms }, () => constant).score).toBe(0);
});

test('games are weighed, and may have functions of their own', () => {
  const games = [
    card({ type: 'anyLine' }, { function: 'line', weight: 3 }),
    card({ type: 'corners' }, { function: 'toString' }),
  ];
  const report = gradeFunction(assignment(games, { returns: 'boolean' }), { line: rightBingo });
  expect([report.score, report.games.map(({ score }) => score)]).toEqual([0.75, [1, 0]]);
});

test('a checker that is blind to half of the wins loses half of its score', () => {
  const { score } = gradeFunction(
    withK(line(6, 7, 4, { gravity: true })),
    LINE_BUGS['no horizontal test, and one diagonal missing'],
  );
  expect(score).toBeGreaterThan(0.2);
  expect(score).toBeLessThan(0.55);
});

test('feedback has the smallest board, the call, both answers and a likely cause', () => {
  const { categories } = gradeFunction(small, LINE_BUGS['direction 3 is missing']);
  expect(categories.find((each) => kindOf(each) === 'every position').failure.marks).toBe(5);
  expect(categories.find((each) => kindOf(each) === 'anti-diagonals').failure.message).toMatch(
    /^On this board.*\[1\].*the call check_winner\(\[\[.*\]\], 3\)\nreturned 0\.\nIt should have returned 1, because Player 1 has completed "3 in a row".*A likely cause: .* down to the left\.$/s,
  );
});

test.each([
  ['only X can win', "one player's wins only"],
  ['a line of empty cells ends the search', 'as when empty cells match'],
  ['a full board is a tie before it is a win', 'full board before it tests for a win'],
])('the likely cause of "%s"', (bug, words) => {
  const causes = gradeFunction(small, LINE_BUGS[bug]).categories.map(
    ({ failure }) => failure?.likelyCause,
  );
  expect(causes.join()).toContain(words);
});

test('1 and 0 will do for true and false, but no answer will not', () => {
  const task = { ...small, returns: 'boolean' };
  expect(gradeFunction(task, (board, k) => Math.sign(right(board, k))).score).toBe(1);
  expect(gradeFunction(task, (board, k) => right(board, k) > 0 || undefined).score).toBe(0);
});

test('hidden cases stay hidden, and come last', () => {
  const leak = (board) => {
    throw new Error(JSON.stringify(board));
  };
  const task = assignment([line(4, 4, 4, { hidden: true }), line(3, 3, 3)], { hidden: ['rows'] });
  const { categories } = gradeFunction(task, leak);
  for (const each of categories)
    expect([each.hidden, 'failure' in each]).toEqual(
      each.game === 0 || kindOf(each) === 'rows' ? [true, false] : [undefined, true],
    );
  expect(
    testCases(task)
      .map(({ hidden }) => Number(Boolean(hidden)))
      .join(''),
  ).toMatch(/^0+1+$/);
});

test.each([
  [{ retruns: 'winner' }, 'Unknown key "retruns"'],
  [{ games: [{ ...line(3, 3, 3), gravty: true }] }, /games\[0\]: Unknown key "gravty"/],
  [{ games: [{ rows: 3, cols: 3, win: { type: 'inArow', k: 3 } }] }, '"inArow"'],
  [{ marks: { emtpy: 0 } }, '"emtpy" in marks'],
  [{ marks: { empty: 1 } }, 'marks gives 1 two meanings'],
  [{ marks: { players: ['X'] } }, 'marks.players'],
  [{ returns: 'bool' }, /returns must be.*"bool"/],
  [{ args: ['board', 'n'] }, /args.*"n"/],
  [{ args: ['k'] }, 'args must be'],
  [{ function: 'rm -rf' }, 'function must be'],
  [{ hidden: ['row'] }, /hidden.*"row"/],
  [{ secondsPerCall: 0 }, 'secondsPerCall'],
  [{ languages: { cpp: {} } }, 'file ending'],
  [{ games: [] }, 'games must be'],
  [{ games: [card({ type: 'anyRow' })] }, 'has no single k'],
  [
    { games: [line(5, 5, 3), line(5, 5, 4)], args: ['board'] },
    'games[0] and games[1] expect different answers',
  ],
  [
    { games: [card({ type: 'anyRow' }), card({ type: 'anyLine' })], args: ['board'] },
    'expect different answers',
  ],
])('the assignment with %j is refused', (change, words) => {
  expect(() => testCases({ ...small, ...change })).toRefuse('invalid-data', words);
});
