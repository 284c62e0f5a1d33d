// Best moves, against a plain search that shares no code with the solver.
import { gradeFunction, testCases } from 'gridrules/grade';
import { expect, test } from 'vitest';
import { assignment, line } from './assignments.js';
import { scoresWithin } from './solutions.js';

const choosing = (game, depth) =>
  assignment([game], { returns: 'bestMove', args: ['board', 'player'], moveAs: 'move', depth });
const rulesOf = ({ win, gravity, misere }) => ({ k: win.k, gravity, misere });
const CONNECT_FOUR = line(6, 7, 4, { gravity: true });

function bestWithin(board, player, depth, game) {
  const scores = scoresWithin(board, player, depth, rulesOf(game));
  const best = Math.max(...scores.map(({ score }) => score));
  return scores.filter(({ score }) => score === best).map(({ move }) => move);
}

test.each([
  ['connect four', CONNECT_FOUR, 1],
  ['connect four', CONNECT_FOUR, 2],
  ['connect four', CONNECT_FOUR, 3],
  ['connect four', CONNECT_FOUR, 4],
  ['connect four', CONNECT_FOUR, 5],
  ['connect four', CONNECT_FOUR, undefined],
  ['gomoku', line(9, 9, 5), 2],
  ['5×5', line(5, 5, 4), 3],
  ['misère', line(4, 4, 3, { misere: true }), 3],
  ['misère', line(3, 3, 3, { misere: true }), undefined],
])('%s, %j, to depth %s: the accepted moves are the best ones', (_, game, depth) => {
  const cases = testCases(choosing(game, depth)).filter(
    ({ category }) => !category.endsWith('empty board'),
  );
  for (const { args, accepted } of cases) {
    expect(accepted).toEqual(bestWithin(...args, depth ?? Infinity, game));
    expect(accepted.length).toBeLessThan(scoresWithin(...args, 1, rulesOf(game)).length);
  }
  expect(cases.length).toBeGreaterThanOrEqual(20);
});

test('an agent that looks as far as "depth" or further gets 1, and a shallower one gets less', () => {
  const scoreAt = (depth) =>
    gradeFunction(choosing(CONNECT_FOUR, 3), (board, player) =>
      bestWithin(board, player, depth, CONNECT_FOUR).at(-1),
    ).score;
  expect([3, 4, 5].map(scoreAt)).toEqual([1, 1, 1]);
  expect(scoreAt(2)).toBeLessThan(0.8);
  expect(scoreAt(1)).toBeLessThan(scoreAt(2));
});
