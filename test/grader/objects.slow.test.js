// Classes that are driven by moves.
import { gradeFunction, testCases } from 'gridrules/grade';
import { describe, expect, test } from 'vitest';
import { assignment, line } from './assignments.js';
import { Board, hasLine } from './solutions.js';

const connectFour = assignment([line(4, 5, 4, { gravity: true })], {
  marks: { empty: ' ', players: ['X', 'O'] },
  object: {
    class: 'Board',
    new: ['cols', 'rows'],
    play: { function: 'addMove', args: ['col', 'player'] },
  },
  tasks: [
    { function: 'allows_move', args: ['col'], returns: 'legal', illegal: 'false' },
    { function: 'isFull', returns: 'full' },
    { function: 'winsFor', args: ['player'], returns: 'boolean' },
    { function: 'slots', returns: 'board' },
    { function: 'slots', returns: 'start' },
  ],
});
const isPerfect = ({ tasks }) => tasks.map(({ score }) => score === 1);

test('a right class gets exactly 1, alone or by name', () => {
  expect([
    gradeFunction(connectFour, Board).score,
    gradeFunction(connectFour, { Board }).score,
  ]).toEqual([1, 1]);
});

test.each([
  [
    0,
    class extends Board {
      allowsMove = (col) => this.slots[0].at(col) === ' ';
    },
  ],
  [
    1,
    class extends Board {
      isFull = () => !this.slots[0].slice(1).includes(' ');
    },
  ],
  [
    2,
    class extends Board {
      winsFor = () => hasLine(this.slots, 'X', 4);
    },
  ],
])('a bug in method %i costs only its own task', (task, Buggy) => {
  expect(isPerfect(gradeFunction(connectFour, Buggy))).toEqual(
    connectFour.tasks.map((_, i) => i !== task),
  );
});

test('feedback is the shortest failing sequence of calls, as code that runs', () => {
  class Buggy extends Board {
    winsFor = (mark) => hasLine(this.slots.slice(1), mark, 4);
  }
  const { categories } = gradeFunction(connectFour, Buggy);
  const { call, expected } = categories.find(({ name }) => name === 'winsFor: columns').failure;
  const lines = call.split('\n');
  expect([lines.length, lines[0], lines.at(-1), expected]).toEqual([
    9,
    'const game = new Board(5, 4);',
    'game.winsFor("X");',
    'true',
  ]);
  const run = new Function('Board', `${lines.slice(0, -1).join('')} return ${lines.at(-1)}`);
  expect([run(Board), run(Buggy)]).toEqual([true, false]);
});

test('a mistake about a full column is shown with just the moves that fill it', () => {
  class Buggy extends Board {
    allowsMove = (col) => col === 3 || this.slots[0][col] === ' ';
  }
  const { failure } = gradeFunction(connectFour, Buggy).categories.find((each) => each.failure);
  const drops = ['X', 'O', 'X', 'O'].map((mark) => `game.addMove(3, "${mark}");`);
  expect(failure.call.split('\n').slice(1)).toEqual([...drops, 'game.allowsMove(3);']);
});

test('if a legal move throws, the sequence stops at that move', () => {
  class Buggy extends Board {
    addMove(col, mark) {
      if (col === 4) throw new RangeError('No such column.');
      super.addMove(col, mark);
    }
  }
  const { failure } = gradeFunction(connectFour, Buggy).categories.find(
    ({ name }) => name === 'isFull: draws',
  );
  expect(failure.message).toMatch(
    /game\.addMove\(4, "X"\);\n\nThe last call threw RangeError: No such column\.\nThat call should have worked/,
  );
});

/** Counts marks by line, and stores no board. */
class TicTacToe {
  counts = {};
  constructor(n) {
    this.n = n;
  }
  move(row, col, player) {
    const lines = [`r${row}`, `c${col}`, row === col && 'd', row + col === this.n - 1 && 'a'];
    const keys = lines.filter(Boolean).map((name) => `${name} ${player}`);
    for (const key of keys) this.counts[key] = (this.counts[key] ?? 0) + 1;
    return keys.some((key) => this.counts[key] === this.n) ? player : 0;
  }
}

test('where the function is the play method, what the last move returned is judged', () => {
  const counting = assignment([line(4, 4, 4), line(5, 5, 5)], {
    function: 'move',
    object: {
      class: 'TicTacToe',
      new: ['rows'],
      play: { function: 'move', args: ['row', 'col', 'player'] },
    },
  });
  expect(gradeFunction(counting, TicTacToe).score).toBe(1);
  const { object, args, expected } = testCases(counting).find(({ id }) => id === '1-rows-1');
  expect([object.args, object.calls.length, args[2], expected]).toEqual([[4], 6, 1, 1]);
});

test('an exception from an earlier, legal move is not a refusal of the bad one', () => {
  const strict = {
    ...connectFour,
    tasks: [{ function: 'slots', returns: 'board', illegal: 'throws' }],
  };
  class Strict extends Board {
    addMove(col, mark) {
      if (!this.allowsMove(col)) throw new Error('No room.');
      super.addMove(col, mark);
    }
  }
  class Broken extends Board {
    addMove() {
      throw new Error('Not written yet.');
    }
  }
  expect(gradeFunction(strict, Strict).score).toBe(1);
  const { categories, score } = gradeFunction(strict, Broken);
  expect([score, categories.find(({ name }) => name.endsWith('taken cells')).passed]).toEqual([
    0, 0,
  ]);
});

