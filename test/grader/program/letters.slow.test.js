// Moves such as B2.
import { describe, expect, test } from 'vitest';
import { summariseScript } from '../../../src/grader/program/suite.js';
import { assignmentFor, failedKinds, failureIn, gradeGame, suiteOf } from './model.js';

const game = (rows, cols, k, gravity) => ({ rows, cols, gravity, win: { type: 'inARow', k } });
const CAPITALS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

const reading = (cellOf) =>
  function* ({ print }) {
    print('Move: ');
    return cellOf(yield);
  };

function refusedInputs(program, others) {
  const runs = suiteOf(assignmentFor(program, others))
    .scripts.filter(({ kind }) => kind === 'off the board')
    .map(summariseScript);
  return [...new Set(runs.flatMap(({ input, outcome }) => outcome.refused.map((i) => input[i])))];
}

describe.each([CAPITALS, 'abc', 'АБВ', 'QWE', 'XYZ'])('with the letters %s', (letters) => {
  const [a, b, c] = letters;

  test('columns have letters, and rows count from the bottom', async () => {
    const program = { move: '{colLetter}{row}', letters };
    const assignment = assignmentFor(program, { countFrom: 1, firstRow: 'bottom' });
    const read = reading(([letter, digit]) => [3 - digit, letters.indexOf(letter)]);
    const draw = (board) =>
      `${board.map((row, i) => `${3 - i} ${row.join(' ')}\n`).join('')}  ${a} ${b} ${c}\n`;
    expect((await gradeGame({ read, draw }, assignment)).score).toBe(1);
  });

  test('rows have letters, from the bottom', async () => {
    const assignment = assignmentFor(
      { move: '{rowLetter} {col}', letters },
      { firstRow: 'bottom' },
    );
    const read = reading((line) => [2 - letters.indexOf(line[0]), Number(line.slice(2))]);
    const draw = (board) =>
      `    0   1   2\n${board.map((row, i) => `${letters[2 - i]} | ${row.join(' | ')} |\n`).join('')}`;
    expect((await gradeGame({ read, draw }, assignment)).score).toBe(1);
  });
});

test('a program that takes the letter for the row loses marks, and is told in letters', async () => {
  const read = reading((line) => [CAPITALS.indexOf(line[0]), Number(line.slice(1))]);
  const report = await gradeGame({ read }, assignmentFor({ move: '{colLetter}{row}' }));
  expect(failedKinds(report)).toEqual(['moves shown']);
  expect(failureIn(report, 'moves shown').actual).toMatch(/at row \d, column [ABC]$/);
  expect(failureIn(report, 'moves shown').board).toMatch(/^ +A +B +C/);
});

test('under gravity a letter is enough', async () => {
  const options = { rows: 4, cols: 5, k: 4, gravity: true };
  const assignment = assignmentFor({ move: '{colLetter}' }, { games: [game(4, 5, 4, true)] });
  const read = reading((letter) => [0, CAPITALS.indexOf(letter)]);
  expect((await gradeGame({ ...options, read }, assignment)).score).toBe(1);
});

test('a move off the board is tried only where it has a letter', () => {
  const under = (cols, letters) =>
    refusedInputs({ move: '{colLetter}', letters }, { games: [game(2, cols, 2, true)] });
  expect(under(4)).toEqual(['E']);
  expect(under(4, 'abcd')).toEqual(['e']);
  expect(under(8, 'ABCDEFGHJ')).toEqual(['J']);
  expect(under(3, 'cba')).toEqual([]);
  expect(under(26)).toEqual([]);
  expect(refusedInputs({ move: '{colLetter}{row}' }, { countFrom: 1 }).join()).toMatch(
    /^D[123],[ABC]4,[ABC]0$/,
  );
});

test.each([
  [{ move: '{colLetter}' }, {}, /program\.move must be .*not "\{colLetter\}"/],
  [{ letters: 'abc' }, {}, /program\.letters has no effect/],
  [{ move: '{rowLetter}{col}', letters: 'ab' }, {}, /needs 3 letters.* only 2: "ab"/],
  [{ move: '{colLetter}{row}' }, { games: [game(3, 27, 3)] }, /3×27 board needs 27 letters/],
  [{ move: '{colLetter}{row}', letters: 'aba' }, {}, /different letters.*not "aba"/],
  [{ move: '{colLetter}{row}', letters: 'a, b, c' }, {}, /nothing between them/],
  [{ move: '{colLetter}{row}', letters: ['a'] }, {}, /program\.letters must be some text/],
])('%j %j is refused', (program, others, message) => {
  expect(() => suiteOf(assignmentFor(program, others))).toThrow(message);
});
