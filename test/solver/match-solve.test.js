import fc from 'fast-check';
import { Board, connectFour, Game, mnk, parseBoard, ticTacToe } from 'gridrules';
import { defineVariant, Match, notakto, popOut, vanishing, wild } from 'gridrules/match';
import { analyze, bestMove, hint, solve, threats } from 'gridrules/solver';
import { describe, expect, test } from 'vitest';
import { morris } from '../match/morris.js';
import { choices, playableRules } from '../support/arbitraries.js';
import { advance } from './advance.js';
import { graphGame, graphs, valueWithin } from './graph-games.js';

const NO_LIMIT = { timeLimit: Infinity };

/** The same game under another name, so that it gets the general search. */
const disguised = (rules) => defineVariant({ ...new Match(rules).variant, name: 'disguised' });

function after(match, ...moves) {
  const copy = match.clone();
  for (const move of moves) copy.play(move);
  return copy;
}

describe('known values', () => {
  test.each([
    ['wild', wild(), { outcome: 'win', plies: 7, move: { row: 1, col: 1 } }],
    ['notakto on one board', notakto({ boards: 1 }), { outcome: 'win', plies: 6 }],
  ])('%s', (_, variant, expected) => {
    expect(solve(new Match(variant), NO_LIMIT)).toMatchObject(expected);
  });
});

describe('on random games, with repeated turns, own goals and dead ends', () => {
  /** Checks the outcome, its length, and that the move achieves it. */
  function expectPerfect(match, solution, depth) {
    const { variant, state } = match;
    const best = valueWithin(variant, state, state.turn, depth);
    expect(solution).toMatchObject(best.outcome === 'draw' ? { outcome: 'draw' } : best);
    const next = valueWithin(variant, variant.play(state, solution.move), state.turn, depth - 1);
    expect(next).toEqual(best.outcome === 'draw' ? best : { ...best, plies: best.plies - 1 });
  }

  test('solve agrees with plain minimax, for one player and for two', () => {
    fc.assert(
      fc.property(graphs({ size: 9, players: fc.constantFrom(1, 2, 2) }), (graph) => {
        const match = new Match(graphGame(graph));
        expectPerfect(match, solve(match, NO_LIMIT), 10);
      }),
    );
  });

  test('analyze agrees with plain minimax on every move', () => {
    fc.assert(
      fc.property(graphs({ size: 9, players: fc.constantFrom(1, 2, 2) }), (graph) => {
        const match = new Match(graphGame(graph));
        const { variant, state } = match;
        const expected = match.legalMoves().map((move) => {
          const { outcome, plies } = valueWithin(
            variant,
            variant.play(state, move),
            state.turn,
            10,
          );
          return outcome === 'draw' ? { move, outcome } : { move, outcome, plies: plies + 1 };
        });
        expect(analyze(match, NO_LIMIT)).toMatchObject(expected);
      }),
    );
  });

  test('with cycles, and a draw by repetition that the key ignores, it is never wrong', () => {
    const cyclic = graphs({ size: 5, players: fc.constant(2), hasCycles: true });
    fc.assert(
      fc.property(cyclic, fc.array(fc.nat(5), { maxLength: 6 }), (graph, picks) => {
        const match = new Match(graphGame(graph));
        for (const pick of picks) {
          const moves = match.legalMoves();
          match.play(moves[pick % moves.length]);
          if (match.legalMoves().length === 0) match.undo();
        }
        const solution = solve(match, { maxNodes: 300 });
        if (solution.outcome !== 'unknown') return expectPerfect(match, solution, 7);
        expect(valueWithin(match.variant, match.state, match.turn, 7).outcome).toBe('draw');
      }),
    );
  });

  test('a draw by repetition on one path does not hide a win on another', () => {
    // Random graphs very seldom show this. Only node 3 can end the game, and player 2 moves at node 6.
    const links = [[1, 3], [4, 0], [1], [1], [7, 4], [6], [0, 2], [6]];
    const nodes = links.map((list, at) => ({
      turn: at === 6 ? 2 : 1,
      moves: [...(at === 3 ? [{ winner: 1 }] : []), ...list.map((to) => ({ to }))],
    }));
    const moves = [0, 0, 1, 0].map((index) => ({ index }));
    const match = after(new Match(graphGame({ players: 2, nodes })), ...moves);
    expect(solve(match, NO_LIMIT)).toMatchObject({ outcome: 'win', plies: 6 });
  });

  test('bestMove takes a forced win, for any number of players', () => {
    fc.assert(
      fc.property(graphs({ size: 8, players: fc.constantFrom(1, 2, 3) }), (graph) => {
        const { variant, state } = new Match(graphGame(graph));
        const move = bestMove(new Match(variant), { maxNodes: 500, seed: 1 });
        expect(variant.legalMoves(state)).toContainEqual(move);
        const isWin = (from) => valueWithin(variant, from, state.turn, 9).outcome === 'win';
        expect(isWin(variant.play(state, move))).toBe(isWin(state));
        const { reason } = hint(new Match(variant), { maxNodes: 500, seed: 1 });
        if (reason !== 'best') expect(isWin(state)).toBe(true);
      }),
    );
  });
});