test('a class with no play method cannot be run, but one that lacks another method can', () => {
  const without = (name) =>
    class extends Board {
      constructor(...args) {
        const board = super(...args);
        const names = Object.getOwnPropertyNames(Board.prototype).filter((key) => key !== name);
        return Object.assign(
          { slots: board.slots },
          ...names.map((key) => ({ [key]: board[key] })),
        );
      }
    };
  expect(gradeFunction(connectFour, without('addMove')).couldNotRun).toContain(
    'addMove(col, player)',
  );
  const { score, couldNotRun } = gradeFunction(connectFour, without('isFull'));
  expect([score, couldNotRun]).toEqual([0.8, undefined]);
});

describe('a class that must be set up', () => {
  const object = { class: 'Grid', play: { function: 'put', args: ['col', 'player'] } };
  const unprepared = { ...connectFour, object };
  const setup = [{ function: 'resize', args: ['cols', 'rows'] }, { function: 'reset' }];
  const prepared = { ...connectFour, object: { ...object, setup } };
  class Grid extends Board {
    constructor() {
      super(0, 0);
      this.slots = undefined;
    }
    resize(...size) {
      this.size = size;
    }
    reset() {
      Object.assign(this, new Board(...this.size));
    }
    put(col, mark) {
      if (!this.allowsMove(col)) throw new Error('No room.');
      this.addMove(col, mark);
    }
  }
  const throwing = (message) =>
    class extends Grid {
      put() {
        throw new Error(message);
      }
    };
  const winsOnly = { tasks: [connectFour.tasks[2]] };

  test('could not be run without object.setup, and gets exactly 1 with it', () => {
    expect(gradeFunction(unprepared, Grid).couldNotRun).toContain('"object.setup"');
    expect(gradeFunction(prepared, Grid).score).toBe(1);
  });

  test('could not be run if it refuses every move, even beside a function that earns marks', () => {
    const isFull = (board) => !board.flat().includes(' ');
    const tasks = [...winsOnly.tasks, { function: 'is_full', returns: 'full', object: null }];
    const report = gradeFunction(
      { ...unprepared, tasks },
      { Grid: throwing('Call start.'), isFull },
    );
    expect([report.score, report.couldNotRun]).toEqual([
      0.5,
      expect.stringContaining('"object.setup"'),
    ]);
  });

  test.each(['Not implemented', 'TODO', 'Your code here'])(
    'a starter that says "%s" gets 0',
    (message) => {
      const { score, couldNotRun } = gradeFunction(
        { ...unprepared, ...winsOnly },
        throwing(message),
      );
      expect([score, couldNotRun]).toEqual([0, undefined]);
    },
  );

  test('one that answers wrongly with no error gets 0, and a note on set-up', () => {
    class Silent {
      put() {}
      winsFor = () => false;
    }
    const { score, notes, couldNotRun } = gradeFunction({ ...unprepared, ...winsOnly }, Silent);
    expect([score, notes, couldNotRun]).toEqual([
      0,
      [expect.stringContaining('"object.setup"')],
      undefined,
    ]);
  });

  test('a bug still costs marks, and its feedback shows the set-up calls but counts only moves', () => {
    class Buggy extends Grid {
      put(col, mark) {
        if (col === 4) throw new RangeError('No such column.');
        super.put(col, mark);
      }
    }
    const { score, categories, couldNotRun } = gradeFunction(prepared, Buggy);
    const { call, marks } = categories.find(({ name }) => name === 'isFull: draws').failure;
    expect([score < 1, couldNotRun, marks]).toEqual([
      true,
      undefined,
      call.split('game.put').length - 1,
    ]);
    expect(call).toMatch(/^const game = new Grid\(\);\ngame\.resize\(5, 4\);\ngame\.reset\(\);\n/);
  });

  test('an exception from the last legal move is not a refusal of the bad one', () => {
    const strict = {
      ...prepared,
      tasks: [{ function: 'slots', returns: 'board', illegal: 'throws' }],
    };
    class Early extends Grid {
      put(col, mark) {
        super.put(col, mark);
        if (!this.allowsMove(col)) throw new Error('The column is full.');
      }
    }
    const { categories } = gradeFunction(strict, Early);
    expect(gradeFunction(strict, Grid).score).toBe(1);
    expect(categories.find(({ name }) => name.endsWith('taken cells')).passed).toBe(0);
  });

  test('one that lacks a set-up method could not be run', () => {
    const other = { ...connectFour, object: { ...object, setup: [{ function: 'start' }] } };
    expect(gradeFunction(other, Grid).couldNotRun).toMatch(/no method start.*\n.*another name/);
  });

  test('a set-up call can tell two games apart', () => {
    const games = (args) =>
      assignment([line(4, 4, 3), line(4, 4, 4)], {
        object: { ...object, play: { function: 'put' }, setup: [{ function: 'start', args }] },
      });
    expect(() => testCases(games([]))).toThrow('expect different answers');
    expect(testCases(games(['k'])).length).toBeGreaterThan(0);
  });

  test.each([
    ['reset', /object\.setup must be .*"reset"/],
    [['reset'], /object\.setup\[0\] must be .*"reset"/],
    [[{ function: 'reset', args: ['row'] }], /object\.setup\[0\]\.args must be .*"row"/],
    [Array(21).fill({ function: 'reset' }), /20 calls at most/],
  ])('a bad object.setup is refused (%#)', (bad, words) => {
    expect(() => testCases({ ...connectFour, object: { ...object, setup: bad } })).toThrow(words);
  });
});
