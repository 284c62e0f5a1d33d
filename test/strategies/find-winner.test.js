import fc from 'fast-check';
import { anyLine, findWinner, findWins, inARow, loadStrategy, shape } from 'gridrules';
import { expect, test } from 'vitest';
import { lineSpecs, positions } from '../support/arbitraries.js';
import { cells } from '../support/helpers.js';
import * as oracle from '../support/oracle.js';

const XO = { marks: ['X', 'O'], cols: 3 };
const squares = (text) => Array.from(text, (sign) => (sign === '.' ? null : sign));

test("it gives the app's own mark, and the pattern as cells and as indexes", () => {
  expect(findWinner(squares('XXO.OXO..'), anyLine(), XO)).toEqual({
    mark: 'O',
    name: 'any line',
    cells: cells('0,2 1,1 2,0'),
    indexes: [2, 4, 6],
  });
  expect(findWinner(squares('XXO.OX...'), anyLine(), XO)).toBeNull();
  expect(
    findWinner(
      [
        [0, 0],
        [1, null],
      ],
      inARow(2),
      { marks: [0, 1] },
    ).mark,
  ).toBe(0);
});

test('two winners, and what is not a strategy, are refused', () => {
  expect(() => findWinner(squares('XXXOOO...'), anyLine(), XO)).toRefuse(
    'invalid-board',
    'Both "X" and "O" have won',
  );
  expect(() => findWinner(squares('.........'), anyLine, XO)).toRefuse('invalid-rules', 'strategy');
  expect(() => findWinner(squares('.........'), anyLine())).toRefuse('invalid-rules', 'options');
});

test.each([
  ['nested strategies', positions(5)],
  ['lines', positions(7, 49, (layout) => lineSpecs(layout, fc.boolean()))],
])('it agrees with the oracle, and gives the first of findWins, on %s', (_, cases) => {
  const marks = ['a', 'b'];
  const seen = new Set();
  fc.assert(
    fc.property(cases, ({ spec, grid: given }) => {
      const grid = given.map((row) => row.map((mark) => (mark === 1 || mark === 2 ? mark : 0)));
      const own = grid.map((row) => row.map((mark) => marks[mark - 1]));
      const find = () => findWinner(own, loadStrategy(spec), { marks });
      const winners = [1, 2].filter((player) => oracle.wins(spec, grid, player).length > 0);
      seen.add(winners.length);
      if (winners.length === 2) expect(find).toRefuse('invalid-board', 'Both');
      else if (winners.length === 0) expect(find()).toBeNull();
      else {
        const [{ name, cells }] = findWins(grid, loadStrategy(spec));
        const indexes = cells
          .map(({ row, col }) => row * grid[0].length + col)
          .sort((a, b) => a - b);
        expect(find()).toEqual({ mark: marks[winners[0] - 1], name, cells, indexes });
      }
    }),
    { numRuns: 3 * fc.readConfigureGlobal().numRuns },
  );
  expect(seen.size).toBe(3);
});

test.each([
  ['a large board', 100, inARow(3)],
  ['many patterns', 20, shape('hook', 'XX./..X', { anywhere: true, rotate: true, mirror: true })],
])('it searches %s', (_, cols, strategy) => {
  const flat = Array(cols * cols).fill('');
  const options = { marks: ['X', 'O'], cols };
  expect(findWinner(flat, strategy, options)).toBeNull();
  expect(findWinner(flat.fill('O', -2 * cols), strategy, options).mark).toBe('O');
});

test('one strategy serves boards of many sizes, and a result is not shared', () => {
  for (const cols of [1, 2, 3, 4, 6, 12, 5, 10, 15, 1, 2]) {
    const { indexes } = findWinner(Array(60).fill('X'), anyLine(), { marks: ['X'], cols });
    expect(indexes.splice(0)).toEqual([...Array(cols).keys()]);
  }
});
