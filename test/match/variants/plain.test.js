// A Match of plain rules is a Game with seats.
import { deepStrictEqual as same } from 'node:assert';
import fc from 'fast-check';
import { Game } from 'gridrules';
import { loadMatch, Match } from 'gridrules/match';
import { test } from 'vitest';
import { choices, gameOf, playableRules } from '../../support/arbitraries.js';
import { scaledRuns } from '../../support/runs.js';

function outcomeOf(run) {
  try {
    return run();
  } catch ({ code, message }) {
    return { code, message };
  }
}

function viewOf(game) {
  const { board, turn, status, winner, wins, moves, canUndo, canRedo } = game.snapshot();
  return {
    ...{ board, turn, status, winner, wins, moves, canUndo, canRedo },
    result: game.result(),
    lastMove: game.lastMove,
    legalMoves: game.legalMoves(),
    landings: board[0].map((_, col) => game.landing(col)),
  };
}

/** Mostly a legal move. Otherwise a cell or a column that may be taken or off the board, or a step in time. */
function callFor(game, n) {
  const { rows, cols } = game.board;
  const [row, col] = [(n % (rows + 1)) - 1, (n >> 3) % (cols + 1)];
  const legal = game.legalMoves();
  const others = [['play', row, col], ['canPlay', row, col], ['drop', col], ['undo'], ['redo']];
  if (n === 0) return ['reset'];
  return others[n % 11] ?? ['play', legal[n % legal.length] ?? { row, col }];
}

test('it agrees with a Game on random rules, in what it shows and in what it throws', () => {
  fc.assert(
    fc.property(playableRules(5, 20), choices, (stored, numbers) => {
      const game = gameOf(stored);
      const match = new Match(game.rules);
      for (const n of numbers) {
        const [method, ...args] = callFor(game, n);
        same(...[match, game].map((each) => outcomeOf(() => each[method](...args))));
        same(viewOf(match), viewOf(game));
      }
    }),
    { numRuns: scaledRuns(0.3) },
  );
});

test('it opens any saved Game, also one that began from a position, and saves it again', () => {
  fc.assert(
    fc.property(playableRules(5, 20), choices, fc.nat(8), (stored, numbers, startLength) => {
      let game = gameOf(stored);
      for (const [i, n] of numbers.entries()) {
        if (i === startLength) game = new Game(game.rules, { board: game.board });
        const legal = game.legalMoves();
        if (legal.length > 0) game.play(legal[n % legal.length]);
      }
      const match = loadMatch(JSON.stringify(game));
      same(viewOf(match), viewOf(game));
      same(viewOf(loadMatch(JSON.stringify(match))), viewOf(game));
    }),
    { numRuns: scaledRuns(0.3) },
  );
});
