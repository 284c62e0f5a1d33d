// What the Python adapter reports, request by request.
import { describe, expect } from 'vitest';
import { needing } from '../../support/cli.js';
import { callable, runAdapter } from './python-adapter.js';
import { checker, STUDENTS, UNDECIDABLE, withBug } from './python-students.js';
import { LIKE_WINDOWS } from './python-windows.js';

const test = needing('python3');
const failure = (kind, words) => ({ error: { kind, text: expect.stringMatching(words) } });
/** Calls `f()` once. */
const callOnce = (files, options) => runAdapter(files, [callable('f')], [[[0]]], options);
const outcomeOf = (files, options) => callOnce(files, options).outcomes[0];

// prettier-ignore
const BOARDS = [[[1, 2, 0], [1, 2, 0], [1, 0, 0]], [[1, 2, 1], [0, 0, 0], [0, 0, 0]]];
const checkBoards = (files, options) =>
  runAdapter(
    files,
    [callable('checkWinner', ['board'])],
    BOARDS.map((board) => [[0, board]]),
    options,
  );
const answersOf = ({ outcomes }) =>
  outcomes.map(({ value, error, standIn }) => ({ value, error, standIn }));
const RIGHT_ANSWERS = [{ value: 1 }, { value: 0 }];

describe('loading', () => {
  for (const [kind, files] of Object.entries(STUDENTS)) {
    test(`copes with ${kind}`, () => {
      expect(answersOf(checkBoards(files))).toEqual(RIGHT_ANSWERS);
      expect(answersOf(checkBoards(withBug(files)))).toEqual([{ value: 1 }, { value: 1 }]);
    });
  }

  for (const [index, [name, source]] of UNDECIDABLE.entries()) {
    test(`says that a result rests on ${name} (${index})`, () =>
      expect(checkBoards(source).outcomes[0].standIn).toBe(name));
  }

  test('still builds tables when it runs only definitions', () => {
    const source = `import threading\nthreading.Event().wait()\n${STUDENTS['a catch-all retry loop']['game.py']}`;
    const env = { GRIDRULES_DEFINITIONS_ONLY: '1' };
    expect(answersOf(checkBoards(source, { env }))).toEqual(RIGHT_ANSWERS);
  });

  test('leaves one note about a game that runs on load', () =>
    expect(callOnce('def f(): pass\na = input()\nb = input()\nprint(int(a))').notes).toEqual([
      expect.stringContaining('line 2 of game.py'),
    ]));

  test('leaves a note about an import only if it fails again once the files have loaded', () => {
    expect(checkBoards(STUDENTS['files that import each other']).notes).toEqual([]);
    expect(callOnce('from math import nothing\ndef f(): pass').notes).toEqual([
      expect.stringContaining("ImportError on line 1: cannot import name 'nothing'"),
    ]);
  });

  test('reads Windows line ends, and a byte order mark', () => {
    const source = 'def f():\r\n    return "é"\r\n';
    for (const bytes of [source, `\ufeff${source}`]) {
      expect(outcomeOf({ 'game.py': bytes })).toEqual({ value: 'é' });
    }
  });

  test('ends a wait for a queue, when only definitions are run', () => {
    const source = 'import queue\nmove = queue.Queue().get()\ndef f(): return 7';
    expect(outcomeOf(source, { env: { GRIDRULES_DEFINITIONS_ONLY: '1' } })).toEqual({ value: 7 });
  });

  test('refuses a file that is not Python', () =>
    expect(callOnce('def f():\n    pass\nreturn 1').invalid).toMatch(/line 3/));
});

