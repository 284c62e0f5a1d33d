import fc from 'fast-check';
import {
  allOf,
  anyOf,
  connectFour,
  corners,
  inARow,
  Game,
  gomoku,
  mnk,
  parseBoard,
  ticTacToe,
} from 'gridrules';
import { bestMove, hint, threats } from 'gridrules/solver';
import { describe, expect, test } from 'vitest';
import { choices, playableRules } from '../support/arbitraries.js';
import { cells, dropped, played } from '../support/helpers.js';
import { allCells, checker, referee, withMark } from '../support/oracle.js';
import { advance } from './advance.js';
import { minimax } from './minimax.js';

const playersOf = (rules) => Array.from({ length: rules.players }, (_, i) => i + 1);

/** Tries the player's mark in every empty cell. */
function plainThreats(rules, grid, player) {
  const check = checker(rules.win, grid);
  return allCells(grid)
    .filter(([r, c]) => grid[r][c] === 0 && check(withMark(grid, [r, c], player), player).length)
    .map(([row, col]) => ({
      cell: { row, col },
      playable: !(rules.gravity && grid[row + 1]?.[col] === 0),
    }));
}

describe('threats', () => {
  test('agrees with the oracle, for any rules and every player', () => {
    fc.assert(
      fc.property(playableRules(5), choices, fc.integer({ min: 1, max: 20 }), (rules, picks, n) => {
        const { game, state } = advance(rules, picks, n);
        for (const player of playersOf(rules)) {
          expect(threats(game, player)).toEqual(plainThreats(rules, state.grid, player));
        }
      }),
    );
  });

  test('lists a cell that would float', () => {
    expect(threats(dropped(connectFour(), '001122'), 2)).toEqual([
      { cell: { row: 4, col: 3 }, playable: false },
    ]);
  });

  test('leaves out an overline under exact, on a board that is nearly empty', () => {
    const moves = '9,1 0,0 9,2 0,2 9,3 0,4 9,4 0,6 9,6';
    const cellsUnder = (exact) =>
      threats(played(gomoku({ size: 100, exact }), moves), 1).map(({ cell }) => cell);
    expect([cellsUnder(false), cellsUnder(true)]).toEqual([cells('9,0 9,5'), cells('9,0')]);
  });

  test.each([
    [anyOf(corners(), inARow(3, { exact: true })), '5,1 9,9 5,2 9,7 5,4', '5,0'],
    [allOf(corners(), inARow(2)), '0,0 9,9 0,200 9,7 200,0 9,5 200,199', '200,200'],
  ])('finds the cells of combination %# on a huge board', (win, moves, expected) => {
    const game = played({ rows: 201, cols: 201, win }, moves);
    expect(threats(game, 1).map(({ cell }) => cell)).toEqual(cells(expected));
  });

  test('answers for a game that is over', () => {
    expect(threats(played(ticTacToe(), '0,0 1,0 0,1 1,1 0,2'), 2)).toEqual([
      { cell: { row: 1, col: 2 }, playable: true },
    ]);
  });

  test('refuses bad arguments, and a list that is too long', () => {
    expect(() => threats(ticTacToe(), 1)).toRefuse('invalid-rules', 'game must be a Game');
    for (const player of [0, 3, '1', undefined]) {
      expect(() => threats(new Game(ticTacToe()), player)).toRefuse('invalid-rules', 'player');
    }
    expect(() => threats(new Game(mnk({ rows: 501, cols: 500, k: 1 })), 1)).toRefuse('too-large');
  });
});

describe('hint', () => {
  /** The reason that needs no search, if there is one. */
  function plainReason(rules, state, move) {
    if (rules.misere) return undefined;
    const winsFor = (grid, player) =>
      plainThreats(rules, grid, player).filter(({ playable }) => playable);
    const winsHere = (player) =>
      winsFor(state.grid, player).some(({ cell }) => cell.row === move[0] && cell.col === move[1]);
    if (winsHere(state.turn)) return 'win';
    if (playersOf(rules).some(winsHere)) return 'block';
    const { grid, turn } = referee(rules).after(state, move);
    const isFork = winsFor(grid, state.turn).length > 1;
    return isFork && (turn === state.turn || winsFor(grid, turn).length === 0) ? 'fork' : undefined;
  }

  test("gives bestMove's move and the oracle's reason, for any rules and options", () => {
    const anyOptions = fc.record({
      level: fc.constantFrom(1, 2, 3, 4, undefined, undefined),
      maxNodes: fc.constantFrom(0, 30, 1e6),
      seed: fc.nat(),
    });
    fc.assert(
      fc.property(playableRules(4), choices, anyOptions, (rules, picks, options) => {
        const { game, state } = advance(rules, picks, 6);
        const { move, reason } = hint(game, options);
        expect(move).toEqual(bestMove(game, options));

        const cell = [move.row, move.col];
        const wins = rules.players === 2 && minimax(rules)(state, cell) > 0;
        const isSolved = (options.level ?? 4) === 4 && options.maxNodes === 1e6;
        const ifWon = isSolved ? ['forced-win'] : ['forced-win', 'best'];
        const plain = plainReason(rules, state, cell);
        expect(plain ? [plain] : wins ? ifWon : ['best']).toContain(reason);
      }),
    );
  });

  test.each([
    ['XX./OO./...', 'win'],
    ['XX./O../...', 'block'],
    ['XO./X../O..', 'fork'],
    ['XO./.../...', 'forced-win'],
    ['.../.../...', 'best'],
  ])('%s is a %s', (board, reason) => {
    expect(hint(new Game(ticTacToe(), { board: parseBoard(board) })).reason).toBe(reason);
  });
});
