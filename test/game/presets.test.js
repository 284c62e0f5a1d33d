import { connectFour, Game, gomoku, judge, loadGame, mnk, ticTacToe } from 'gridrules';
import { describe, expect, test } from 'vitest';
import { dice } from '../support/helpers.js';
import { referee } from '../support/oracle.js';

const line = (k, more) => ({ type: 'inARow', k, ...more });

describe.each([
  ['ticTacToe()', ticTacToe(), { rows: 3, cols: 3, win: line(3) }],
  ['ticTacToe 4', ticTacToe({ size: 4 }), { rows: 4, cols: 4, win: line(4) }],
  ['ticTacToe 6, k 4', ticTacToe({ size: 6, k: 4 }), { rows: 6, cols: 6, win: line(4) }],
  ['mnk', mnk({ rows: 3, cols: 6, k: 4 }), { rows: 3, cols: 6, win: line(4) }],
  ['gomoku()', gomoku(), { rows: 15, cols: 15, win: line(5) }],
  [
    'gomoku exact',
    gomoku({ size: 9, exact: true }),
    { rows: 9, cols: 9, win: line(5, { exact: true }) },
  ],
  ['connectFour()', connectFour(), { rows: 6, cols: 7, win: line(4), gravity: true }],
  [
    'connect three',
    connectFour({ rows: 4, cols: 5, k: 3 }),
    { rows: 4, cols: 5, win: line(3), gravity: true },
  ],
])('%s', (_, rules, stored) => {
  test('is stored as its plain rules', () => {
    expect(new Game(rules).toJSON()).toStrictEqual({
      format: 'gridrules/game',
      version: 1,
      rules: stored,
      moves: [],
    });
  });

  test.each([1, 2, 3])('plays random game %i as the oracle does, to a proper end', (seed) => {
    const game = new Game(rules);
    const roll = dice(seed);
    const { start, after } = referee(stored);
    for (let state = start; state.status === 'playing';) {
      const cell = state.moves[roll(state.moves.length)];
      game.play(...cell);
      state = after(state, cell);
      expect([game.status, game.winner, game.turn]).toEqual([
        state.status,
        state.winner,
        state.turn,
      ]);
    }
    expect(judge(game.board, rules)).toMatchObject({ status: game.status, wins: game.wins });
    expect(loadGame(game.toJSON()).snapshot()).toEqual(game.snapshot());
    expect(() => game.play(0, 0)).toRefuse('game-over', game.status);
    expect(() => game.drop(0)).toRefuse('game-over');
    game.reset();
    expect(game.snapshot()).toEqual(new Game(rules).snapshot());
  });
});

test.each([
  [() => ticTacToe({ size: 2.5 }), 'size must be a whole number from 1 up, not 2.5.'],
  [() => ticTacToe({ k: 0 }), 'k must be'],
  [() => ticTacToe({ rows: 4 }), 'Unknown key "rows" in the options. The keys are: size, k.'],
  [() => ticTacToe(4), 'the options must be an object, not 4'],
  [() => mnk({ rows: 3, k: 3 }), 'cols must be'],
  [() => mnk({ cols: 3, k: 3 }), 'rows must be'],
  [() => mnk({ m: 3 }), '"m" in the options'],
  [() => gomoku({ size: '15' }), /size must.*"15"/],
  [() => gomoku({ exact: 1 }), 'exact must be true or false, not 1'],
  [() => gomoku({ k: 6 }), '"k" in the options'],
  [() => connectFour({ columns: 8 }), '"columns" in the options'],
])('a bad option is named: %s', (make, words) => {
  expect(make).toRefuse('invalid-rules', words);
});
