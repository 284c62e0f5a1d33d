// The bitboard and the threat scan work out for themselves who can win where. These properties
// compare them with the oracle, move by move.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Budget } from '../../src/solver/budget.js';
import { bitboardFor } from '../../src/solver/exact/bitboard.js';
import { searchPositionOf } from '../../src/solver/position.js';
import { Region, SEARCHING_SIDE } from '../../src/solver/region.js';
import { ThreatBoard } from '../../src/solver/threat-board.js';
import { choices, gameOf, gravityRulesOn, playableRules } from '../support/arbitraries.js';
import { allCells, checker, patterns, referee, withMark } from '../support/oracle.js';

const { numRuns } = fc.readConfigureGlobal();

const regionOf = (game) =>
  new Region(searchPositionOf(game), 0, SEARCHING_SIDE, Budget.unlimited());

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

test('the threat scan finds the same winning cells and gaps as the oracle, for any rules', () => {
  fc.assert(
    fc.property(playableRules(5, 25, fc.constant(2)), choices, (rules, picks) => {
      const { last, game } = randomGame(rules, picks);
      const { grid, turn, moves } = last;
      const scan = regionOf(game).scan();
      scan.update(turn);

      const check = checker(rules.win, grid);
      const indexesOf = (cells) => cells.map(([r, c]) => r * rules.cols + c).sort();
      const gapsOf = (pattern) => pattern.filter(([r, c]) => grid[r][c] === 0).length;
      for (const [side, player] of [
        [scan.mine, turn],
        [scan.theirs, 3 - turn],
      ]) {
        const winning = moves.filter(
          (cell) => check(withMark(grid, cell, player), player).length > 0,
        );
        const gaps = patterns(rules.win, grid)
          .filter((pattern) => pattern.every(([r, c]) => grid[r][c] !== 3 - player))
          .map(gapsOf)
          .filter((count) => count > 0);
        expect(side.completingCells.toSorted()).toEqual(indexesOf(winning));
        expect(side.fewestGaps).toBe(Math.min(...gaps));
      }
      expect(scan.rankedMoves().sort()).toEqual(indexesOf(moves));
      expect(scan.cells).toHaveLength(allCells(grid).filter(([r, c]) => grid[r][c] === 0).length);
    }),
  );
});

test('the threat board agrees with the oracle and the scan as moves are made and taken back', () => {
  fc.assert(
    fc.property(playableRules(5, 25, fc.constant(2)), choices, (rules, picks) => {
      const { steps, last, game } = randomGame(rules, picks);
      const indexOf = ([r, c]) => r * rules.cols + c;
      const answersOf = (board) =>
        [1, 2].map((player) => ({
          winning: board.winningCells(player).sort(),
          weight: board.patternsOf(player).totalWeight,
          cellWeights: [...board.patternsOf(player).cellWeights],
          fours: board.possibleFours(player).sort(),
        }));

      const board = new ThreatBoard(regionOf(gameOf(rules)), Budget.unlimited());
      const atStart = answersOf(board);
      for (const { cell } of steps) board.play(indexOf(cell));
      expect(answersOf(board)).toEqual(
        answersOf(new ThreatBoard(regionOf(game), Budget.unlimited())),
      );

      const check = checker(rules.win, last.grid);
      for (const player of [1, 2]) {
        const scan = regionOf(game).scan();
        scan.update(player);
        const wins = (cell) => check(withMark(last.grid, cell, player), player).length > 0;
        expect(answersOf(board)[player - 1]).toMatchObject({
          winning: last.moves.filter(wins).map(indexOf).sort(),
          weight: scan.mine.totalWeight,
        });
      }
      board.rewind();
      expect(answersOf(board)).toEqual(atStart);
    }),
    { numRuns: Math.ceil(numRuns / 2) },
  );
});
