import {
  allOf,
  anyOf,
  anyRow,
  atLeast,
  Board,
  defineStrategy,
  findWins,
  hardWay,
  inARow,
  loadStrategy,
  marksToWin,
  patternsOf,
  shape,
} from 'gridrules';
import { expect, test } from 'vitest';
import { collectPatterns, checkPatternCount } from '../../src/strategies/matcher.js';
import { listedMatchers } from '../../src/strategies/listed.js';
import { severalOf } from '../../src/strategies/combinators.js';

const nested = (depth, wrap, core) => (depth === 0 ? core : wrap(nested(depth - 1, wrap, core)));
const rows = (count) => anyOf(...Array(count).fill(anyRow()));
// Lengths are checked before contents, so a list of holes is enough.
const holes = (length) => Object.assign([], { length });
const TOO_LONG = 'pattern cells: 10000001';

test.each([
  ['levels of nested strategies: 33', () => nested(33, hardWay, anyRow())],
  ['levels of nested strategies: 33', () => allOf(nested(32, hardWay, anyRow()), anyRow())],
  [
    'levels of nested strategies: 33',
    () => loadStrategy(nested(40, (of) => ({ type: 'hardWay', of }), null)),
  ],
  ['strategies in one combination: 1001', () => rows(1001)],
  ['strategies in one combination: 1002', () => allOf(rows(500), rows(500))],
  ['strategies in one combination: 1001', () => loadStrategy({ type: 'anyOf', of: holes(1001) })],
  ['characters in a shape: 100001', () => shape('long', 'X'.repeat(100_001))],
  ['patterns: 1000001', () => checkPatternCount(1_000_001, 1_000_001)],
  [
    TOO_LONG,
    () => loadStrategy({ type: 'defineStrategy', name: 'n', patterns: [[[0, 0]], holes(1e7)] }),
  ],
  [TOO_LONG, () => collectPatterns([{ cells: [0] }, { cells: holes(1e7) }])],
  [
    TOO_LONG,
    () => [...severalOf(3, { find: () => [{ cells: [0] }, { cells: holes(1e7) }] }).find()],
  ],
  [
    TOO_LONG,
    () => [
      ...listedMatchers('n', () => [[0], holes(1e7)])({
        rows: 1,
        cols: 1,
        free: [],
        blocked: [],
      }).patterns(),
    ],
  ],
  [
    'cells in play for an exact answer: 1600',
    () => marksToWin(new Board({ rows: 40, cols: 40 }), atLeast(1600, inARow(2)), 1),
  ],
])('too many %s', (what, run) => {
  expect(run).toRefuse('too-large', `Too many ${what},`);
});

test('strategies at the limits work', () => {
  expect(findWins([[1]], loadStrategy(nested(32, hardWay, anyRow()).toJSON()))).toHaveLength(1);
  expect(findWins([[1]], rows(1000))).toHaveLength(1);
});

test('an endless source is stopped, even if its patterns are all blocked', () => {
  const pattern = [[0, 0]];
  const endless = defineStrategy({
    name: 'endless',
    *patterns() {
      for (;;) yield pattern;
    },
  });
  expect(() => [...patternsOf([[-3]], endless)]).toRefuse(
    'too-large',
    'Too many patterns: 1000001',
  );
});
