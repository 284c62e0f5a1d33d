import { expect, test } from 'vitest';
import { testCases } from '../../src/grader/index.js';
import { defineStrategy } from '../../src/index.js';

/** A game on 2×2 that is won by one whole row, with a strategy of the instructor's own. */
function wonByRow(row) {
  const patterns = () => [[0, 1].map((col) => ({ row, col }))];
  return { rows: 2, cols: 2, win: defineStrategy({ name: 'own', patterns }) };
}
const casesOf = (...games) => testCases({ format: 'gridrules/assignment', version: 1, games });

test("games with strategies of one's own are compared by their patterns", () => {
  const games = new Set(casesOf(wonByRow(0), wonByRow(0)).map(({ id }) => id.split('-')[0]));
  expect(games).toEqual(new Set(['1', '2']));
  expect(() => casesOf(wonByRow(0), wonByRow(1))).toRefuse('invalid-data', 'different answers');
});