describe.each([
  ['this system', {}],
  ['a system like Windows', LIKE_WINDOWS],
])('on %s', (_, env) => {
  const RIGHT = STUDENTS['tests beside the work']['game.py'];

  test('a statement that never ends is interrupted', () => {
    const source = `def demo(n):\n    while n != 1: n += 2\nresult = demo(0)\n${RIGHT}`;
    expect(answersOf(checkBoards(source, { env }))).toEqual(RIGHT_ANSWERS);
  });

  test('a wait for the other player ends, when only definitions are run', () => {
    const source = `import socket\nends = socket.socketpair()\nmove = ends[0].recv(9)\n${RIGHT}`;
    const options = { env: { ...env, GRIDRULES_DEFINITIONS_ONLY: '1' } };
    expect(answersOf(checkBoards(source, options))).toEqual(RIGHT_ANSWERS);
  });

  test('msvcrt is a stand-in, or missing where the code allows for that', () => {
    const plain = 'from msvcrt import getch\ndef f(): return getch() == b"q"';
    const guarded = 'try: import msvcrt\nexcept ImportError: msvcrt = 7\ndef f(): return msvcrt';
    expect(outcomeOf(plain, { env })).toEqual({ value: false, standIn: 'msvcrt' });
    expect(outcomeOf(guarded, { env })).toEqual({ value: 7 });
  });

  test('memory is limited to 512 MB', () => {
    const taking = (megabytes) =>
      outcomeOf(`def f(): return len(bytes(${megabytes} << 20)) >> 20`, { env });
    expect(taking(400)).toEqual({ value: 400 });
    expect(taking(600)).toEqual(failure('thrown', /MemoryError/));
  });
});

describe('finding', () => {
  test('prefers the exact spelling', () =>
    expect(outcomeOf('def F(): return 1\ndef f(): return 2\ndef _f(): return 3').value).toBe(2));

  test('looks in a file that defines the name, and in no other', () => {
    const files = {
      'main.py': '',
      'test.py': 'import os\nos.abort()',
      'b.py': 'def f(): return 1',
    };
    expect(outcomeOf(files)).toEqual({ value: 1 });
  });

  test("does not take a library's function for the student's", () =>
    expect(runAdapter('from random import *\ndef pick(): pass', [callable('choice')], [])).toEqual(
      expect.objectContaining({
        unrunnable: expect.stringMatching(
          /^There is no function called choice\. game\.py defines pick\. For/,
        ),
      }),
    ));

  test('reports each callable that is missing or declared otherwise', () => {
    const callables = [callable('f', ['board', 'k']), callable('g')];
    expect(runAdapter('def f(grid): pass', callables, [[[0, [], 3]], [[1]]]).outcomes).toEqual([
      failure('signature', /f\(grid\).*f\(board, k\)/),
      failure('missing', /no function called g/),
    ]);
  });

  test('notices a checker that reads a global board', () => {
    const source = `LINES = []\nboard = [[0]]${checker().replace('(board)', '(b2)')}`;
    expect(checkBoards(source).ready).toEqual([{ spelling: 'check_winner', readsGlobal: 'board' }]);
  });
});

describe('errors', () => {
  for (const [body, kind, words] of [
    ['[][0]', 'index', /^threw IndexError on line 2: list index/],
    ['len(1, 2)', 'type', /TypeError/],
    ['raise ValueError("taken")', 'thrown', /ValueError on line 2: taken/],
    ['misspelt', 'thrown', /NameError/],
    ['exit()', 'exit', /exit\(\) on line 2/],
    ['while True:\n        try: input()\n        except BaseException: pass', 'input', /line 3/],
    ['open("lost.txt")', 'environment', /lost\.txt/],
  ]) {
    test(`${body.split('\n')[0]} is of the kind ${kind}`, () =>
      expect(outcomeOf(`def f():\n    ${body}`)).toMatchObject(failure(kind, words)));
  }

  test('a method of a base class that is not there is no mistake', () => {
    const source = `from no_such_framework import Base
class Game(Base):
    def f(self): return super().f()`;
    expect(outcomeOf(source).standIn).toBe('no_such_framework');
  });

  test('a call that waits for a window ends', () =>
    expect(outcomeOf('import pygame\ndef f():\n    while not pygame.event.peek(): pass')).toEqual({
      ...failure('environment', /kept waiting/),
      standIn: 'pygame',
    }));
});

