// Assignments with several functions: tic-tac-toe with minimax, and the forms that boards and moves take.
import { gradeFunction, testCases } from 'gridrules/grade';
import { describe, expect, test } from 'vitest';
import { assignment, line } from './assignments.js';
import { bestMoves, cellsOf, copyOf, hasLine, ttt } from './solutions.js';

const TASKS = {
  new_board: { returns: 'start' },
  whose_turn: { returns: 'turn' },
  legal_moves: { returns: 'moves' },
  apply: { args: ['board', 'move'], returns: 'board', illegal: 'throws', pure: true },
  value: { returns: 'status', only: 'finished', answers: { players: [1, -1], draw: 0 } },
  choose: { returns: 'bestMove', answers: { finished: null }, weight: 3 },
};
const marks = { empty: null, players: ['X', 'O'] };
const withTasks = (names, more) =>
  assignment([line(3, 3, 3)], {
    marks,
    tasks: names.map((name) => ({ function: name, ...TASKS[name] })),
    ...more,
  });
const whole = withTasks(Object.keys(TASKS));
const grade = (name, solution) => gradeFunction(withTasks([name]), solution);
const failedKinds = ({ categories }) =>
  categories.filter(({ failure }) => failure).map(({ name }) => name.split(': ')[1]);
const firstMessage = ({ categories }) => categories.find(({ failure }) => failure).failure.message;

test('a right solution gets exactly 1, and each category names its task', () => {
  const { score, tasks, categories, couldNotRun } = gradeFunction(whole, ttt);
  expect([score, couldNotRun]).toEqual([1, undefined]);
  expect(tasks.map(({ name, share }) => [name, share * 8])).toEqual(
    Object.keys(TASKS).map((name) => [name, name === 'choose' ? 3 : 1]),
  );
  expect(categories.map(({ name }) => name.split(':')[0])).toEqual(
    categories.map(({ task }) => tasks[task].name),
  );
});

test('a missing function costs its own task, by its weight', () => {
  const { score, tasks } = gradeFunction(whole, { ...ttt, choose: undefined });
  expect([score, tasks.map((task) => task.score)]).toEqual([5 / 8, [1, 1, 1, 1, 1, 0]]);
});

test('the accepted moves are exactly those that plain minimax finds best', () => {
  const cases = testCases(withTasks(['choose']));
  const unfinished = cases.filter(({ expected }) => expected !== null);
  for (const { args, accepted } of unfinished) expect(accepted).toEqual(bestMoves(args[0]));
  const hasChoice = ({ args, accepted }) => accepted.length < ttt.legal_moves(args[0]).size;
  expect(unfinished.filter((each) => !hasChoice(each)).map(({ args }) => args[0])).toEqual([
    ttt.new_board(),
  ]);
  expect(unfinished.length).toBeGreaterThan(100);
  expect(cases.length).toBeGreaterThan(unfinished.length);
  expect(grade('choose', (board) => bestMoves(board).at(-1)).score).toBe(1);
});

const free = (board) => (bestMoves(board).length > 0 ? [...ttt.legal_moves(board)] : []);
const alwaysThrows = () => {
  throw new Error('Not written yet.');
};

test.each([
  ['whose_turn', 'X', () => 'X'],
  ['whose_turn', 'O', () => 'O'],
  ['legal_moves', 'every cell', cellsOf],
  ['legal_moves', 'no cell', () => []],
  ['apply', 'an exception', alwaysThrows],
  ['apply', 'the same board', copyOf],
  ['apply', 'one board', () => ttt.apply(ttt.new_board(), [0, 0])],
  ['value', '0', () => 0],
  ['value', '1', () => 1],
  ['choose', 'null', () => null],
  ['choose', 'the centre', () => [1, 1]],
  ['choose', 'the first legal move', (board) => free(board)[0]],
  ['choose', 'the last legal move', (board) => free(board).at(-1)],
])('%s earns nothing by always giving %s', (name, _, lazy) => {
  expect(grade(name, lazy).score).toBe(0);
});

test('a random legal move earns next to nothing, and the same on every run', () => {
  const guess = (board) => free(board)[Math.floor(Math.random() * free(board).length)];
  const { random } = Math;
  const { score } = grade('choose', guess);
  expect(score).toBeLessThan(0.1);
  expect([grade('choose', guess).score, Math.random]).toEqual([score, random]);
});

