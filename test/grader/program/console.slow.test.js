import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  assignmentFor,
  consoleGame,
  failedKinds,
  failureIn,
  gradeGame,
  gradeModel,
  SAYS,
} from './model.js';

const compact = (board) => `${board.map((row) => row.join('|')).join('\n')}\n`;

function expectFullMarks(report) {
  expect(report.categories.find(({ failure }) => failure)?.failure.message).toBeUndefined();
  expect(report.score).toBe(1);
  expect(report.notes).toBeUndefined();
}

describe('a right program gets full marks', () => {
  const styles = {
    'in a plain style': {},
    'with the board on the line of the prompt': { draw: (board) => `> ${compact(board)}` },
    'with the board printed twice': { draw: (board) => `${compact(board)}\n${compact(board)}` },
    'in other letter case and spacing': { win: (mark) => `Player${mark}  WINS`, tie: 'Tied!' },
    'in colour': { win: (mark) => `\u001b[31m${mark}\u001b[0m wins` },
    'with rules that mention the endings': {
      banner: 'If X wins, cheer. Otherwise it is a draw.\n',
    },
    'with a score under every board': {
      banner: 'X wins: 0, O wins: 0\n',
      afterMove: () => 'X wins: 0, O wins: 0\n',
    },
    'with words that hold an ending': { afterMove: () => 'Patience. Who wins? Withdraw!\n' },
  };
  test.each(Object.entries(styles))('%s', async (_, style) => {
    expectFullMarks(await gradeGame(style));
  });

  test('when it goes on to a new game', async () => {
    const report = await gradeModel(function* (print) {
      for (;;) yield* consoleGame(print, { banner: '\n. . .\n. . .\n. . .\n' });
    });
    expectFullMarks(report);
  });

  test('when one ending is part of the other', async () => {
    const assignment = assignmentFor({ says: { win: 'wins', draw: 'nobody wins' } });
    expectFullMarks(await gradeGame({ tie: 'Nobody wins.' }, assignment));
    const wrong = await gradeGame({ win: () => 'Nobody wins.', tie: 'Nobody wins.' }, assignment);
    expect(wrong.score).toBe(0);
  });

  test('with squares that are numbered from 1 at the bottom left', async () => {
    function* read({ print }) {
      print('Square: ');
      const place = Number(yield) - 1;
      return [2 - Math.floor(place / 3), place % 3];
    }
    const assignment = assignmentFor({ move: '{index}' }, { countFrom: 1, firstRow: 'bottom' });
    expectFullMarks(await gradeGame({ read }, assignment));
  });

  test('under gravity, where a full column is tried', async () => {
    function* read({ print }) {
      print('Column: ');
      return [0, Number(yield)];
    }
    const games = [{ rows: 4, cols: 5, win: { type: 'inARow', k: 4 }, gravity: true }];
    const options = { rows: 4, cols: 5, k: 4, gravity: true, read };
    const assignment = assignmentFor({ move: '{col}' }, { games });
    expectFullMarks(await gradeGame(options, assignment));
    const faulty = await gradeGame({ ...options, losesTurn: true }, assignment);
    expect(failedKinds(faulty)).toEqual(['taken cells', 'off the board']);
  });
});

describe('a move of two lines', () => {
  const isInside = (number) => number >= 0 && number < 3;
  function* ask(print, prompt) {
    print(prompt);
    return Number(yield);
  }
  function* askUntilInside(print, prompt, again = prompt) {
    let number = yield* ask(print, prompt);
    while (!isInside(number)) number = yield* ask(print, `That is off the board.\n${again}`);
    return number;
  }
  const readers = {
    *'checks both at the end'({ print, mark }) {
      return [yield* ask(print, `${mark}, row (0-2): `), yield* ask(print, 'Column (0-2): ')];
    },
    *'has no second prompt'({ print }) {
      return [yield* ask(print, 'Row and column: '), yield* ask(print, '')];
    },
    *'refuses the row at once'({ print }) {
      const row = yield* ask(print, '> ');
      return [row, isInside(row) ? yield* ask(print, '> ') : 0];
    },
    *'asks again for the bad number alone'({ print }) {
      return [yield* askUntilInside(print, 'Row: '), yield* askUntilInside(print, 'Column: ')];
    },
    *'asks again in other words'({ print }) {
      const row = yield* askUntilInside(print, 'Enter a row: ', 'Try another row: ');
      return [row, yield* askUntilInside(print, 'Enter a column: ', 'Try another column: ')];
    },
    *'reads both, and then asks again for the bad one'({ print }) {
      let [row, col] = [yield* ask(print, 'Row: '), yield* ask(print, 'Column: ')];
      while (!isInside(row)) row = yield* ask(print, 'That is off the board.\nRow: ');
      while (!isInside(col)) col = yield* ask(print, 'That is off the board.\nColumn: ');
      return [row, col];
    },
  };
  test.each(Object.entries(readers))('is followed when the program %s', async (_, read) => {
    expectFullMarks(await gradeGame({ read }, assignmentFor({ move: '{row}\n{col}' })));
  });
});

