import fc from 'fast-check';
import { Board, Game, parseBoard, ticTacToe } from 'gridrules';
import { expect, test } from 'vitest';
import { picture } from '../support/helpers.js';

const XO = { marks: ['X', 'O'] };

test.each([
  [
    [
      ['X', null, undefined, ''],
      [' ', false, 0, 'O'],
    ],
    XO,
    'X.../...O',
  ],
  [['X', null, null, null, 'O', null], { ...XO, cols: 3 }, 'X../.O.'],
  [Array(4), { ...XO, cols: 2 }, '../..'],
  [[[true, false, null]], { marks: [true, false] }, 'XO.'],
  [[[0, 1, null]], { marks: [0, 1] }, 'XO.'],
  [[[1, -1, 0]], { marks: [1, -1] }, 'XO.'],
  [[[null, 'a', '']], { marks: [null, 'a'] }, 'XO.'],
  [[['r', 'y', 'g', '-']], { marks: ['r', 'y', 'g'], empty: '-' }, 'XO3.'],
])('Board.from(%j, %j) is %s', (cells, options, expected) => {
  expect(picture(Board.from(cells, options))).toBe(expected);
});

test.each([
  [[['X', 'x']], XO, 'Row 0, column 1 must be empty or one of ["X","O"], not "x".'],
  [['X', null, 1, null], { ...XO, cols: 2 }, 'Row 1, column 0 must be'],
  [[['-', null]], { ...XO, empty: '-' }, 'not null'],
  [[[null, '']], { ...XO, empty: null }, 'not ""'],
  [[['1']], { marks: [1, 2] }, 'not "1"'],
  [['X', null], XO, 'a list of rows, or a flat list with cols'],
  [[['X'], ['O']], { ...XO, cols: 1 }, 'a flat list to go with cols'],
  [['X', null, null], { ...XO, cols: 2 }, 'a multiple of 2, not 3'],
  [['X'], { ...XO, cols: 0 }, 'cols must be'],
  [[], { ...XO, cols: 3 }, 'not []'],
  [[['X', null], ['O']], XO, 'Row 1 must be a list of 2'],
  ['XO.', XO, 'not "XO."'],
])('Board.from(%j, %j) is refused', (cells, options, words) => {
  expect(() => Board.from(cells, options)).toRefuse('invalid-board', words);
});

test.each([
  {},
  { marks: 'XO' },
  { marks: [] },
  { marks: ['X', 'X'] },
  { marks: ['X', undefined] },
  { marks: [NaN] },
  { marks: [...'abcdefghij'] },
  { ...XO, empty: 'O' },
])('the marks of %j are refused', (options) => {
  expect(() => Board.from([[null]], options)).toRefuse('invalid-rules', 'marks must be 1 to 9');
  expect(() => parseBoard('.').toArray(options)).toRefuse('invalid-rules', 'marks must be 1 to 9');
});

test('an array past the limit is refused before it is read', () => {
  expect(() => Board.from(Array(4_002_000), { ...XO, cols: 2000 })).toRefuse('too-large');
});

test('toArray writes the marks that it is given, with null for empty by default', () => {
  const { board } = new Game(ticTacToe(), { board: parseBoard('X../.O./...') });
  expect(board.toArray(XO)[1]).toEqual([null, 'O', null]);
  expect(board.toArray({ ...XO, empty: ' ', flat: true }).join('')).toBe('X   O    ');
  expect(board.toArray({ marks: [1, -1], empty: 0 })[1]).toEqual([0, -1, 0]);
});

test.each([
  ['X*', '*'],
  ['X#', '#'],
  ['X3', '3'],
])('toArray does not lose the %s', (text, symbol) => {
  expect(() => parseBoard(`${text}/..`).toArray(XO)).toRefuse(
    'invalid-board',
    `column 1 holds ${symbol}`,
  );
});

test('from reads what toArray writes', () => {
  const marks = [{ name: 'red' }, false, 'green'];
  const rows = (cols) => fc.array(fc.nat(3), { minLength: cols, maxLength: cols });
  const grids = fc
    .integer({ min: 1, max: 6 })
    .chain((cols) => fc.array(rows(cols), { minLength: 1 }));
  fc.assert(
    fc.property(grids, fc.constantFrom(undefined, '', -1), fc.boolean(), (grid, empty, flat) => {
      const cells = Board.from(grid).toArray({ marks, empty, flat });
      const cols = flat ? grid[0].length : undefined;
      expect(Board.from(cells, { marks, empty, cols }).toArray()).toEqual(grid);
    }),
  );
});

test('from can be handed to map', () => {
  expect([[[1]], [[2]]].map(Board.from).map(picture)).toEqual(['X', 'O']);
});
