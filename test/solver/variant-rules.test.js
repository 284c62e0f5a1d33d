// The opponent in a variant goes by the variant's own rules, and not by those that it resembles.
import { Board, Game, gomoku, parseBoard, parseMoves, ticTacToe } from 'gridrules';
import * as variants from 'gridrules/match';
import { bestMove, hint, solve } from 'gridrules/solver';
import { describe, expect, test, vi } from 'vitest';

const { Match, caro, connect6, defineVariant, orderAndChaos, pente, renju, swap, ultimate, wild } =
  variants;

const BUDGET = { maxNodes: 4000, seed: 1 };

const nameOf = ({ row, col }) => `${'abcdefghijklmno'[col]}${15 - row}`;

/** A match on 15×15 with these stones. Spare ones on the top edge even the counts. */
function matchWith(variant, black, white, turn = 1) {
  const stones = [black, white].map((names) => names.split(' ').filter(Boolean));
  const lead = () => stones[0].length - stones[1].length - (turn - 1);
  for (const spare of ['a15', 'o15', 'f15', 'j15', 'c15', 'm15']) {
    if (lead() !== 0) stones[lead() > 0 ? 1 : 0].unshift(spare);
  }
  const match = new Match(variant);
  for (let n = 0; stones[n % 2].length > 0; n++) {
    const { row, col } = parseMoves(stones[n % 2].shift(), gomoku()).moves[0];
    match.play(row, col);
    if (match.canPlay({ choose: 'black' })) match.play({ choose: 'black' });
  }
  return match;
}

/** The rest of the game, as the opponent plays both sides. */
function playOut(match) {
  const start = match.moves.length;
  while (match.turn) match.play(bestMove(match, BUDGET));
  return match.moves.slice(start).map(nameOf).join(' ');
}

function hintIn(match) {
  const { move, reason } = hint(match, BUDGET);
  return `${nameOf(move)} ${reason}`;
}

describe.each([
  ['renju', renju()],
  ['renju in which a foul loses', renju({ fouls: 'lose' })],
  ['renju after a swap', swap(renju())],
])('%s', (_, variant) => {
  test('black does not fork where one point is an overline, and wins another way', () => {
    const match = matchWith(variant, 'g11 h11 f10 j9 f8 f7 f5 g5', 'e10 h9 k8 e6 k6 c1 d1 e1');
    expect(hintIn(match)).toBe('f11 forced-win');
    const black = match.turn;
    expect(playOut(match)).toMatch(/^f11 f9 e11 [di]11 [di]11$/);
    expect(match.winner).toBe(black);
  });

  test('white wins with a four that black may not block', () => {
    // h8 would be black's double-three.
    const match = matchWith(variant, 'f8 g8 h9 h10 l4', 'j6 k5 i7', 2);
    match.play(bestMove(match, BUDGET));
    expect(match.canPlay(7, 7) && variant.options.fouls !== 'lose').toBe(false);
    match.play(bestMove(match, BUDGET));
    expect(hintIn(match)).toBe('h8 win');
  });

  test("white need not block where black's five would be an overline", () => {
    const match = matchWith(variant, 'c3 d3 e3 g3 h3', 'h8 i8 j8', 2);
    expect(['g8 fork', 'k8 fork']).toContain(hintIn(match));
  });
});

test('a ban of your own is obeyed, and used against the other player', () => {
  const game = new Match(gomoku()).variant;
  const banning = (banned) =>
    defineVariant({
      ...game,
      name: 'banning',
      legalMoves: undefined,
      whyNot: ({ turn }, cell) => (`${turn} ${nameOf(cell)}` === banned ? 'Not there.' : null),
    });
  expect(hintIn(matchWith(banning('2 i8'), 'e8 f8 g8', 'd8'))).toBe('h8 forced-win');
  expect(hintIn(matchWith(banning('2 a1'), 'e8 f8 g8', 'c8'))).toBe('h8 fork');
  expect(hintIn(matchWith(banning('1 i8'), 'e8 f8 g8', 'c8'))).toMatch(/best$/);
});

test('in caro, a four that can be shut in at both ends is no win', () => {
  const stones = ['e8 f8 g8 h9 h10', 'd8'];
  expect(hintIn(matchWith(gomoku(), ...stones))).toBe('h8 forced-win');
  const match = matchWith(caro(), 'e8 f8 g8 h8', 'c8 j8', 2);
  expect(hint(match, BUDGET).reason).toBe('block');
  const shutIn = matchWith(caro(), 'e8 f8 g8 h8', 'd8 j8 k3 l3 m3', 2);
  expect(hintIn(shutIn)).toMatch(/^[jn]3 fork/);
});

describe('in Pente', () => {
  const small = pente({ size: 15 });

  test('an open four is answered by a capture', () => {
    expect(hintIn(matchWith(small, 'e8 f8 g8 f9 h8', 'f10', 2))).toBe('f7 best');
  });

  test('a run of fours is not called a win if a capture breaks it', () => {
    const black = 'e8 f8 g8 h9 h10';
    expect(hintIn(matchWith(small, black, 'd8'))).toBe('h8 forced-win');
    expect(hintIn(matchWith(small, black, 'd8 i10'))).toMatch(/best$/);
  });
});

