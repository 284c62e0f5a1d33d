import { Board, parseBoard } from 'gridrules';
import { expect, test } from 'vitest';
import { neighbourhood, cellOf, pairOf } from '../../src/board/cells.js';
import { checkLayout, layoutKey, layoutOf } from '../../src/board/layout.js';
import { picture } from '../support/helpers.js';

test('a cell is given as an object or as a pair', () => {
  expect(
    picture(new Board({ rows: 2, cols: 2, free: [[0, 1]], blocked: [{ row: 1, col: 0 }] })),
  ).toBe('.*/#.');
});

test.each([
  [{ free: [[0, 1, 1]] }, 'A cell must be { row, col }, not [0,1,1].'],
  [{ free: ['01'] }, 'A cell must be { row, col }, not "01".'],
  [{ free: [[1, 2]], blocked: [[1, 2]] }, 'Row 1, column 2 is free and blocked.'],
])('a board with %j is refused', (cells, words) => {
  expect(() => new Board({ rows: 2, cols: 3, ...cells })).toRefuse('invalid-board', words);
});

test('a board of more than 4,000,000 cells is refused', () => {
  expect(() => new Board({ rows: 2001, cols: 2000 })).toRefuse('too-large', 'cells in 2001×2000');
});

test('an index stands for a cell in reading order', () => {
  expect([cellOf(7, 3), pairOf(cellOf(5, 3))]).toEqual([{ row: 2, col: 1 }, [1, 2]]);
});

test('the cells around a corner go on at the opposite edges', () => {
  expect(neighbourhood(0, { rows: 3, cols: 4 })).toEqual([11, 8, 9, 3, 0, 1, 7, 4, 5]);
  expect(neighbourhood(6, { rows: 3, cols: 4 })).toEqual([1, 2, 3, 5, 6, 7, 9, 10, 11]);
});

const layoutIn = (text) => {
  const board = parseBoard(text);
  return layoutOf(board, board.marks);
};

test('a layout lists its cells once and in order, however it was given', () => {
  const layout = { rows: 2, cols: 3, free: [1, 3, 5], blocked: [2] };
  const free = [
    [1, 0],
    [1, 2],
    [0, 1],
    [1, 0],
  ];
  expect(checkLayout({ rows: 2, cols: 3, free, blocked: [[0, 2]] })).toEqual(layout);
  expect(layoutIn('X*#/*.*')).toEqual(layout);
});

test('keys tell layouts apart, and take no notice of marks', () => {
  const keys = ['..', './.', '*.', '.*', '#.', 'XO'].map((text) => layoutKey(layoutIn(text)));
  expect([new Set(keys).size, keys[5]]).toEqual([5, keys[0]]);
});
