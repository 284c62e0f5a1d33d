// The values of the small variants.
import { ticTacToe } from 'gridrules';
import { Match, notakto, popOut, vanishing, wild } from 'gridrules/match';
import { solve } from 'gridrules/solver';
import { expect, test } from 'vitest';
import { morris } from '../match/morris.js';
import { valueWithin } from './graph-games.js';

const NO_LIMIT = { timeLimit: Infinity };
const [CORNER, EDGE, CENTRE] = [
  { row: 0, col: 0 },
  { row: 0, col: 1 },
  { row: 1, col: 1 },
];

/** The second player's outcome after each first move. A draw that cycles uses up the budget. */
function replies(variant, firstMoves) {
  return firstMoves.map((move) => {
    const match = new Match(variant);
    match.play(move);
    return solve(match, { maxNodes: 150_000 }).outcome;
  });
}

test('the first player wins vanishing in 13 plies, and only from an edge', () => {
  const { outcome, plies, move } = solve(new Match(vanishing()), NO_LIMIT);
  expect([outcome, plies, (move.row + move.col) % 2]).toEqual(['win', 13, 1]);
  expect(replies(vanishing(), [CORNER, EDGE, CENTRE])).toEqual(['unknown', 'loss', 'unknown']);
});

test('the first player wins wild only from the centre, and under misère it is a draw', () => {
  const moves = [CORNER, EDGE, CENTRE].map((cell) => ({ ...cell, mark: 1 }));
  expect(replies(wild(), moves)).toEqual(['draw', 'draw', 'loss']);
  const misere = new Match(wild({ ...ticTacToe(), misere: true }));
  expect(solve(misere, NO_LIMIT)).toMatchObject({ outcome: 'draw', plies: 9 });
});

test('the second player wins notakto on two boards, and the first on three', () => {
  const [two, three] = [2, 3].map((boards) => new Match(notakto({ boards })));
  expect(solve(two, NO_LIMIT).outcome).toBe('loss');
  expect(solve(three, NO_LIMIT).outcome).toBe('win');
});

test("the first player wins three men's morris in 9 plies from the centre, as it says", () => {
  const match = new Match(morris);
  expect(solve(match, NO_LIMIT)).toMatchObject({ outcome: 'win', plies: 9, move: CENTRE });
  while (match.turn) match.play(solve(match, NO_LIMIT).move);
  expect([match.winner, match.moves.length]).toEqual([1, 9]);
});

test('in PopOut, solve finds the wins and losses that plain minimax does', () => {
  const DEPTH = 3;
  let proved = 0;
  for (let stride = 1; stride <= 6; stride++) {
    const match = new Match(popOut({ rows: 4, cols: 4 }));
    while (match.turn) {
      const expected = valueWithin(match.variant, match.state, match.turn, DEPTH);
      if (expected.outcome !== 'draw') {
        expect(solve(match, NO_LIMIT)).toMatchObject(expected);
        proved++;
      }
      const moves = match.legalMoves();
      match.play(moves[Math.floor((stride * match.moves.length ** 2) / 7) % moves.length]);
    }
  }
  expect(proved).toBeGreaterThan(5);
});
