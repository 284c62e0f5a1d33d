import fc from 'fast-check';
import * as core from 'gridrules';
import { bingo75, bingo90, BingoGame, dealCards, hallPattern, odds } from 'gridrules/bingo';
import { bestMove, solve, threats } from 'gridrules/solver';
import { describe, expect, test } from 'vitest';
import { gameOf, layouts } from '../support/arbitraries.js';
import { cells, played } from '../support/helpers.js';
import * as oracle from '../support/oracle.js';

const { allOf, anyLine, anyRow, atLeast, Board, coverAll, findWins, Game, hardWay } = core;
const { inARow, loadStrategy, marksToWin, parseBoard, partOf } = core;

const threatened = (game, player) => threats(game, player).map(({ cell }) => cell);

test("a win is the player's cells in one pattern, whoever holds the others", () => {
  const board = parseBoard('XOX./X*../OXXX');
  expect(findWins(board, partOf(2, anyRow()))).toEqual([
    { player: 1, name: '2 cells of any row', cells: cells('0,0 0,2') },
    { player: 1, name: '2 cells of any row', cells: cells('2,1 2,2 2,3') },
  ]);
  expect([1, 2, 3, 4].map((n) => marksToWin(board, partOf(n, anyRow()), 2))).toEqual([
    0,
    1,
    Infinity,
    Infinity,
  ]);
});

test('hardWay changes nothing from outside, and leaves out patterns from inside', () => {
  const board = parseBoard('.../X*X/...');
  const wins = [hardWay(partOf(2, anyRow())), partOf(2, hardWay(anyRow()))];
  expect(wins.map((win) => marksToWin(board, win, 1))).toEqual([0, 2]);
});

test('it is stored under its own name, and early five under its own', () => {
  const stored = { type: 'partOf', n: 2, of: { type: 'anyRow' } };
  expect([partOf(2, anyRow()).toJSON(), loadStrategy(stored)]).toEqual([
    stored,
    partOf(2, anyRow()),
  ]);
  expect(loadStrategy(hallPattern('early-five').toJSON()).name).toBe('early five');
});

test.each([
  [() => partOf(0, anyRow()), 'n must be a whole number from 1 up, not 0.'],
  [() => partOf(2, 'row'), 'must be a strategy'],
  [() => partOf(2, atLeast(2, anyRow())), 'partOf cannot count "2 of any row"'],
  [() => atLeast(2, partOf(2, anyRow())), 'atLeast cannot count "2 cells of any row"'],
  [() => partOf(2, inARow(3, { exact: true })), 'only anyOf takes an exact line'],
  [() => new Game({ rows: 3, cols: 3, win: partOf(4, anyRow()) }), 'does not fit'],
])('%s is refused', (make, words) => {
  expect(make).toRefuse('invalid-rules', words);
});

test('too many patterns inside it are refused', () => {
  const rules = { rows: 400, cols: 400, win: partOf(3, inARow(5)) };
  expect(() => new Game(rules)).toRefuse('too-large', 'patterns inside partOf');
});

test("tombola's prizes come at two, three, four and five numbers of a row", () => {
  const [ticket] = dealCards(bingo90(), 1, { seed: 1 });
  const prizes = [2, 3, 4, 5].map((n) => partOf(n, anyRow()));
  const game = new BingoGame({ cards: [ticket], prizes, claims: true });
  const [top, middle] = ticket.numbers.map((row) => row.filter(Boolean));
  game.call(top[0]);
  game.call(middle[0]);
  expect([game.claim(0, 0), ...prizes.map((_, i) => game.check(0, i).toGo)]).toEqual([
    'false',
    ...[1, 2, 3, 4],
  ]);
  const won = middle.slice(1).map((ball) => game.call(ball).bingos.map(({ prize }) => prize));
  expect([won, game.claim(0, 0)]).toEqual([[[0], [1], [2], [3]], 'won']);
  // The second ball is an ambo if both are in one row.
  expect(odds(bingo90(), prizes[0]).byCall[2]).toBeCloseTo((15 / 90) * (4 / 89), 12);
});

describe('a large n', () => {
  const half = partOf(200, coverAll());

  test('is counted on a board, alone and in a combination', () => {
    const board = new Board({ rows: 20, cols: 20 });
    board.set(0, 0, 1);
    const wins = [half, allOf(half, anyLine())];
    expect(wins.map((win) => marksToWin(board, win, 1))).toEqual([199, 199]);
  });

  test('has exact odds', () => {
    // The kth of n numbers comes, on average, on call (balls + 1) × k ÷ (n + 1).
    const seven = bingo75({ heading: 'BINGOLO' });
    expect(odds(seven, partOf(24, coverAll())).mean).toBeCloseTo((106 * 24) / 49, 9);
  });

  test('ends a game on the nth mark, which the solver sees coming', () => {
    const game = new Game({ rows: 20, cols: 20, win: half });
    expect(game.canPlay(bestMove(game, { maxNodes: 200, seed: 1 }))).toBe(true);
    while (game.moves.length < 398) game.play(game.legalMoves()[0]);
    expect(threatened(game, 1)).toEqual(cells('19,18 19,19'));
    game.play(bestMove(game, { seed: 1 }));
    expect([game.winner, game.wins.length, game.wins[0].cells.length]).toEqual([1, 1, 200]);
  });
});

describe('the solver', () => {
  test('sees the cells that win and those that must be blocked', () => {
    const game = played({ rows: 3, cols: 4, win: partOf(3, anyRow()) }, '0,0 1,0 0,3 1,1');
    expect(threatened(game, 1)).toEqual(cells('0,1 0,2'));
    expect(threatened(game, 2)).toEqual(cells('1,2 1,3'));
  });

  /** The winner with best play, or `null`, by plain minimax. */
  function winnerOf(state, after, known = new Map()) {
    if (state.status !== 'playing') return state.winner;
    const key = state.grid.join();
    if (!known.has(key)) {
      const ends = state.moves.map((cell) => winnerOf(after(state, cell), after, known));
      const best = [state.turn, null, 3 - state.turn].find((end) => ends.includes(end));
      known.set(key, best);
    }
    return known.get(key);
  }

  test('agrees with minimax, and its best move keeps the result', () => {
    const of = fc.constantFrom('anyRow', 'anyLine', 'corners', 'coverAll', 'postageStamp');
    const games = fc
      .tuple(layouts(4, 8), fc.integer({ min: 1, max: 4 }), of, fc.boolean(), fc.boolean())
      .map(([layout, n, type, gravity, misere]) => {
        return { ...layout, gravity, misere, win: { type: 'partOf', n, of: { type } } };
      })
      .filter((rules) => oracle.referee(rules).isPlayable);
    const property = fc.property(games, (rules) => {
      const { start, after } = oracle.referee(rules);
      const game = gameOf(rules);
      fc.pre(start.status === 'playing');
      const winner = winnerOf(start, after);
      expect(solve(game).outcome).toBe({ 1: 'win', 2: 'loss', null: 'draw' }[winner]);
      const { row, col } = bestMove(game, { seed: 1 });
      expect(winnerOf(after(start, [row, col]), after)).toBe(winner);
    });
    fc.assert(property, { numRuns: 60 });
  });
});
