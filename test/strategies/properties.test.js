import fc from 'fast-check';
import { findWins, loadStrategy, marksToWin, patternsOf } from 'gridrules';
import { expect, test } from 'vitest';
import { layoutOf } from '../../src/board/layout.js';
import { DecisionDiagram } from '../../src/strategies/diagram.js';
import { YES } from '../../src/strategies/diagram-storage.js';
import { requirementOf } from '../../src/strategies/requirement.js';
import {
  choices,
  gameOf,
  lineSpecs,
  looseSpecs,
  playableRules,
  positions,
} from '../support/arbitraries.js';
import * as oracle from '../support/oracle.js';

const keys = (patterns) => [...patterns].map(oracle.keyOf).sort();
const winKeys = (grid, spec, player) =>
  keys(findWins(grid, loadStrategy(spec), player).map((win) => win.cells));
const anyLines = (layout) => lineSpecs(layout, fc.boolean());

test.each([
  ['nested strategies', positions(5)],
  ['lines', positions(7, 49, anyLines)],
])('patternsOf and findWins agree with the oracle on %s', (_, cases) => {
  fc.assert(
    fc.property(cases, ({ spec, grid }) => {
      expect(keys(patternsOf(grid, loadStrategy(spec)))).toEqual(keys(oracle.patterns(spec, grid)));
      for (const player of [1, 2])
        expect(winKeys(grid, spec, player)).toEqual(keys(oracle.wins(spec, grid, player)));
    }),
    { numRuns: 3 * fc.readConfigureGlobal().numRuns },
  );
});

test('marksToWin agrees with trying every set of cells', () => {
  fc.assert(
    fc.property(positions(4, 12), ({ spec, grid }) => {
      expect(marksToWin(grid, loadStrategy(spec), 1)).toBe(oracle.marksToWin(spec, grid, 1));
    }),
    { numRuns: 3 * fc.readConfigureGlobal().numRuns },
  );
});

test('the decision diagram has as many winning paths as there are winning sets', () => {
  fc.assert(
    fc.property(positions(4, 9, looseSpecs), ({ spec, grid }) => {
      const size = { rows: grid.length, cols: grid[0].length };
      const marks = Int8Array.from(grid.flat());
      const diagram = new DecisionDiagram(
        requirementOf(loadStrategy(spec).matcherOn(layoutOf(size, marks)), marks, 1),
        size,
      );
      const share = (node) =>
        node <= YES ? node : (share(diagram.ifMarked(node)) + share(diagram.ifUnmarked(node))) / 2;
      const check = oracle.checker(spec, grid);
      const empty = oracle.allCells(grid).filter(([r, c]) => grid[r][c] === 0);
      const expected = (now, i) =>
        i === empty.length
          ? Number(check(now, 1).length > 0)
          : (expected(now, i + 1) + expected(oracle.withMark(now, empty[i], 1), i + 1)) / 2;
      expect(share(diagram.root)).toBe(expected(grid, 0));
    }),
  );
});

test('a strategy survives its stored form', () => {
  fc.assert(
    fc.property(positions(4), ({ spec, grid }) => {
      const strategy = loadStrategy(spec);
      const copy = loadStrategy(JSON.stringify(strategy));
      expect([copy.name, copy.description, copy.toJSON()]).toEqual([
        strategy.name,
        strategy.description,
        strategy.toJSON(),
      ]);
      expect(findWins(grid, copy)).toEqual(findWins(grid, strategy));
    }),
  );
});

test('turning or mirroring the board keeps the result', () => {
  const isSymmetric = (spec) =>
    spec.of
      ? [spec.of].flat().every(isSymmetric)
      : !['anyRow', 'anyColumn', 'defineStrategy'].includes(spec.type) &&
        !spec.directions &&
        (spec.type !== 'shape' || (spec.rotate && spec.mirror));
  fc.assert(
    fc.property(
      positions(5).filter(({ spec }) => isSymmetric(spec)),
      ({ spec, grid }) => {
        const result = (each) => [
          findWins(each, loadStrategy(spec), 1).length,
          marksToWin(each, loadStrategy(spec), 2),
        ];
        expect(result(oracle.turn(grid))).toEqual(result(grid));
        expect(result(oracle.mirror(grid))).toEqual(result(grid));
      },
    ),
  );
});

test('the fast paths, for a last move and for an open pattern, agree with the patterns', () => {
  fc.assert(
    fc.property(playableRules(5), choices, (rules, picks) => {
      const game = gameOf(rules);
      const { start, after } = oracle.referee(rules);
      for (let state = start, n = 0; state.status === 'playing'; n++) {
        const cell = state.moves[(picks[n] ?? n) % state.moves.length];
        game.play(...cell);
        state = after(state, cell);
        expect(game.status).toBe(state.status);
      }
    }),
    { numRuns: 6 * fc.readConfigureGlobal().numRuns },
  );
});
