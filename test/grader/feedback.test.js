// What a student is told, and when a zero is not a grade.
import { gradeFunction } from 'gridrules/grade';
import { describe, expect, test } from 'vitest';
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
  expect([notes, ...couldNotRun.split('\n')]).toEqual([
    undefined,
    expect.stringContaining('returns null where false is expected'),
    `For the instructor: ${advice[0]}`,
  ]);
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

describe('answers in another form', () => {
  const listing = assignment([line(3, 3, 3)], { function: 'moves', returns: 'moves' });
  const indexes = (board) => board.flat().flatMap((mark, index) => (mark === 0 ? index : []));

  test('could not be run, and the key that is named accepts them', () => {
    expect(gradeFunction(listing, indexes).couldNotRun).toMatch(
      /another form.*\n.*"glue".*"moveAs"/,
    );
    expect(gradeFunction({ ...listing, moveAs: 'index' }, indexes).score).toBe(1);
  });

  test('are not quoted from a hidden task', () => {
    const tasks = [{ function: 'moves', returns: 'moves', hidden: true }];
    const { couldNotRun } = gradeFunction({ ...listing, tasks }, indexes);
    expect(couldNotRun).toMatch(/^moves answers in another form\D*$/);
  });

  test('get a note beside a task that earns marks', () => {
    const tasks = [
      { function: 'moves', returns: 'moves' },
      { function: 'is_full', returns: 'full' },
    ];
    const isFull = (board) => indexes(board).length === 0;
    const { score, notes, couldNotRun } = gradeFunction(
      { ...listing, tasks },
      { moves: indexes, isFull },
    );
    expect([score, notes, couldNotRun]).toEqual([
      0.5,
      [expect.stringContaining('another form')],
      undefined,
    ]);
  });

  test.each([
    ['an empty list', () => []],
    ['wrong moves in the right form', (board) => indexes(board).map((index) => [index, 9])],
  ])('do not include %s', (_, moves) => {
    const { score, couldNotRun } = gradeFunction(listing, moves);
    expect([score, couldNotRun]).toEqual([0, undefined]);
  });
});

const played = { class: 'Game', play: { function: 'put' } };

test.each([
  ['a method of a field', { object: { ...played, play: { function: 'grid.put' } } }],
  ['a method for each player', { object: { ...played, play: { function: ['putX', 'putO'] } } }],
  ['a constant argument', { object: { ...played, new: [3] } }],
  ['a class with no method that plays', { object: { class: 'Game' } }],
  ['a move that is not passed', { object: { ...played, play: { function: 'put', args: [] } } }],
  ['a function in a module', { function: 'rules.winner' }],
  ['a global board', { args: [] }],
  ['an unknown argument', { args: ['board', 'names'] }],
  ['an unknown result', { returns: 'pair' }],
])('an assignment that describes %s is refused, and glue is named once', (_, terms) => {
  expect(() => gradeFunction({ ...roomy, ...terms }, right)).toThrow(
    /^(?:(?!glue).)*write "glue" \(see "Anything else" in docs\/grading\.md\)\.$/,
  );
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

test('a checker that needs a mark too many is not told that it skips a direction', () => {
  const connectFour = withK(line(6, 7, 4, { gravity: true }));
  const { categories } = gradeFunction(connectFour, (board, k) => right(board, k + 1));
  const failures = categories.flatMap(({ failure }) => failure ?? []);
  expect(failures.length).toBeGreaterThan(3);
  expect(failures.filter(({ likelyCause }) => likelyCause?.includes('does not check'))).toEqual([]);
});
