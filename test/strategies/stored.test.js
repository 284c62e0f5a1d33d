import {
  anyOf,
  anyRow,
  Board,
  corners,
  defineStrategy,
  Game,
  hardWay,
  loadStrategy,
  patternsOf,
  ticTacToe,
} from 'gridrules';
import { expect, test } from 'vitest';
import { dependsOnFreeCells } from '../../src/bingo/game/prize.js';
import { cells } from '../support/helpers.js';

const own = (description) =>
  defineStrategy({
    name: 'own',
    description,
    patterns: ({ cols }) => [cells(`0,0 1,${cols - 1}`)],
  });

test("in a saved game, a user's strategy is its patterns on that board", () => {
  expect(new Game({ rows: 2, cols: 3, win: own() }).toJSON().rules.win).toEqual({
    type: 'defineStrategy',
    name: 'own',
    description: 'Mark the own pattern.',
    patterns: [
      [
        [0, 0],
        [1, 2],
      ],
    ],
  });
});

test('a strategy that is made already loads as itself', () => {
  const win = anyRow();
  expect(loadStrategy({ type: 'hardWay', of: win }).toJSON()).toEqual(hardWay(win).toJSON());
});

test("a preset's strategy has its words and its patterns", () => {
  const { win } = ticTacToe();
  const patterns = [...patternsOf(new Board({ rows: 3, cols: 3 }), win)];
  expect([win.name, win.description, patterns.length]).toEqual([
    '3 in a row',
    'Mark 3 in a row.',
    8,
  ]);
});

test('a description keeps its inner full stops inside a combination', () => {
  expect(hardWay(own('Mark St. Andrew.')).description).toBe(
    'Without using a free space, mark St. Andrew.',
  );
});

test('a strategy says whether its patterns depend on the free cells', () => {
  const loaded = loadStrategy({ type: 'defineStrategy', name: 'n', patterns: [[[0, 0]]] });
  const dependent = [own(), hardWay(corners()), anyOf(corners(), own())];
  const independent = [corners(), loaded, anyOf(corners(), loaded)];
  expect(dependent.map(dependsOnFreeCells)).toEqual([true, true, true]);
  expect(independent.some(dependsOnFreeCells)).toBe(false);
});

test.each([
  [{ type: 'inARow', k: 0 }, 'k must be'],
  [{ type: 'inARow', k: 3, exact: 1 }, 'exact must be'],
])('%j is refused', (json, words) => {
  expect(() => loadStrategy(json)).toRefuse('invalid-data', words);
});

test('rules with no strategy, and patterns that are text, are refused', () => {
  expect(() => new Game({ rows: 3, cols: 3 })).toRefuse('invalid-rules', 'win must be a strategy');
  expect(() => [...patternsOf([[0]], defineStrategy({ name: 'n', patterns: () => 'X' }))]).toRefuse(
    'invalid-rules',
    'a list or a generator',
  );
});