describe('results', () => {
  const PRELUDE = `import collections, dataclasses, enum, itertools, time
class Mark(enum.Enum): X = "x"
@dataclasses.dataclass
class Move:
    row: int
    col: int
`;
  for (const [expression, outcome] of [
    ['{(1, 0), (0, 2)}', { value: JSON.parse('[[0, 2], [1, 0]]') }],
    ['(n for n in range(2))', { value: [0, 1] }],
    ['collections.deque([Mark.X, None, 1.0])', { value: ['x', null, 1] }],
    ['Move(1, 2)', { value: { row: 1, col: 2 } }],
    ['[[0] * 200] * 200', { value: Array(200).fill(Array(200).fill(0)) }],
    ['itertools.count()', { described: expect.stringContaining('count') }],
    ['float("nan")', { described: 'nan' }],
    ['f', { described: '<function f>' }],
    ['print("@gridrules 0 = 1")', { value: null, printed: true }],
    ['time.sleep(1000)', { value: null }],
  ]) {
    test(expression, () =>
      expect(outcomeOf(`${PRELUDE}def f(): return ${expression}`)).toEqual(outcome),
    );
  }

  test('numpy boards go in, and numpy values come out', () => {
    const source = `def f(board, move):
    board[move] = 2
    return (board == 2).any(), board[move], board[:, 0]`;
    const parameters = [
      { name: 'board', as: 'numpy' },
      { name: 'move', as: 'tuple' },
    ];
    const callables = [callable('f', parameters, { inspect: true })];
    expect(runAdapter(source, callables, [[[0, [[1, 0]], [0, 1]]]]).outcomes).toEqual([
      { value: [true, 2, [1]], argsAfter: [[[1, 2]], [0, 1]] },
    ]);
  });

  test('rows that are one list are noticed', () => {
    const callables = [callable('f', [], { inspect: true })];
    const [outcome] = runAdapter('def f(): return [[0]] * 2', callables, [[[0]]]).outcomes;
    expect(outcome.sharesRows).toBe(true);
  });

  for (const [library, expression] of [
    ['random', 'random.random()'],
    ['random, time', 'random.seed(time.time()) or random.Random().random()'],
    ['secrets', 'secrets.randbits(50)'],
    ['numpy', 'numpy.random.rand() + numpy.random.default_rng().random()'],
  ]) {
    test(`${expression} differs between requests, but not between runs`, () => {
      const source = `def f():\n    import ${library}\n    return ${expression}`;
      const run = () => runAdapter(source, [callable('f')], Array(300).fill([[0]])).outcomes;
      const outcomes = run();
      expect(new Set(outcomes.map(({ value }) => value)).size).toBe(300);
      expect(run()).toEqual(outcomes);
    });
  }
});

describe('objects', () => {
  const BOARD = `class Board:
    def __init__(self, size):
        self.name = input()
        self.moves = []
        self.size = size
    def add_move(self, col):
        self.moves.append(range(self.size)[col])
    @property
    def count(self):
        return len(self.moves)
`;
  const method = (name, parameters) =>
    callable(name, parameters, { kind: 'method', className: 'Board' });
  const CALLABLES = [
    callable('Board', ['cols'], { kind: 'constructor' }),
    method('addMove', ['col']),
    method('count'),
    method('moves'),
    method('isFull'),
    method('addMove'),
  ];
  const after = (...lastSteps) =>
    runAdapter(
      BOARD,
      CALLABLES,
      lastSteps.map((step) => [[0, 3], [1, 2], step]),
    ).outcomes;

  test('each request has a new instance, whose properties and fields can be read', () =>
    expect(after([2], [3])).toEqual([{ value: 1 }, { value: [2] }]));

  test('a method may be missing, or declared otherwise', () =>
    expect(after([4], [5])).toEqual([failure('missing', /isFull/), failure('signature', /col/)]));

  test('an error names its step', () => {
    const { outcomes } = runAdapter(BOARD, CALLABLES, [[[0, 3], [1, 9], [2]]]);
    expect(outcomes[0].error).toMatchObject({ kind: 'index', step: 1 });
  });
});