function applyWith({ wrap = (n) => n, isTaken = (mark) => mark !== null, copy = copyOf }) {
  return (board, move) => {
    const [r, c] = move.map(wrap);
    if (c > 2 || c < 0 || isTaken(board[r][c])) throw new Error('Bad move.');
    const mark = ttt.whose_turn(board);
    const next = copy(board);
    next[r][c] = mark;
    return next;
  };
}
const winsNow = (board, mark) =>
  free(board).find(([r, c]) => hasLine(board.with(r, board[r].with(c, mark)), mark, 3));
const winsOrBlocks = (board) => {
  const own = ttt.whose_turn(board);
  return winsNow(board, own) ?? winsNow(board, own === 'X' ? 'O' : 'X') ?? free(board)[0];
};

test.each([
  [
    'apply',
    'takes a negative index',
    applyWith({ wrap: (n) => (n < 0 ? n + 3 : n) }),
    ['off the board'],
    'thrown an exception',
  ],
  ['apply', 'overwrites a mark', applyWith({ isTaken: () => false }), ['taken cells'], 'no room'],
  [
    'legal_moves',
    'forgets the last cell once the board is crowded',
    (board) =>
      [...ttt.legal_moves(board)].filter(([r, c]) => r + c < 4 || ttt.legal_moves(board).size > 3),
    ['crowded boards'],
    '[2, 2] is missing',
  ],
  [
    'value',
    'calls a full-board win a draw',
    (board) => (board.flat().every(Boolean) ? 0 : ttt.value(board)),
    expect.arrayContaining(['full-board wins']),
    'Player "X" has completed',
  ],
  ['choose', 'only wins or blocks', winsOrBlocks, ['looking ahead'], 'is to move'],
  [
    'choose',
    'moves in a finished game',
    (board) => ttt.choose(board) ?? [0, 0],
    ['finished games'],
    'the game is over',
  ],
])('%s loses part of its marks if it %s', (name, _, solution, kinds, words) => {
  const report = grade(name, solution);
  expect(failedKinds(report)).toEqual(kinds);
  expect(firstMessage(report)).toContain(words);
  expect(report.score).toBeGreaterThan(0);
  expect(report.score).toBeLessThan(0.9);
});

test('a shallow copy breaks "pure", and is right without it', () => {
  const shallow = applyWith({ copy: (board) => [...board] });
  expect(firstMessage(grade('apply', shallow))).toContain(
    'left the board that it was given as it was',
  );
  const impure = assignment([line(3, 3, 3)], { marks, ...TASKS.apply, pure: false });
  expect(gradeFunction(impure, shallow).score).toBe(1);
  expect(gradeFunction(impure, (board, move) => Boolean(shallow(board, move))).score).toBe(1);
});

test('an empty board whose rows are one list gets nothing', () => {
  const report = grade('new_board', () => Array(3).fill([null, null, null]));
  expect([report.score, firstMessage(report)]).toEqual([0, expect.stringContaining('same list')]);
});

test('a top-level key is the default of the tasks that can use it', () => {
  const tasks = [
    { function: 'new_board', returns: 'start' },
    { function: 'apply', returns: 'board' },
  ];
  const shared = assignment([line(3, 3, 3)], {
    marks,
    tasks,
    args: ['board', 'move'],
    illegal: 'throws',
  });
  expect(gradeFunction(shared, ttt).score).toBe(1);
  expect(testCases(shared).some((each) => each.throws)).toBe(true);
});

test('a hidden task shows only its counts, and comes last', () => {
  const hiding = { ...whole, tasks: [{ ...whole.tasks[1], hidden: true }, whole.tasks[2]] };
  const { categories, notes } = gradeFunction(hiding, {
    whose_turn: () => 'secret',
    legal_moves: () => [],
  });
  expect(
    categories.map(({ task, hidden, failure }) => [task, hidden, failure === undefined]),
  ).toEqual(categories.map(({ task }) => (task === 0 ? [0, true, true] : [1, undefined, false])));
  expect([notes, testCases(hiding).at(-1).task]).toEqual([undefined, 0]);
});

