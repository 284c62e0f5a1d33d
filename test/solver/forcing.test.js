// Runs of threats on boards that are far too large for the exact search.
import { Game, gomoku } from 'gridrules';
import { bestMove, hint } from 'gridrules/solver';
import { expect, test } from 'vitest';
import { cells } from '../support/helpers.js';

const BUDGET = { maxNodes: 5000, seed: 1 };

/** A game with these stones, moved `shift` down and right. Spare ones on the top edge even the counts. */
function gameWith(xs, os, { turn = 1, size = 15, shift = 0, exact = false } = {}) {
  const stones = [xs, os].map((text) =>
    cells(text).map(({ row, col }) => ({ row: row + shift, col: col + shift })),
  );
  const lead = () => stones[0].length - stones[1].length - (turn - 1);
  for (let col = 0; lead() !== 0; col += 3) stones[lead() > 0 ? 1 : 0].unshift({ row: 0, col });
  const game = new Game(gomoku({ size, exact }));
  while (stones[game.turn - 1].length > 0) game.play(stones[game.turn - 1].shift());
  return game;
}

// X plays 7,7, a four that O must block at 7,8. That leaves an open three in column 7.
const FOUR_THREE = { xs: '7,4 7,5 7,6 8,7 9,7', os: '7,3' };
const KEY = { row: 7, col: 7 };

test.each([
  [15, 0],
  [100, 50],
])('hint proves a run of fours on a board of side %i', (size, shift) => {
  const game = gameWith(FOUR_THREE.xs, FOUR_THREE.os, { size, shift });
  expect(hint(game, BUDGET)).toEqual({
    move: { row: 7 + shift, col: 7 + shift },
    reason: 'forced-win',
  });
});

test('hint proves a double three', () => {
  expect(hint(gameWith('7,5 7,6 8,7 9,7', ''), BUDGET).reason).toBe('forced-win');
});

test('hint does not play a four whose block is an open four', () => {
  const game = gameWith(FOUR_THREE.xs, '7,3 4,8 5,8 6,8');
  expect(hint(game, BUDGET).move).not.toEqual(KEY);
});

test('a double three is no win against a defender who has a run of fours', () => {
  expect(hint(gameWith('7,5 7,6 8,7 9,7', '12,10 12,11 12,12'), BUDGET).reason).toBe('best');
});

test('under exact, a four that could only become an overline is no threat', () => {
  const reasonUnder = (exact) => hint(gameWith('7,4 7,5 7,6 7,9', '7,2', { exact }), BUDGET).reason;
  expect([reasonUnder(false), reasonUnder(true)]).toEqual(['fork', 'best']);
});

test('bestMove stops a run of fours', () => {
  const game = gameWith(FOUR_THREE.xs, '7,3 12,12 12,11', { turn: 2 });
  expect(cells('7,7 7,8 6,7 10,7')).toContainEqual(bestMove(game, BUDGET));
});