describe('plain rules', () => {
  const twoPlayerRules = playableRules(4, 12, fc.constant(2));

  test('a Match gets the answers of a Game, and the general search agrees', () => {
    fc.assert(
      fc.property(twoPlayerRules, choices, (rules, picks) => {
        const { game } = advance(rules, picks, 6);
        fc.pre(game.status === 'playing');
        const match = after(new Match(game.rules), ...game.moves);
        const expected = solve(game, NO_LIMIT);
        expect(solve(match, NO_LIMIT)).toEqual(expected);
        const options = { maxNodes: 50, seed: 3 };
        expect(bestMove(match, options)).toEqual(bestMove(game, options));
        expect(hint(match, options)).toEqual(hint(game, options));
        expect(analyze(match, NO_LIMIT)).toEqual(analyze(game, NO_LIMIT));
        expect(threats(match, 1)).toEqual(threats(game, 1));

        const own = after(new Match(disguised(game.rules)), ...game.moves);
        const values = (each) =>
          analyze(each, NO_LIMIT).map(({ move, outcome, plies }) => [move, outcome, plies]);
        expect(values(own)).toEqual(values(game));
        const general = solve(own, NO_LIMIT);
        expect(general).toMatchObject({ outcome: expected.outcome, plies: expected.plies });
      }),
      { numRuns: fc.readConfigureGlobal().numRuns / 4 },
    );
  });

  test.each([
    [ticTacToe(), 'X../.../..X', 2],
    [ticTacToe(), 'OO./.X./..O', 1],
    [{ ...ticTacToe(), misere: true }, 'XX./.../X..', 1],
    [mnk({ rows: 3, cols: 4, k: 3 }), 'O..O/..../O..O', 1],
    [connectFour({ rows: 4, cols: 4 }), '..../O.../OO.O/OXOO', 1],
    [connectFour({ rows: 4, cols: 4 }), '..../..../XX.X/XOXX', 1],
  ])('counts need not balance: %#', (rules, text, turn) => {
    const setUp = { board: parseBoard(text), turn };
    const { outcome, plies } = solve(new Match(disguised(rules), setUp), NO_LIMIT);
    expect(solve(new Match(rules, setUp), NO_LIMIT)).toMatchObject({ outcome, plies });
  });
});

describe('limits and errors', () => {
  const counter = (definition) =>
    defineVariant({
      name: 'counter',
      start: () => ({ board: new Board({ rows: 1, cols: 1 }), turn: 1, result: null, count: 0 }),
      legalMoves: () => [{ add: 1 }],
      play: (state, { add }) => ({ ...state, count: state.count + add }),
      key: ({ count }) => `${count}`,
      ...definition,
    });

  test('a search that runs out of budget does not guess', () => {
    const unknown = { outcome: 'unknown', plies: null, move: null };
    expect(solve(new Match(popOut()), { maxNodes: 100 })).toEqual({ ...unknown, nodes: 100 });
    const moves = analyze(new Match(popOut()), { maxNodes: 100 });
    expect(moves.map(({ outcome, plies }) => [outcome, plies])).toEqual(
      Array(7).fill(['unknown', null]),
    );
    expect(moves.reduce((sum, { nodes }) => sum + nodes, 0)).toBe(100);
    expect(solve(new Match(morris), { timeLimit: 0 })).toMatchObject(unknown);
  });

  test('a game with no end does not overflow the stack, even with no limit', () => {
    expect(solve(new Match(counter()), NO_LIMIT).outcome).toBe('unknown');
  });

  test('there is no answer once the match is over, or with no legal move', () => {
    const resigned = new Match(vanishing());
    resigned.end({ winner: 2, reason: 'resignation' });
    const stuck = new Match(counter({ legalMoves: () => [] }));
    for (const search of [solve, analyze, bestMove, hint]) {
      expect(() => search(resigned)).toRefuse('game-over', 'won');
      expect(() => search(stuck)).toRefuse('game-over', 'Player 1 has no legal move');
    }
  });

  test('options and players are checked', () => {
    const match = new Match(vanishing());
    expect(() => bestMove(match, { level: 5 })).toRefuse('invalid-rules', 'level', '5');
    expect(() => solve(match, { seed: 1 })).toRefuse('invalid-rules', 'seed');
    expect(() => solve(new Match(counter({ players: 3 })))).toRefuse('invalid-rules', 'players');
  });

  test('threats needs plain rules', () => {
    expect(() => threats(new Match(wild()), 1)).toRefuse('invalid-rules', 'plain rules');
  });

  test('a Game with a variant property of its own is still a Game', () => {
    const game = Object.assign(new Game(ticTacToe()), { variant: { label: 'classic' } });
    expect(solve(game).outcome).toBe('draw');
  });
});

test('states that differ only inside a Set are told apart', () => {
  // Kayles with three pins: taking the middle one wins.
  const kayles = defineVariant({
    name: 'kayles',
    start: () => ({
      board: new Board({ rows: 1, cols: 1 }),
      turn: 1,
      result: null,
      pins: new Set([1, 2, 3]),
    }),
    legalMoves: ({ pins }) =>
      [[1], [2], [3], [1, 2], [2, 3]]
        .filter((take) => take.every((pin) => pins.has(pin)))
        .map((take) => ({ take })),
    play({ board, turn, pins: before }, { take }) {
      const pins = new Set([...before].filter((pin) => !take.includes(pin)));
      return {
        board,
        turn: 3 - turn,
        pins,
        result: pins.size > 0 ? null : { winner: turn, reason: 'last', wins: [] },
      };
    },
  });
  expect(solve(new Match(kayles))).toMatchObject({ outcome: 'win', plies: 3, move: { take: [2] } });
});
