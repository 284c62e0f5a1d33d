import fc from 'fast-check';
import { connectFour, Game, gomoku, mnk, parseBoard, postageStamp, ticTacToe } from 'gridrules';
import { analyze, bestMove, solve } from 'gridrules/solver';
import { describe, expect, test } from 'vitest';
import { choices, gameOf, playableRules } from '../support/arbitraries.js';
import { dice, dropped, played } from '../support/helpers.js';
import { referee } from '../support/oracle.js';
import { plainMove } from '../support/plain-player.js';

/** Plain minimax on the oracle. A value is 100 less the plies for a win, its negative for a loss, or 0. */
function minimax(rules) {
  const { after } = referee(rules);
  const known = new Map();
  const ofMove = (state, cell) => {
    const next = after(state, cell);
    if (next.status !== 'playing')
      return next.winner === null ? 0 : next.winner === state.turn ? 99 : -99;
    const key = next.grid.join();
    if (!known.has(key)) known.set(key, Math.max(...next.moves.map((each) => ofMove(next, each))));
    return Math.sign(known.get(key)) - known.get(key);
  };
  return ofMove;
}

const valueOf = ({ outcome, plies }) => ({ win: 100 - plies, loss: plies - 100, draw: 0 })[outcome];

/** Plays on, without ending the game, until few enough cells are empty. */
function advance(rules, picks, empties) {
  const game = gameOf(rules);
  const { start, after } = referee(rules);
  let state = start;
  for (let n = 0; state.grid.flat().filter((mark) => mark === 0).length > empties; n++) {
    const quiet = state.moves.filter((cell) => after(state, cell).status === 'playing');
    fc.pre(quiet.length > 0);
    const cell = quiet[(picks[n] ?? 7 * n) % quiet.length];
    game.play(...cell);
    state = after(state, cell);
  }
  return { game, state };
}

const stacked = fc
  .tuple(
    fc.constantFrom(
      [4, 4, 3],
      [4, 5, 4],
      [6, 7, 4],
      [6, 10, 5],
      [2, 6, 2],
      [9, 3, 4],
      [3, 12, 3],
      [1, 9, 3],
      [7, 7, 7],
    ),
    fc.constantFrom(1, 2),
  )
  .map(([[rows, cols, k], first]) => ({
    rows,
    cols,
    first,
    gravity: true,
    win: { type: 'inARow', k },
  }));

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
    { numRuns: runs * fc.readConfigureGlobal().numRuns },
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
    { numRuns: 10 },
  );
});

// Connect four from John Tromp's table. The benchmark has the slower ones.
test.each([
  [ticTacToe(), 'draw'],
  [mnk({ rows: 4, cols: 4, k: 4 }), 'draw'],
  [mnk({ rows: 4, cols: 5, k: 4 }), 'draw'],
  [mnk({ rows: 3, cols: 4, k: 3 }), 'win'],
  [mnk({ rows: 4, cols: 4, k: 3 }), 'win'],
  [connectFour({ rows: 4, cols: 4 }), 'draw'],
  [connectFour({ rows: 4, cols: 5 }), 'draw'],
  [connectFour({ rows: 4, cols: 6 }), 'loss'],
])('published value %#', (rules, outcome) => {
  expect(solve(new Game(rules), { maxNodes: 1e7 }).outcome).toBe(outcome);
});

test('a quick win is found on a board that is far too big to solve', () => {
  expect(solve(played(gomoku(), '7,7 0,0 7,8 0,2 7,9 0,4'), { maxNodes: 1e5 })).toMatchObject({
    outcome: 'win',
    plies: 3,
  });
  expect(solve(played(mnk({ rows: 1000, cols: 1000, k: 2 }), '7,7 0,0'))).toMatchObject({
    outcome: 'win',
    plies: 1,
  });
});

