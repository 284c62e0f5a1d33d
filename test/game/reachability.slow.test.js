import fc from 'fast-check';
import { judge } from 'gridrules';
import { expect, test } from 'vitest';
import { gameOf, playableRules } from '../support/arbitraries.js';
import { dice } from '../support/helpers.js';
import { allCells, emptyGrid, reachable } from '../support/oracle.js';

test('judge accepts exactly the boards that legal play reaches', () => {
  fc.assert(
    fc.property(playableRules(8, 9, fc.constantFrom(1, 2, 2, 2, 3)), fc.nat(), (rules, seed) => {
      fc.pre(rules.players < 3 || rules.rows * rules.cols < 9);
      const states = reachable(rules);
      const { rules: live } = gameOf(rules);
      const roll = dice(seed);
      // Marks dealt in turn to random cells have the right counts, so the search has to decide.
      for (let n = 0; n < 150; n++) {
        const grid = emptyGrid(rules);
        const open = allCells(grid).filter(([r, c]) => grid[r][c] === 0);
        const count = Math.max(roll(open.length + 1), roll(open.length + 1));
        const hand = Array.from(
          { length: count },
          (_, i) => ((rules.first - 1 + i) % rules.players) + 1,
        );
        while (hand.length > 0) {
          const free = open.filter(
            ([r, c]) => grid[r][c] === 0 && !(rules.gravity && grid[r + 1]?.[c] === 0),
          );
          const [r, c] = free[roll(free.length)];
          grid[r][c] = hand.splice(roll(hand.length), 1)[0];
        }
        const state = states.get(JSON.stringify(grid));
        const verdict = judge(grid, live);
        expect(verdict.status, JSON.stringify(grid)).toBe(state?.status ?? 'impossible');
        expect(verdict.reason === null).toBe(state !== undefined);
      }
    }),
  );
});
