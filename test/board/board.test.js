import { BLOCKED, Board, EMPTY, FREE, GridRulesError } from 'gridrules';
import { expect, test } from 'vitest';
import { cells } from '../support/helpers.js';

test('a board holds its marks, and writes them three ways', () => {
  const board = new Board({ rows: 2, cols: 3, free: cells('0,1'), blocked: cells('1,2') });
  board.set(0, 0, 1);
  board.set(1, 0, 9);
  board.set(1, 1, 2);
  expect([EMPTY, FREE, BLOCKED]).toEqual([0, -2, -3]);
  expect([board.rows, board.cols, board.get(1, 0)]).toEqual([2, 3, 9]);
  expect(board.toArray()).toEqual([
    [1, -2, 0],
    [9, 2, -3],
  ]);
  expect(board.toString()).toBe('X*.\n9O#');
  expect(JSON.stringify(board)).toBe('[[1,-2,0],[9,2,-3]]');
});

test('from, clone and toArray copy', () => {
  const grid = [[1, 0]];
  const board = Board.from(grid);
  grid[0][0] = 2;
  board.clone().set(0, 0, 3);
  Board.from(board).set(0, 0, 4);
  board.toArray()[0][0] = 5;
  expect(board.toArray()).toEqual([[1, 0]]);
});

test.each([
  [() => new Board({ rows: 0, cols: 3 }), 'rows must be'],
  [() => new Board({ rows: 3 }), 'cols must be'],
  [() => new Board({ rows: 3, cols: 3, size: 3 }), '"size" in a board'],
  [() => new Board({ rows: 3, cols: 3, free: [5] }), 'A cell must be'],
  [() => Board.from('X.O'), 'A board must be a list of rows, not "X.O".'],
  [() => Board.from({ rows: 1, cols: 1 }), 'list of rows'],
  [() => Board.from([]), 'not []'],
  [() => Board.from([[]]), 'The length of row 0 must be'],
  [() => Board.from([[0], 0]), 'Row 1 must be a list of 1, not 0.'],
  [() => Board.from([[0, 0], [0]]), 'Row 1 must be a list of 2, not [0].'],
  [
    () => Board.from([[0, -1]]),
    'Row 0, column 1 must be from 0 to 9, -2 (free) or -3 (blocked), not -1.',
  ],
  ...[10, -4, 0.5, '1', null].map((mark) => [
    () => Board.from([[0]]).set(0, 0, mark),
    `not ${JSON.stringify(mark)}`,
  ]),
])('%s is refused', (make, words) => {
  expect(make).toRefuse('invalid-board', words);
});

test('a cell off the board is out of bounds', () => {
  const board = new Board({ rows: 2, cols: 3 });
  expect(() => board.get(2, 0)).toRefuse('out-of-bounds', 'The row must be from 0 to 1, not 2.');
  expect(() => board.set(0, 3, 1)).toRefuse(
    'out-of-bounds',
    'The column must be from 0 to 2, not 3.',
  );
});

test('a message shows any value briefly, and the error is a GridRulesError', () => {
  const loop = { name: 'x'.repeat(1000), list: Array(1e6).fill(0) };
  loop.self = loop;
  expect(() => Board.from(loop)).toRefuse('invalid-board', 'not an object.');
  expect(() => Board.from(loop.name)).toRefuse('invalid-board', /not "x{79}…\.$/);
  expect(() => Board.from(Symbol('s'))).toThrow(GridRulesError);
  expect(new Error('other')).not.toBeInstanceOf(GridRulesError);
});
