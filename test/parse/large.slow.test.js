// Text near the limits. Each case would run for minutes if a path through it were quadratic.
import { parseBoard } from 'gridrules';
import { expect, test } from 'vitest';

test('the largest board is read, and one more row is refused', () => {
  const row = `${'.'.repeat(2000)}\n`;
  expect(parseBoard(row.repeat(2000))).toMatchObject({ rows: 2000, cols: 2000 });
  expect(() => parseBoard(row.repeat(2001))).toRefuse('too-large', 'Too many cells: 4002000');
});

test('text with far too many cells is refused', () => {
  expect(() => parseBoard(`${','.repeat(2999)}\n`.repeat(3000))).toRefuse(
    'too-large',
    'cells in the text',
  );
});

test.each([
  ['[', '|', '?'],
  ['X|O\n', ' ', '?'],
  ['X|O\n', '-|', '?'],
  ['', 'X', '?\n.'],
  ['[[', "'", ']]'],
])('%j, a long run of %j and %j are refused', (start, run, end) => {
  expect(() => parseBoard(start + run.repeat(500_000) + end)).toRefuse('invalid-board');
});
