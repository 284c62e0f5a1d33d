// The bitboard and the pattern tracker work out for themselves who can win where. These properties
// compare them with the oracle, move by move.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Budget } from '../../src/solver/budget.js';
import { bitboardFor } from '../../src/solver/exact/bitboard.js';
import { PatternTracker } from '../../src/solver/pattern-tracker.js';
import { searchPositionOf } from '../../src/solver/position.js';
import { ThreatBoard } from '../../src/solver/threat-board.js';
import { choices, gameOf, gravityRulesOn, playableRules } from '../support/arbitraries.js';
import { checker, patterns, referee, withMark } from '../support/oracle.js';

const { numRuns } = fc.readConfigureGlobal();

const boardOf = (game) => new ThreatBoard(searchPositionOf(game), Budget.unlimited());

/** A random game that stops before it ends: each state, with the move that was made from it. */
function randomGame(rules, picks) {
  const { start, after } = referee(rules);
  const steps = [];
  let state = start;
  for (const pick of picks) {
    const cell = state.moves[pick % state.moves.length];
    const next = after(state, cell);
    if (next.status !== 'playing') continue;
    steps.push({ state, cell });
    state = next;
  }
  return {
    steps,
    last: state,
    game: gameOf(
      rules,
      steps.map(({ cell }) => cell),
    ),
  };
}

// The long, thin boards are the largest that fit in the bitboard's words.
const gravityRules = gravityRulesOn(
  [4, 4, 3],
  [6, 7, 4],
  [5, 6, 5],
  [2, 7, 7],
  [1, 9, 3],
  [2, 29, 2],
  [27, 2, 4],
);

test('the bitboard agrees with the oracle as discs are dropped and lifted', () => {
  fc.assert(
    fc.property(gravityRules, choices, (rules, picks) => {
      const { steps, last, game } = randomGame(rules, picks);
      const lines = patterns(rules.win, last.grid);
      const canWin = (grid, player) =>
        lines.some((line) => {
          const missing = line.filter(([r, c]) => grid[r][c] !== player);
          if (missing.length !== 1) return false;
          const [[r, c]] = missing;
          return grid[r][c] === 0 && grid[r + 1]?.[c] !== 0;
        });
      const expected = ({ grid, turn, moves }) => ({
        cells: moves.map(([r, c]) => r * rules.cols + c).sort(),
        canWin: canWin(grid, turn),
        safe: moves
          .filter((cell) => !canWin(withMark(grid, cell, turn), 3 - turn))
          .reduce((set, [, col]) => set + 2 ** col, 0),
      });
      const columns = [...Array(rules.cols).keys()];
      const actual = (board) => ({
        cells: columns
          .filter((col) => board.hasRoom(col))
          .map((col) => board.landingCell(col))
          .sort(),
        canWin: board.canWinNow(),
        safe: board.safeColumns(),
      });

      const board = bitboardFor(searchPositionOf(gameOf(rules)));
      const history = [];
      for (const { state, cell } of steps) {
        expect(actual(board)).toEqual(expected(state));
        history.push({ col: cell[1], answers: actual(board), key: board.key.words.join() });
        board.drop(cell[1]);
      }
      expect(actual(board)).toEqual(expected(last));
      expect(actual(bitboardFor(searchPositionOf(game)))).toEqual(expected(last));
      expect(new Set(history.map(({ key }) => key)).size).toBe(history.length);
      for (const { col, answers, key } of history.reverse()) {
        board.lift(col);
        expect([actual(board), board.key.words.join()]).toEqual([answers, key]);
      }
    }),
    { numRuns: Math.ceil(numRuns / 5) },
  );
});

test.each([
  ['no gravity', { gravity: false }],
  ['misère', { misere: true }],
  ['a blocked cell', { blocked: [[5, 0]] }],
  ['a free cell', { free: [[5, 0]] }],
  ['a board too wide for a word', { cols: 28 }],
  ['exact lines', { win: { type: 'inARow', k: 4, exact: true } }],
  ['lines that wrap', { win: { type: 'inARow', k: 4, wrap: true } }],
  ['fewer directions', { win: { type: 'inARow', k: 4, directions: ['row', 'column'] } }],
  ['a combination', { win: { type: 'atLeast', n: 2, of: { type: 'inARow', k: 4 } } }],
])('the bitboard is not used with %s', (_, change) => {
  const rules = { rows: 6, cols: 7, gravity: true, win: { type: 'inARow', k: 4 } };
  expect(bitboardFor(searchPositionOf(gameOf(rules)))).toBeDefined();
  expect(bitboardFor(searchPositionOf(gameOf({ ...rules, ...change })))).toBeUndefined();
});

test('the threat board finds the same winning cells and gaps as the oracle, for any rules', () => {
  fc.assert(
    fc.property(playableRules(5, 25, fc.constant(2)), choices, (rules, picks) => {
      const { last, game } = randomGame(rules, picks);
      const { grid, moves } = last;
      const board = boardOf(game);
      const check = checker(rules.win, grid);
      const indexesOf = (cells) => cells.map(([r, c]) => r * rules.cols + c).sort();
      const gapsOf = (pattern) => pattern.filter(([r, c]) => grid[r][c] === 0);
      for (const player of [1, 2]) {
        const winning = moves.filter(
          (cell) => check(withMark(grid, cell, player), player).length > 0,
        );
        expect(board.winningCells(player).toSorted()).toEqual(indexesOf(winning));

        const open = patterns(rules.win, grid)
          .filter((pattern) => pattern.every(([r, c]) => grid[r][c] !== 3 - player))
          .map(gapsOf);
        const withGaps = (count) => open.filter((gaps) => gaps.length === count);
        for (let count = 1; count <= 25; count++) {
          expect(board.patterns.countOpen(player, count)).toBe(withGaps(count).length);
        }
        for (const count of [1, 2, 3]) {
          const listed = board.patterns.gapsOfPatternsWith(count, player);
          expect(listed.sort()).toEqual(indexesOf(withGaps(count).flat()));
        }
      }
      expect(board.ranked([...grid.flat().keys()]).sort()).toEqual(indexesOf(moves));
    }),
  );
});

test('the tracker is the same as a new one after marks are added, and removed in any order', () => {
  fc.assert(
    fc.property(playableRules(5, 25), choices, (rules, picks) => {
      const position = searchPositionOf(gameOf(rules));
      const { marks } = position;
      const cells = [...marks.keys()].filter((cell) => marks[cell] === 0);
      const answersOf = (tracker) =>
        Array.from({ length: rules.players }, (_, i) => ({
          advantage: rules.players === 2 && tracker.advantageOf(i + 1),
          weights: cells.map((cell) => marks[cell] || tracker.weightOf(cell, i + 1)),
          counts: [1, 2, 3, 4, 5].map((gaps) => tracker.countOpen(i + 1, gaps)),
          gaps: [1, 2, 3].map((gaps) => tracker.gapsOfPatternsWith(gaps, i + 1).sort()),
        }));

      const tracker = new PatternTracker(position, Budget.unlimited());
      for (const [turn, pick] of picks.entries()) {
        const cell = cells[pick % cells.length];
        if (marks[cell] === 0) tracker.add(cell, 1 + (turn % rules.players));
        else tracker.remove(cell);
      }
      expect(answersOf(tracker)).toEqual(
        answersOf(new PatternTracker(position, Budget.unlimited())),
      );
    }),
  );
});
