import { cube, Game, loadGame, loadStrategy, patternsOf } from 'gridrules';
import { expect, test } from 'vitest';
import { dropped } from '../support/helpers.js';
import { keyOf } from '../support/oracle.js';

/** Walks from every point in all 26 directions, and keeps the walks that stay in the cube. */
function linesByWalking(size) {
  const triples = (values) =>
    values.flatMap((a) => values.flatMap((b) => values.map((c) => [a, b, c])));
  const side = Array.from({ length: size }, (_, i) => i);
  const steps = triples([-1, 0, 1]).filter((step) => step.some(Boolean));
  const walks = triples(side).flatMap((start) =>
    steps.map((step) => side.map((i) => start.map((at, axis) => at + i * step[axis]))),
  );
  const inside = walks.filter((walk) => walk.flat().every((at) => side.includes(at)));
  return new Set(inside.map((walk) => keyOf(walk.map(([z, y, x]) => [z, y * size + x]))));
}

test.each([
  [1, 1],
  [2, 28],
  [3, 49],
  [4, 76],
  [5, 109],
])('a cube of size %i has %i lines', (size, count) => {
  const { board, rules } = new Game(cube({ size }));
  const lines = Array.from(patternsOf(board, rules.win), keyOf);
  expect(lines).toHaveLength(count);
  expect(new Set(lines)).toEqual(linesByWalking(size));
});

test('with gravity it is Score Four: 16 pegs, which fill from the bottom layer', () => {
  const rules = cube({ gravity: true });
  expect(new Game(rules).legalMoves().map(({ row }) => row)).toEqual(Array(16).fill(3));
  const game = dropped(rules, [5, 0, 5, 0, 5, 0, 5]);
  expect(game.winner).toBe(1);
  expect(game.wins[0].cells).toEqual([0, 1, 2, 3].map((row) => ({ row, col: 5 })));
  // These four are next to each other on the board, but in two rows of the layer.
  expect(dropped(rules, [2, 2, 3, 3, 4, 4, 5]).status).toBe('playing');
});

test('it saves and loads', () => {
  const game = dropped(cube({ size: 3, gravity: true }), [0, 1, 4, 2, 8]);
  expect(game.toJSON().rules).toEqual({
    rows: 3,
    cols: 9,
    gravity: true,
    win: { type: 'cube', size: 3 },
  });
  const copy = loadGame(JSON.stringify(game));
  expect(copy.winner).toBe(1);
  expect(copy.snapshot()).toEqual(game.snapshot());
  expect(loadStrategy(JSON.stringify(cube().win)).name).toBe('4 in a row in a cube');
});

test('bad options are refused', () => {
  expect(() => cube({ size: 0 })).toRefuse('invalid-rules', 'size');
  expect(() => cube({ size: 200 })).toRefuse('too-large', 'cube of size 200');
  expect(() => cube({ gravity: 'yes' })).toRefuse('invalid-rules', 'gravity');
  expect(() => cube({ k: 3 })).toRefuse('invalid-rules', '"k"');
  expect(() => new Game({ ...cube(), rows: 5 })).toRefuse('invalid-rules', '4×16', '5×16');
  expect(() => loadStrategy({ type: 'cube' })).toRefuse('invalid-data', 'size');
});
