import fc from 'fast-check';
import { connectFour, Game, gomoku, mnk, parseBoard, ticTacToe } from 'gridrules';
import { analyze, bestMove, hint, solve } from 'gridrules/solver';
import { describe, expect, test, vi } from 'vitest';
import { choices, playableRules } from '../support/arbitraries.js';
import { dropped, played } from '../support/helpers.js';
import { referee } from '../support/oracle.js';
import { advance } from './advance.js';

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

describe('analyze', () => {
  test.each([
    ['connect four', dropped(connectFour(), '03030'), 6],
    ['gomoku', played(gomoku(), '0,1 0,0 0,2 9,9 0,3 9,7 0,4'), 217],
  ])('finds the moves that lose at once in %s, though another is too hard', (_, game, count) => {
    const moves = analyze(game, { maxNodes: 1000 });
    const losses = moves.filter(({ outcome, plies }) => outcome === 'loss' && plies === 2);
    expect([losses.length, moves.length]).toEqual([count, count + 1]);
    expect(moves.reduce((sum, { nodes }) => sum + nodes, 0)).toBe(1000);
  });

  test('finds quick wins that come after hard moves', () => {
    const moves = analyze(dropped(connectFour(), '3344'), { maxNodes: 1000 });
    const wins = moves.filter(({ outcome, plies }) => outcome === 'win' && plies === 3);
    expect(wins.map(({ move }) => move.col)).toEqual([2, 5]);
  });

  test('refuses a huge list of moves, but not a huge board with few moves', () => {
    expect(() => analyze(new Game(gomoku({ size: 1000 })))).toRefuse('too-large', '1000000');
    expect(analyze(new Game(connectFour({ rows: 1000, cols: 1000 })))).toHaveLength(1000);
  });
});

test('an option may be undefined', () => {
  const game = played(ticTacToe(), '0,0');
  const limits = { maxNodes: undefined, timeLimit: undefined };
  expect(solve(game, limits).outcome).toBe('draw');
  expect(bestMove(game, { ...limits, level: undefined, seed: undefined })).toEqual({
    row: 1,
    col: 1,
  });
});

test('bestMove and hint need no global crypto', () => {
  vi.stubGlobal('crypto', undefined);
  try {
    const game = played(ticTacToe(), '0,0');
    expect([bestMove(game), hint(game).move]).toEqual(Array(2).fill({ row: 1, col: 1 }));
  } finally {
    vi.unstubAllGlobals();
  }
});

test('bad arguments are refused', () => {
  const game = new Game(ticTacToe());
  for (const ask of [solve, analyze, bestMove, hint]) {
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
});