test('a spent budget gives unknown', () => {
  const unknown = { outcome: 'unknown', plies: null, move: null };
  expect(solve(new Game(connectFour()), { maxNodes: 500 })).toEqual({ ...unknown, nodes: 500 });
  expect(solve(new Game(gomoku()), { timeLimit: 0 })).toMatchObject(unknown);
  expect(solve(new Game(gomoku({ size: 1000 })))).toMatchObject(unknown);
  expect(
    analyze(dropped(connectFour(), '616161'), { maxNodes: 0 }).map(({ outcome }) => outcome),
  ).toEqual(['unknown', 'win', ...Array(5).fill('unknown')]);
});

test('bad arguments are refused', () => {
  const game = new Game(ticTacToe());
  for (const ask of [solve, analyze, bestMove]) {
    expect(() => ask(played(ticTacToe({ k: 1 }), '0,0'))).toRefuse('game-over');
    expect(() => ask(ticTacToe())).toRefuse('invalid-rules', 'game must be a Game');
    expect(() => ask(game, { timeLimit: NaN })).toRefuse('invalid-rules', 'timeLimit', 'NaN');
    expect(() => ask(game, { maxNodes: -1 })).toRefuse('invalid-rules', 'maxNodes');
    expect(() => ask(game, { depth: 3 })).toRefuse('invalid-rules', '"depth"');
  }
  expect(() => solve(new Game({ ...ticTacToe(), players: 3 }))).toRefuse(
    'invalid-rules',
    'players must be 2',
  );
  expect(() => bestMove(game, { level: 5 })).toRefuse('invalid-rules', 'level');
});

describe('bestMove', () => {
  /** The games that it loses on 3×3, against every line of play. */
  function losses(game, side, options) {
    if (game.status !== 'playing') return Number(game.winner === 3 - side);
    return (game.turn === side ? [bestMove(game, options)] : game.legalMoves()).reduce(
      (sum, cell) => {
        game.play(cell);
        sum += losses(game, side, options);
        game.undo();
        return sum;
      },
      0,
    );
  }

  test.each([1, 2, 3])('never loses 3×3, with seed %i', (seed) => {
    expect(
      [1, 2].map((side) => losses(new Game(ticTacToe()), side, { seed, maxNodes: 1e5 })),
    ).toEqual([0, 0]);
  });

  test.each([1, 2, 3])('can be beaten at level %i', (level) => {
    for (const seed of [1, 2, 3])
      expect(losses(new Game(ticTacToe()), 2, { seed, level })).toBeGreaterThan(0);
  });

  test('takes a win and stops a loss in one with no budget at all, for any rules', () => {
    fc.assert(
      fc.property(
        playableRules(5),
        choices,
        fc.integer({ min: 1, max: 20 }),
        fc.constantFrom(0, 50),
        (rules, picks, empties, maxNodes) => {
          const { game, state } = advance(rules, picks, empties);
          const { after } = referee(rules);
          const rank = (cell) => {
            const next = after(state, cell);
            if (next.winner) return next.winner === state.turn ? 2 : 0;
            return !rules.misere &&
              rules.players > 1 &&
              next.moves.some((reply) => after(next, reply).winner)
              ? 0
              : 1;
          };
          const { row, col } = bestMove(game, { maxNodes, seed: 1 });
          expect([game.canPlay(row, col), rank([row, col])]).toEqual([
            true,
            Math.max(...state.moves.map(rank)),
          ]);
        },
      ),
    );
  });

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

  test('sees a threat far from the last move, and plays from a given board', () => {
    expect(
      bestMove(played(gomoku({ size: 100 }), '0,0 50,50 0,1 50,60 0,2 50,70 0,3 50,80 99,99'), {
        maxNodes: 9,
      }),
    ).toEqual({ row: 0, col: 4 });
    expect(bestMove(new Game(ticTacToe(), { board: parseBoard('X../.../...') }))).toEqual({
      row: 1,
      col: 1,
    });
  });

  test('answers an open three with no time at all', () => {
    const game = played(gomoku({ size: 100 }), '50,50 10,10 50,51 90,90 50,52');
    expect([
      { row: 50, col: 49 },
      { row: 50, col: 53 },
    ]).toContainEqual(bestMove(game, { timeLimit: 0 }));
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