describe('numbering', () => {
  const wide = (terms) => assignment([line(2, 3, 2)], { marks: { players: ['X', 'O'] }, ...terms });
  const tried = (terms, kind) =>
    testCases(wide({ returns: 'legal', illegal: 'false', ...terms })).filter(({ category }) =>
      category.endsWith(kind),
    );

  test.each([
    [{}, [-1, 6]],
    [{ countFrom: 1 }, [0, 7]],
    [{ countFrom: 1, firstRow: 'bottom' }, [0, 7]],
  ])('with %j, the indexes off the board are %j', (terms, indexes) => {
    const cases = tried({ args: ['board', 'index'], ...terms }, 'off the board');
    expect([...new Set(cases.map(({ args }) => args[1]))].sort()).toEqual(indexes);
  });

  test.each(
    [0, 1].flatMap((countFrom) => ['top', 'bottom'].map((firstRow) => ({ countFrom, firstRow }))),
  )('with %j, the board, the row, the column, the move and the index all agree', (terms) => {
    const cases = tried(
      { args: ['board', 'row', 'col', 'move', 'index'], numbered: 'numbers', ...terms },
      'legal moves',
    );
    for (const { args } of cases) {
      const [board, row, col, move, index] = args;
      const [r, c] = [row - terms.countFrom, col - terms.countFrom];
      expect([board[r][c], move, index]).toEqual([
        3 * r + c + 1,
        [row, col],
        3 * r + c + terms.countFrom,
      ]);
    }
    expect(new Set(cases.map(({ args }) => args[4])).size).toBe(6);
  });

  test('a flat board may be numbered with text', () => {
    const [{ expected }] = testCases(wide({ returns: 'start', flat: true, numbered: 'text' }));
    expect(expected).toEqual(['1', '2', '3', '4', '5', '6']);
  });

  test('with the first row at the bottom, discs pile up from row 0', () => {
    const dropping = assignment([line(4, 4, 3, { gravity: true })], {
      returns: 'board',
      args: ['board', 'col', 'player'],
      firstRow: 'bottom',
    });
    const dropInto = (find) => (board, col, player) => {
      board[find]((row) => row[col] === 0)[col] = player;
    };
    expect(
      [dropInto('find'), dropInto('findLast')].map(
        (drop) => gradeFunction(dropping, drop).score === 1,
      ),
    ).toEqual([true, false]);
  });
});

test.each([
  [{ tasks: [] }, 'tasks must be'],
  [{ tasks: [{ retruns: 'turn' }] }, 'Unknown key "retruns" in tasks[0]'],
  [{ tasks: [{ returns: 'turn', pure: true }] }, /tasks\[0\]: "pure" has no meaning .* "turn"/],
  [{ returns: 'legal', illegal: 'throws' }, '"illegal" has no meaning'],
  [{ returns: 'moves', only: 'finished' }, '"only" has no meaning'],
  [{ returns: 'moves', moveAs: 'col' }, 'without gravity'],
  [{ returns: 'legal', args: ['board', 'col'] }, 'names a move'],
  [{ returns: 'start', args: ['board'] }, 'args must be'],
  [{ returns: 'card' }, 'card must be a bingo format'],
  [{ returns: 'card', card: { type: 'bingo76' } }, '"bingo76"'],
  [{ returns: 'over', only: 'finished' }, 'nothing to grade'],
  [{ answers: { players: ['won', 'won'] } }, '"won" has two meanings'],
  [{ answers: { players: ['X'] } }, 'answers.players'],
  [{ answers: { flase: null } }, '"flase"'],
  [{ answers: { draw: [] } }, 'answers.draw'],
  [{ numbered: 'numbers' }, "1 would be both an empty cell and a player's mark"],
  [{ countFrom: 2 }, 'countFrom'],
  [{ object: { class: 'A' } }, 'object.play'],
  [{ object: { class: 'A', play: { function: 'go', args: ['col'] } } }, 'object.play.args'],
  [{ glue: { '.rb': 'glue.rb' } }, '".rb"'],
  [{ packages: { python: ['numpy; rm'] } }, 'packages.python'],
  [{ file: '../game.py' }, 'file must be'],
  [{ returns: 'bestMove', games: [line(3, 3, 3, { players: 3 })] }, 'players must be 2'],
  [{ returns: 'start', games: [line(3, 3, 3), line(4, 4, 3)] }, 'expect different answers'],
])('the assignment with %j is refused', (change, words) => {
  expect(() => testCases(assignment([line(2, 3, 2)], change))).toRefuse('invalid-data', words);
});

test.each([
  [{ tasks: Array(51).fill({}) }, 'tasks in an assignment: 51'],
  [{ returns: 'bestMove', depth: 13 }, '"depth": 13'],
  [
    { returns: 'card', card: { type: 'bingo75', ballsPerColumn: 100_000 } },
    'calls to see every number',
  ],
])('an assignment past a limit is refused: %#', (change, words) => {
  expect(() => testCases(assignment([line(2, 3, 2)], change))).toRefuse('too-large', words);
});