describe('a fault costs marks in its own categories', () => {
  const faults = [
    ['takes a taken square', { overwrites: true }, ['taken cells']],
    ['passes the turn after a bad move', { losesTurn: true }, ['taken cells', 'off the board']],
    ['counts bad moves to a draw', { countsBadMoves: true }, ['taken cells', 'off the board']],
    ['takes -1 for the last row', { wraps: true }, ['off the board']],
    ['does not print the winning move', { hidesLastMove: true }, ['moves shown']],
    [
      'prints the board upside down',
      { draw: (board) => compact(board.toReversed()) },
      ['moves shown'],
    ],
  ];
  test.each(faults)('a program that %s', async (_, fault, kinds) => {
    const report = await gradeGame(fault);
    expect(failedKinds(report)).toEqual(kinds);
    expect(report.score).toBeGreaterThan(0.5);
    expect(report.score).toBeLessThan(1);
  });

  test('a lost turn is seen from the winner, where no board is printed', async () => {
    const assignment = assignmentFor({ printsBoard: false });
    const report = await gradeGame({ losesTurn: true, draw: () => '' }, assignment);
    expect(failedKinds(report)).toEqual(['taken cells', 'off the board']);
    expect(failureIn(report, 'taken cells').likelyCause).toContain('passes the turn');
  });

  test('a taken square is tried, with no message required, if its wording is empty', async () => {
    const assignment = assignmentFor({ says: { win: 'wins', occupied: '' } });
    expectFullMarks(await gradeGame({}, assignment));
    expect(failedKinds(await gradeGame({ overwrites: true }, assignment))).toEqual(['taken cells']);
  });

  test('a draw that is announced in place of a win', async () => {
    const { actual, expected } = failureIn(await gradeGame({ drawFirst: true }), 'full-board wins');
    expect(actual).toBe('said "draw"');
    expect(expected).toContain('said "X wins", because Player X has completed "3 in a row"');
  });

  test('a wrong ending beside the right one', async () => {
    const report = await gradeGame({ win: () => 'X wins\nO wins' });
    expect(report.score).toBe(0);
    expect(report.couldNotRun).toBeUndefined();
    expect(failureIn(report, 'rows').expected).toContain('said only "X wins"');
  });

  test('the feedback is the shortest transcript', async () => {
    const steps = [
      [0, 1],
      [1, 0],
      [1, 1],
    ];
    const { call, message } = failureIn(await gradeGame({ steps }), 'anti-diagonals');
    expect(call.split('\n')).toHaveLength(5);
    expect(message.match(/^ {2}typed: +\d \d$/gm)).toHaveLength(5);
    expect(message).toContain('printed:   X, your move:\n');
    expect(message).toContain('the program did not say "X wins".');
    expect(message).toMatch(/2 \[X\]/);
  });
});

describe('a lazy program is graded, and earns nothing', () => {
  const lazy = {
    'never sees a win': { steps: [] },
    'sees a win at once': { k: 1 },
    'says everything after each move': { afterMove: () => 'X wins O wins draw occupied\n' },
  };
  test.each(Object.entries(lazy))('one that %s', async (_, options) => {
    const report = await gradeGame(options);
    expect(report.score).toBe(0);
    expect(report.couldNotRun).toBeUndefined();
  });

  test('one that prints no board, where that is all that is asked', async () => {
    expect((await gradeGame({ draw: () => '' }, assignmentFor({ says: {} }))).score).toBe(0);
  });
});