describe('the reason for a hint', () => {
  const ownRules = (rules) => defineVariant({ ...new Match(rules).variant, name: 'own' });

  test.each([
    ['XX./OO./...', 'win'],
    ['XX./O../...', 'block'],
    ['XO./X../O..', 'fork'],
    ['XO./.../...', 'forced-win'],
    ['.../.../...', 'best'],
  ])('in a variant at %s is %s', (text, reason) => {
    const match = new Match(ownRules(ticTacToe()), { board: parseBoard(text) });
    expect(hint(match, { maxNodes: 100_000, seed: 1 }).reason).toBe(reason);
  });

  test('is a block for the mark that blocks, and not for one that loses there', () => {
    const board = parseBoard('OXXXX./....../....../....../....../......');
    const match = new Match(orderAndChaos(), { board, turn: 2 });
    expect(hint(match, BUDGET)).toEqual({ move: { row: 0, col: 5, mark: 2 }, reason: 'block' });
    const atRandom = Array.from({ length: 200 }, (_, seed) => hint(match, { level: 1, seed }));
    const there = atRandom.filter(({ move }) => move.row === 0 && move.col === 5);
    expect(new Set(there.map(({ move, reason }) => `${move.mark} ${reason}`))).toEqual(
      new Set(['1 best', '2 block']),
    );
  });

  test('is a fork only if no reply stops the win', () => {
    const games = [ultimate(), caro({ size: 6 }), pente({ size: 7 })];
    let forks = 0;
    for (let seed = 1; seed < 60; seed++) {
      const match = new Match(games[(seed + 2) % games.length]);
      while (match.turn) {
        const { move, reason } = hint(match, { level: 2, seed });
        match.play(move);
        if (reason !== 'fork') continue;
        expect(solve(match, { maxNodes: 100_000 })).toMatchObject({ outcome: 'loss', plies: 2 });
        forks++;
      }
    }
    expect(forks).toBeGreaterThan(0);
  });

  test('is no forced win if the defender has a move that is not an empty cell', () => {
    const game = new Match(gomoku()).variant;
    const bomb = { winner: 2, reason: 'bomb', wins: [] };
    const armed = defineVariant({
      ...game,
      name: 'armed',
      oneStoneATurn: true,
      moveKeys: [['row', 'col'], ['bomb']],
      whyNot: undefined,
      legalMoves: (state) => [
        ...game.legalMoves(state),
        ...(state.markCount > 12 ? [{ bomb: 1 }] : []),
      ],
      play: (state, move) => (move.bomb ? { ...state, result: bomb } : game.play(state, move)),
    });
    expect(hint(matchWith(armed, 'e8 f8 g8 h9 h10', 'd8'), BUDGET).reason).toBe('best');
  });

  test('allows for a turn of two stones', () => {
    const match = new Match(connect6({ size: 15 }), { moves: 'd8 c8 a1 e8 f8 a15 o15 g8 h8' });
    expect(hintIn(match)).toBe('i8 block');
  });

  test("comes with the variant's own kind of move", () => {
    expect(hint(new Match(wild()), { maxNodes: 200_000, seed: 1 })).toMatchObject({
      move: { row: 1, col: 1, mark: expect.any(Number) },
      reason: 'forced-win',
    });
  });
});

describe('evaluate', () => {
  /**
   * Each turn a player takes 3 points, or takes 4 and gives the next player a bonus. The game is far too
   * long to solve or to play out.
   */
  const race = (players, bonus, evaluate = ({ points }, player) => points[player - 1]) =>
    new Match(
      defineVariant({
        name: 'race',
        players,
        start: () => ({
          board: new Board({ rows: 1, cols: 1 }),
          turn: 1,
          result: null,
          points: Array(players).fill(0),
          due: 0,
        }),
        legalMoves: () => [{ take: 3 }, { take: 4 }],
        play: ({ board, turn, points, due }, { take }) => ({
          board,
          turn: (turn % players) + 1,
          result: null,
          points: points.with(turn - 1, points[turn - 1] + take + due),
          due: take === 4 ? bonus : 0,
        }),
        evaluate,
      }),
    );

  test.each([1, 2, 3, 4, 5])('is searched ahead, with seed %i', (seed) => {
    const options = { maxNodes: 3000, seed };
    expect(bestMove(race(2, 0), options)).toEqual({ take: 4 });
    expect(bestMove(race(2, 10), options)).toEqual({ take: 3 });
    expect(bestMove(race(1, 10), options)).toEqual({ take: 4 });
    expect(bestMove(race(3, 10), options)).toEqual({ take: 3 });
  });

  test('is used one move ahead at level 3, which sometimes slips', () => {
    const takes = Array.from(
      { length: 40 },
      (_, seed) => bestMove(race(2, 10), { level: 3, seed }).take,
    );
    expect(takes.filter((take) => take === 4).length).toBeGreaterThan(32);
  });

  test.each([NaN, undefined, '3'])('may not return %s', (value) => {
    const match = race(2, 0, () => value);
    expect(() => bestMove(match, BUDGET)).toRefuse('invalid-rules', 'evaluate', String(value));
  });
});

describe('by a clock that ticks each time it is read', () => {
  const LIMIT = 20_000;

  function ticksFor(game) {
    let ticks = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => ticks++);
    bestMove(game, { timeLimit: LIMIT, seed: 1 });
    return ticks;
  }

  test.each([
    ['gomoku', () => parseMoves('h8 i9 j8 i8', gomoku())],
    ['a large game', () => new Game(gomoku({ size: 100 }))],
    ['renju', () => new Match(renju(), { moves: 'h8 i9 j8 i8' })],
    ['Connect6', () => new Match(connect6({ size: 9 }), { moves: 'e5' })],
  ])('the opponent thinks until its time is nearly spent in %s', (_, start) => {
    const ticks = ticksFor(start());
    expect(ticks).toBeGreaterThan(0.9 * LIMIT);
    expect(ticks).toBeLessThan(1.01 * LIMIT);
  });

  test.each([gomoku(), renju()])('it makes a forced move at once: %#', (rules) => {
    expect(ticksFor(matchWith(rules, 'e8 f8 g8 h8', 'd8', 2))).toBeLessThan(0.2 * LIMIT);
  });
});
