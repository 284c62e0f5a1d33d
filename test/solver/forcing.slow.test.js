// The forcing search by itself, since on small boards `hint` would use the exact search instead.
import fc from 'fast-check';
import { caro, Match, pente, renju } from 'gridrules/match';
import { hint, solve } from 'gridrules/solver';
import { expect, test } from 'vitest';
import { Budget } from '../../src/solver/budget.js';
import { usableThreats } from '../../src/solver/cell-search.js';
import { avoidForcedLoss, findForcedWin } from '../../src/solver/forcing-search.js';
import { searchPositionOf } from '../../src/solver/position.js';
import { Region } from '../../src/solver/region.js';
import { legalCells, winOrBlock } from '../../src/solver/tactics.js';
import { ThreatBoard } from '../../src/solver/threat-board.js';
import { choices, gameOf, playableRules } from '../support/arbitraries.js';
import { dice } from '../support/helpers.js';
import { scaledRuns } from '../support/runs.js';
import { advance } from './advance.js';
import { minimax } from './minimax.js';

const regionOf = (game, focus = 0, side = undefined) =>
  Region.around(searchPositionOf(game), focus, side);

/** The moves that are claimed to win, as `[row, col]`. */
function claimsIn(region) {
  const { cols } = region.whole.compiled.rules;
  const pairOf = (cell) => [
    Math.floor(region.boardCells[cell] / cols),
    region.boardCells[cell] % cols,
  ];
  const board = new ThreatBoard(region.position, Budget.unlimited());
  return usableThreats(region)
    .map((threats) =>
      findForcedWin(
        board,
        { threats, mayUse: (cell) => region.isInner(cell) },
        new Budget(5000, Infinity),
      ),
    )
    .filter((cell) => Number.isInteger(cell))
    .map(pairOf);
}

/** Random moves, up to `count`, of which none leaves either player a win in one. */
function quietGame(rules, count, roll) {
  const game = gameOf(rules);
  for (let tries = 0; tries < 5 * count && game.moves.length < count; tries++) {
    const moves = game.legalMoves();
    game.play(moves[roll(moves.length)]);
    if (game.status !== 'playing' || winOrBlock(searchPositionOf(game)) !== undefined) game.undo();
  }
  return game;
}

/** What the exact search makes of a move, for the player who makes it. */
function outcomeAfter(game, cell) {
  const after = game.clone();
  after.play(...cell);
  if (after.status !== 'playing') return after.winner === game.turn ? 'win' : 'draw';
  const { outcome } = solve(after, { maxNodes: 20_000 });
  return { win: 'loss', loss: 'win' }[outcome] ?? outcome;
}

test('every win that is claimed is a win by minimax, for any rules', () => {
  fc.assert(
    fc.property(playableRules(4, 16, fc.constant(2)), choices, (rules, picks) => {
      const { game, state } = advance(rules, picks, 8);
      const valueOf = minimax(rules);
      for (const cell of claimsIn(regionOf(game))) expect(valueOf(state, cell)).toBeGreaterThan(0);
    }),
    { numRuns: scaledRuns(1) },
  );
});

const four = { type: 'inARow', k: 4 };
const three = { type: 'inARow', k: 3 };