describe('a mismatch is not an ordinary zero', () => {
  test('other words for a win', async () => {
    const report = await gradeGame({ win: (mark) => `${mark} is the champion` });
    expect(report.couldNotRun).toContain('said "X is the champion", and did not say "X wins"');
    expect(report.advice).toEqual([
      'To accept "{mark} is the champion", add it to program.says.win.',
    ]);
  });

  test('other words for a draw cost only the draws, with a note', async () => {
    const report = await gradeGame({ tie: 'Stalemate' });
    expect(report.couldNotRun).toBeUndefined();
    expect(report.notes).toEqual([expect.stringContaining('"Stalemate"')]);
    expect(report.advice).toEqual([expect.stringContaining('program.says.draw')]);
  });

  test('a row of the board is not taken for an announcement', async () => {
    const draw = (board) => board.map((row, i) => `Row${i} _${row.join('')}_\n`).join('');
    const report = await gradeGame({ draw, steps: [] }, assignmentFor({ printsBoard: false }));
    expect(report.advice).toBeUndefined();
  });

  test('a board in an unknown style gives no score, and a missing one costs marks', async () => {
    const draw = (board) => board.map((row) => `${row.join('%$%')}\n`).join('');
    const report = await gradeGame({ draw });
    expect(report.couldNotRun).toMatch(
      /could not read its board[^]*%\$%[^]*no "program.printsBoard"/,
    );
    expectFullMarks(await gradeGame({ draw }, assignmentFor({ printsBoard: false })));
    const missing = await gradeGame({ draw: () => '' });
    expect([missing.score, missing.couldNotRun]).toEqual([0.75, undefined]);
  });

  test.each([true, false])('a question of its own, with printsBoard %s', async (printsBoard) => {
    const program = function* (print) {
      print('Your name: ');
      yield;
      throw new Error('not a name');
    };
    const report = await gradeModel(program, assignmentFor({ printsBoard }));
    expect(report.couldNotRun).toMatch(/^It crashed .* not a name\. .* asks just the questions/);
    expect(report.couldNotRun).toContain('Your name:');
  });

  test('rows and columns that count from another number', async () => {
    const report = await gradeGame({}, assignmentFor({}, { countFrom: 1 }));
    expect(report.couldNotRun).toContain('no sign of understanding the moves');
  });
});

describe('dialogues', () => {
  const dialogues = [
    { input: ['50'], says: 'from 100 to 1000', exits: true },
    { input: ['ten'], says: ['a number', 'digits'] },
  ];
  const assignment = assignmentFor({ setup: ['400'], dialogues });
  const asking = (range, isFinal) =>
    function* (print) {
      let size = Number(yield);
      for (; Number.isNaN(size); size = Number(yield)) print('Use digits.');
      if (size < 100) print(range);
      if (size >= 100 || !isFinal) yield* consoleGame(print);
    };

  test('are a fifth of the score', async () => {
    expectFullMarks(await gradeModel(asking('From 100 to 1000.', true), assignment));
    const report = await gradeModel(asking('From 100 to 10000.', true), assignment);
    expect(failedKinds(report)).toEqual(['dialogue 1']);
    expect(report.score).toBeCloseTo(0.9);
    expect(report.tasks.map(({ share }) => share)).toEqual([0.8, 0.2]);
  });

  test('must end the program if they say so', async () => {
    const report = await gradeModel(asking('From 100 to 1000.', false), assignment);
    expect(failureIn(report, 'dialogue 1').actual).toBe('waited for a line of input');
  });
});

test('hidden games are counted, and not shown', async () => {
  const hidden = ['taken cells', 'draws', 'random games'];
  const assignment = assignmentFor({ says: SAYS }, { hidden });
  const report = await gradeGame({ overwrites: true, tie: 'Stalemate' }, assignment);
  expect(failedKinds(report)).toEqual(expect.arrayContaining(['draws', 'taken cells']));
  expect(report.categories.filter(({ failure }) => failure)).toEqual([]);
  expect(JSON.stringify(report)).not.toContain('Stalemate');
});

test('on any board, the right k gets full marks and another does not', async () => {
  const sizes = fc.integer({ min: 2, max: 5 });
  await fc.assert(
    fc.asyncProperty(sizes, sizes, fc.integer({ min: 1, max: 3 }), async (rows, cols, k) => {
      fc.pre(2 * k <= rows * cols && k <= Math.max(rows, cols));
      const assignment = assignmentFor({}, { games: [{ rows, cols, win: { type: 'inARow', k } }] });
      expect((await gradeGame({ rows, cols, k }, assignment)).score).toBe(1);
      expect((await gradeGame({ rows, cols, k: k + 1 }, assignment)).score).toBeLessThan(0.5);
    }),
    { numRuns: 5, seed: 12 },
  );
});
