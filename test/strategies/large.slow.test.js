import {
  allOf,
  anyOf,
  atLeast,
  Board,
  corners,
  inARow,
  marksToWin,
  patternsOf,
  postageStamp,
} from 'gridrules';
import { expect, test } from 'vitest';
import { cells } from '../support/helpers.js';

test('patternsOf is lazy on the largest board', () => {
  const huge = new Board({ rows: 2000, cols: 2000 });
  expect(patternsOf(huge, postageStamp()).next().value).toEqual(cells('0,0 0,1 1,0 1,1'));
  expect(patternsOf(huge, inARow(1000)).next().value).toHaveLength(1000);
});

test.each([
  // n stamps need at least n + ⌈2√n⌉ + 1 cells, which a nearly square block reaches.
  [7, atLeast(12, postageStamp()), 20],
  [7, atLeast(25, postageStamp()), 36],
  [7, allOf(atLeast(16, postageStamp()), corners()), 28],
  [15, atLeast(2, inARow(5)), 6],
  [1000, anyOf(inARow(700), allOf(corners())), 4],
  [1000, inARow(700), 700],
])('marksToWin on an empty board of side %i is exact for %#', (side, strategy, marks) => {
  expect(marksToWin(new Board({ rows: side, cols: side }), strategy, 1)).toBe(marks);
});
