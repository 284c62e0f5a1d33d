import fc from 'fast-check';
import { connectFour, Game, parseBoard, ticTacToe } from 'gridrules';
import { expect, test } from 'vitest';
import { choices, gameOf, playableRules } from '../support/arbitraries.js';
import { played } from '../support/helpers.js';

/** The cell that an action takes on a copy of the game, or null if the action is refused. */
function cellTaken(game, act) {
  const copy = game.clone();
  try {
    act(copy);
  } catch {
    return null;
  }
  const { row, col } = copy.moves.at(-1);
  return { row, col };
}

test('landing, canPlay, lastMove and result agree with what play does', () => {
  fc.assert(
    fc.property(playableRules(4), choices, (rules, picks) => {
      const game = gameOf(rules);
      for (const pick of picks.slice(0, 12)) {
        const col = (pick % (rules.cols + 2)) - 1;
        const cell = { row: (pick % 7) - 1, col };
        expect(game.landing(col)).toEqual(cellTaken(game, (copy) => copy.drop(col)));
        expect(game.canPlay(cell)).toBe(cellTaken(game, (copy) => copy.play(cell)) !== null);
        const moves = game.legalMoves();
        if (moves.length > 0) game.play(moves[pick % moves.length]);
        if (pick % 5 === 0) game.undo();
        expect(game.lastMove).toEqual(game.moves.at(-1) ?? null);
        const reason = { won: 'pattern', draw: 'draw' }[game.status];
        expect(game.result()).toEqual(
          reason ? { winner: game.winner, reason, wins: game.wins } : null,
        );
      }
    }),
  );
});

test.each([
  [null],
  [undefined],
  ['0'],
  [0.5],
  [NaN],
  [{}],
  [[]],
  [[5, 0, 0]],
  [{ row: '5', col: 0 }],
])('landing and canPlay do not throw for %j', (value) => {
  const game = new Game(connectFour());
  expect(game.landing(value)).toBe(null);
  expect(game.canPlay(value)).toBe(false);
});

test('canPlay takes a pair, as play does', () => {
  expect(new Game(connectFour()).canPlay([5, 0])).toBe(true);
});

test('a result is frozen, and is the same object until the game changes', () => {
  const game = played({ ...ticTacToe(), misere: true }, '0,0 1,0 0,1 1,1 0,2');
  expect(game.result()).toMatchObject({ winner: 2, reason: 'pattern', wins: [{ player: 1 }] });
  expect(game.result()).toBe(game.result());
  expect(Object.isFrozen(game.result())).toBe(true);
  game.undo();
  expect(game.result()).toBe(null);
});

test('a game that begins at its end has a result, and no last move', () => {
  const game = new Game(ticTacToe(), { board: parseBoard('XOX/XOO/OXX') });
  expect(game.result()).toEqual({ winner: null, reason: 'draw', wins: [] });
  expect(game.lastMove).toBe(null);
});