describe('glue', () => {
  const STUDENT = {
    'game.py': `from state import board
def firstCell(): return board[0], "won"
def broken(): return [][0]
class Game:
    def play(self, col): pass
`,
    'state.py': 'board = [0]',
  };
  const withGlue = (body) => callOnce(STUDENT, { glue: `def f():\n    ${body}` });

  test("sets the student's globals and calls their functions", () =>
    expect(withGlue('student.board = [7]; return student.first_cell()[0]').outcomes).toEqual([
      { value: 7 },
    ]));

  for (const [body, kind, words] of [
    ['student.absent()', 'missing', /absent/],
    ['student.Game().absent()', 'missing', /Game has nothing called absent/],
    ['student.firstCell(1)', 'signature', /firstCell\(\)/],
    ['game = student.Game(); game.play(1, 2)', 'signature', /play\(col\)/],
    ['a, b, c = student.firstCell()', 'type', /could not use/],
    ['student.broken()', 'index', /on line 3/],
    ['raise ValueError("illegal move")', 'thrown', /illegal move/],
  ]) {
    test(`${body} is not the grader's fault`, () =>
      expect(withGlue(body).outcomes).toEqual([failure(kind, words)]));
  }

  for (const body of ['1 / 0', 'student.firstCell(misspelt)', 'pass\nimport no_such_module']) {
    test(`${body} is the glue's fault`, () => expect(withGlue(body).fault).toMatch(/glue\.py/));
  }

  test('a global that it sets is finished, even if it is left empty', () => {
    const source = 'turn = 0\ndef whose(): return turn\nwhile input(): turn += 1';
    const glue = 'def f():\n    student.turn = 0\n    return student.whose()';
    expect(outcomeOf(source, { glue })).toEqual({ value: 0 });
  });

  test('reaches a function that a variable has replaced', () => {
    const glue = 'def f(): return student.winner()';
    expect(outcomeOf('def winner(): return 1\nwinner = winner()', { glue })).toEqual({ value: 1 });
  });

  test('that extends a class which the student lacks cannot be run', () =>
    expect(withGlue('pass\nclass B(student.Board): pass').unrunnable).toMatch(/Board/));
});

describe('an Enum', () => {
  const COLOR = 'from enum import Enum\nclass Color(Enum):\n    RED = 1\n    NUL = 0\n';
  const IS_MEMBER = 'def f(mark): return isinstance(mark, Enum)';
  const answerTo = (argument, source, options) =>
    runAdapter(source, [callable('f', ['mark'])], [[[0, argument]]], {
      symbols: ['RED', 'NUL'],
      ...options,
    }).outcomes[0].value;

  test('is passed by name, inside a board too, and comes back by name', () => {
    const source = `${COLOR}def f(board): return [board[0][0] is Color.RED, board, Color.NUL]`;
    expect(answerTo([['RED', '?']], source)).toEqual([true, [['RED', '?']], 'NUL']);
    expect(answerTo('RED', COLOR + IS_MEMBER)).toBe(true);
  });

  test('comes back by name before any has been passed', () =>
    expect(answerTo(0, `${COLOR}def f(mark): return Color.NUL`)).toBe('NUL'));

  test('comes back by value when the marks are its values', () =>
    expect(answerTo(1, `${COLOR}def f(mark): return Color(mark)`, { symbols: [] })).toBe(1));

  for (const [reason, code] of [
    ['the code spells the name out', 'text = "RED"'],
    ['the name is also a value', '    OTHER = "red".upper()'],
    ['another one has the same name', 'class Light(Enum): RED = 5'],
  ]) {
    test(`is not passed when ${reason}`, () =>
      expect(answerTo('RED', `${COLOR}${code}\n${IS_MEMBER}`)).toBe(false));
  }

  test('is not passed to glue', () => {
    const glue = 'def f(mark): return student.Color[mark].value';
    expect(answerTo('RED', COLOR, { glue })).toBe(1);
  });
});
