// Comparisons with an exhaustive search, huge boards and whole games.
import fc from 'fast-check';
import { connectFour, Game, gomoku, mnk, postageStamp } from 'gridrules';
import { analyze, bestMove, solve } from 'gridrules/solver';
import { describe, expect, test } from 'vitest';
import { choices, gameOf, gravityRulesOn, playableRules } from '../support/arbitraries.js';
import { dice } from '../support/helpers.js';
import { plainMove } from '../support/plain-player.js';
import { scaledRuns } from '../support/runs.js';
import { advance } from './advance.js';
import { minimax } from './minimax.js';

const valueOf = ({ outcome, plies }) => ({ win: 100 - plies, loss: plies - 100, draw: 0 })[outcome];

const stacked = gravityRulesOn(
  [4, 4, 3],
  [4, 5, 4],
  [6, 7, 4],
  [6, 10, 5],
  [2, 6, 2],
  [9, 3, 4],
  [3, 12, 3],
  [1, 9, 3],
  [7, 7, 7],
);

test.each([
  ['any rules', playableRules(4, 16, fc.constant(2)), 7, 2],
  ['the bitboard path', stacked, 9, 0.4],
])('solve, analyze and bestMove agree with minimax on %s', (_, allRules, empties, runs) => {
  fc.assert(
    fc.property(allRules, choices, (rules, picks) => {
      const { game, state } = advance(rules, picks, empties);
      const before = game.snapshot();
      const ofMove = minimax(rules);
      const values = state.moves.map((cell) => ofMove(state, cell));
      const budget = { maxNodes: 1e6 };
      const solution = solve(game, budget);
      const chosen = bestMove(game, { ...budget, seed: 1 });
      expect(
        analyze(game, budget).map((each) => [each.move.row, each.move.col, valueOf(each)]),
      ).toEqual(state.moves.map((cell, i) => [...cell, values[i]]));
      expect([
        valueOf(solution),
        ...[solution.move, chosen].map(({ row, col }) => ofMove(state, [row, col])),
      ]).toEqual(Array(3).fill(Math.max(...values)));
      expect(game.snapshot()).toBe(before);
    }),
    { numRuns: scaledRuns(runs) },
  );
});

test('the two paths agree deep into the game, on a board of more than 64 bits', () => {
  const rules = { rows: 6, cols: 10, gravity: true, win: { type: 'inARow', k: 4 } };
  fc.assert(
    fc.property(choices, (picks) => {
      const { game } = advance(rules, picks, 20);
      const general = gameOf({ ...rules, win: { type: 'anyOf', of: [rules.win] } }, game.moves);
      expect(analyze(game, { maxNodes: Infinity }).map(valueOf)).toEqual(
        analyze(general, { maxNodes: Infinity }).map(valueOf),
      );
    }),
    { numRuns: scaledRuns(0.05) },
  );
});

describe('bestMove', () => {
  test.each([
    gomoku({ size: 100 }),
    gomoku({ size: 2000 }),
    connectFour({ rows: 300, cols: 300 }),
    { ...gomoku({ size: 300 }), win: postageStamp(), players: 3 },
    mnk({ rows: 500, cols: 500, k: 400 }),
  ])('repeats exactly on huge board %#', (rules) => {
    const run = () => {
      const game = new Game(rules);
      for (let n = 0; n < 4; n++) game.play(bestMove(game, { maxNodes: 200, seed: 'a' }));
      return game.moves;
    };
    expect(run()).toEqual(run());
  });

  test('beats a player that only wins and blocks, at gomoku', () => {
    for (let seed = 0; seed < 10; seed++) {
      const game = new Game(gomoku());
      const roll = dice(seed);
      while (game.status === 'playing')
        game.play(
          game.turn === 1 + (seed % 2)
            ? bestMove(game, { maxNodes: 500, seed })
            : plainMove(game, roll),
        );
      expect(game.winner).toBe(1 + (seed % 2));
    }
  });
});