test.each([
  ['lines', { rows: 6, cols: 6, win: four }, 12],
  ['a board that fills up', { rows: 5, cols: 5, win: four, earlyDraw: true }, 12],
  ['exact lines', { rows: 6, cols: 7, win: { ...four, exact: true } }, 22],
  ['lines that wrap', { rows: 5, cols: 5, win: { ...four, wrap: true } }, 10],
  ['gravity', { rows: 6, cols: 7, win: four, gravity: true }, 20],
  [
    'free and blocked cells',
    { rows: 6, cols: 6, win: four, free: [[2, 2]], blocked: [[3, 4]] },
    14,
  ],
  ['two lines', { rows: 5, cols: 5, win: { type: 'atLeast', n: 2, of: three } }, 10],
  [
    'a line and a square',
    { rows: 5, cols: 5, win: { type: 'allOf', of: [three, { type: 'postageStamp' }] } },
    15,
  ],
])('the exact search confirms the wins that are claimed with %s', (_, rules, moves) => {
  let confirmed = 0;
  for (let seed = 0; seed < scaledRuns(1); seed++) {
    const game = quietGame(rules, moves + (seed % 5), dice(seed));
    for (const cell of claimsIn(regionOf(game))) {
      const outcome = outcomeAfter(game, cell);
      expect(['win', 'unknown'], `seed ${seed}`).toContain(outcome);
      if (outcome === 'win') confirmed++;
    }
  }
  expect(confirmed).toBeGreaterThan(scaledRuns(0.02));
});

test.each([
  ['lines', { win: four }],
  ['exact lines', { win: { ...four, exact: true } }],
  ['gravity', { win: four, gravity: true }],
])('a win that is claimed in a region holds on the whole board, with %s', (_, rest) => {
  let confirmed = 0;
  for (let seed = 0; seed < scaledRuns(1); seed++) {
    const roll = dice(seed);
    const game = quietGame({ rows: 5, cols: 14, ...rest }, 20 + roll(20), roll);
    for (const cell of claimsIn(regionOf(game, roll(70), 10))) {
      const outcome = outcomeAfter(game, cell);
      expect(['win', 'unknown'], `seed ${seed}`).toContain(outcome);
      if (outcome === 'win') confirmed++;
    }
  }
  expect(confirmed).toBeGreaterThan(scaledRuns(0.02));
});

test('a move is ruled out only if it loses', () => {
  let confirmed = 0;
  for (let seed = 0; seed < scaledRuns(0.3); seed++) {
    const game = quietGame({ rows: 5, cols: 6, win: four }, 14, dice(seed));
    const region = regionOf(game);
    const moves = legalCells(region.position);
    const kept = avoidForcedLoss(
      new ThreatBoard(region.position, Budget.unlimited()),
      { threats: 'fours and threes' },
      moves,
      16,
      Budget.unlimited(),
    );
    // Moves after the last that was kept may not have been tested.
    for (const cell of moves.filter((move) => move < kept.at(-1) && !kept.includes(move))) {
      expect(outcomeAfter(game, [Math.floor(cell / 6), cell % 6]), `seed ${seed}`).toBe('loss');
      confirmed++;
    }
  }
  expect(confirmed).toBeGreaterThan(0);
});

test.each([
  ['renju', renju({ size: 7 })],
  ['caro', caro({ size: 7 })],
  ['Pente', pente({ size: 7 })],
])('in %s, a win that hint claims holds against every reply', (_, variant) => {
  const options = { maxNodes: 6000, seed: 1 };
  const wins = (state, move) => variant.play(state, move).result?.winner === state.turn;

  /** The attacker has just moved. `hint` suggests their later moves, but is not trusted. */
  function expectToWin(match) {
    for (const reply of match.legalMoves()) {
      match.play(reply);
      expect(match.status).toBe('playing');
      if (!match.legalMoves().some((move) => wins(match.state, move))) {
        match.play(hint(match, options).move);
        expectToWin(match);
        match.undo();
      }
      match.undo();
    }
  }

  let claims = 0;
  for (let seed = 0; seed < scaledRuns(0.3); seed++) {
    const roll = dice(seed);
    const match = new Match(variant);
    while (match.turn && match.moves.length < 20) {
      const moves = match.legalMoves();
      match.play(moves[roll(moves.length)]);
    }
    if (!match.turn) continue;
    const { move, reason } = hint(match, options);
    if (reason !== 'forced-win') continue;
    match.play(move);
    expectToWin(match);
    claims++;
  }
  expect(claims).toBeGreaterThan(0);
});
