import { connectFour, Game, gomoku, mnk } from 'gridrules';
import * as variants from 'gridrules/match';
import { bestMove, hint } from 'gridrules/solver';
import { describe, expect, test } from 'vitest';
import { morris } from '../match/morris.js';

const { Match, caro, connect6, notakto, orderAndChaos, pente, popOut, pro, renju } = variants;
const { swap, swap2, ultimate, vanishing, wild } = variants;

const OPTIONS = { maxNodes: 300, seed: 1 };

/** Plays cells, which are written as `'row,col row,col'`. */
function playing(match, cells) {
  for (const cell of cells.split(' ')) match.play(...cell.split(',').map(Number));
  return match;
}

const written = ({ row, col }) => `${row},${col}`;

describe('bestMove makes only legal moves, and changes nothing', () => {
  const MAX_MOVES = 25;
  test.each(
    Object.entries({
      ultimate: ultimate(),
      connect6: connect6({ size: 8 }),
      renju: renju({ size: 7 }),
      caro: caro({ size: 7 }),
      pente: pente({ size: 7 }),
      popOut: popOut(),
      vanishing: vanishing(),
      wild: wild(),
      orderAndChaos: orderAndChaos(),
      notakto: notakto(),
      swap: swap(gomoku({ size: 7 })),
      swap2: swap2(renju({ size: 7 })),
      pro: pro(pente({ size: 7 })),
      morris,
      'three players': variants.defineVariant({
        ...new Match({ ...mnk({ rows: 4, cols: 4, k: 3 }), players: 3 }).variant,
        name: 'own',
      }),
      'plain rules': connectFour(),
    }),
  )('%s', (_, variant) => {
    const match = new Match(variant);
    while (match.turn && match.moves.length < MAX_MOVES) {
      const before = match.snapshot();
      const level = [4, 3, 2, 1, 4][match.moves.length % 5];
      const move = bestMove(match, { level, maxNodes: match.moves.length % 3 ? 150 : 0, seed: 1 });
      expect(match.snapshot()).toBe(before);
      expect(match.legalMoves()).toContainEqual(move);
      match.play(move);
    }
  });
});

test('a seed and a number of nodes fix the move, and other seeds give other moves', () => {
  const movesBySeed = () =>
    [1, 2, 3, 4].map((seed) => written(bestMove(new Match(ultimate()), { maxNodes: 300, seed })));
  expect(movesBySeed()).toEqual(movesBySeed());
  expect(new Set(movesBySeed()).size).toBeGreaterThan(1);
});

describe.each([2, 3, 4])('with no budget, level %i', (level) => {
  const moveIn = (match) => bestMove(match, { level, maxNodes: 0, seed: 1 });

  test('takes a win, and stops a loss', () => {
    const four = '4,1 4,0 4,2 0,0 4,3 0,8 4,4';
    expect(written(moveIn(playing(new Match(caro({ size: 9 })), `${four} 8,8`)))).toBe('4,5');
    expect(written(moveIn(playing(new Match(pente({ size: 9 })), four)))).toBe('4,5');
  });

  test('does not lose by its own move', () => {
    const match = playing(new Match(notakto({ boards: 1 })), '0,0 0,1 1,0 1,2 2,1');
    expect(written(moveIn(match))).toBe('2,2');
  });
});

describe('on 100×100 with no time', () => {
  const NO_TIME = { timeLimit: 0, seed: 1 };
  const FOUR = '50,50 50,49 50,51 0,0 50,52 0,9 50,53';

  test.each([2, 3, 4])('level %i takes a win, and stops a loss', (level) => {
    const moveAfter = (cells) =>
      written(bestMove(playing(new Match(renju({ size: 100 })), cells), { ...NO_TIME, level }));
    expect(moveAfter(FOUR)).toBe('50,54');
    expect(moveAfter(`${FOUR} 9,9`)).toBe('50,54');
  });

  test('only the cells beside marks are tried', () => {
    const game = caro({ size: 100 });
    let plays = 0;
    function play(state, move) {
      plays++;
      return game.play(state, move);
    }
    const match = playing(new Match(variants.defineVariant({ ...game, play })), FOUR);
    expect(written(bestMove(match, NO_TIME))).toBe('50,54');
    expect(plays).toBeLessThan(300);
  });
});

test.each([
  [32, { timeLimit: 0 }],
  [33, { maxNodes: 0 }],
])('on a side of %i with %j, a win that touches no mark is found', (size, options) => {
  const game = caro({ size });
  const isTreasure = ({ row, col }) => row === 20 && col === 20;
  const result = { winner: 1, reason: 'treasure', wins: [] };
  const play = (state, move) => (isTreasure(move) ? { ...state, result } : game.play(state, move));
  const match = new Match(variants.defineVariant({ ...game, play }));
  expect(written(bestMove(match, options))).toBe('20,20');
});

describe('on large boards', () => {
  test.each(['refuse', 'lose'])("black plays no foul in renju, with fouls: '%s'", (fouls) => {
    // In gomoku, the double-three at 7,7 would win.
    const match = playing(new Match(renju({ fouls })), '7,5 0,0 7,6 0,14 5,7 14,0 6,7 14,14');
    for (const level of [3, 4]) {
      expect(variants.foulAt(match.board, bestMove(match, { ...OPTIONS, level }))).toBeNull();
    }
  });

  test('an open three is stopped, whichever seat has the colour', () => {
    const match = playing(new Match(swap(gomoku())), '7,6 0,0 7,7');
    match.play({ choose: 'black' });
    playing(match, '0,14 7,8');
    expect(['7,5', '7,9']).toContain(written(bestMove(match, OPTIONS)));
  });

  test('both stones of a turn in Connect6 stop an open four, or make it six', () => {
    const opening = '9,7 0,0 0,9 9,8 9,9 18,0 18,9 9,10 3,15';
    const defended = playing(new Match(connect6()), opening);
    for (let stone = 0; stone < 4; stone++) defended.play(bestMove(defended, OPTIONS));
    expect(defended.status).toBe('playing');

    const ignored = playing(new Match(connect6()), `${opening} 0,18 18,18`);
    for (let stone = 0; stone < 2; stone++) ignored.play(bestMove(ignored, OPTIONS));
    expect(ignored.winner).toBe(1);
  });

  test.each([
    ['7,7 0,0 7,8', 'black'],
    ['0,0 7,7 14,14', 'white'],
  ])('after %s, the colour to choose is %s', (stones, choose) => {
    for (const opening of [swap, swap2]) {
      for (const level of [3, 4]) {
        const match = playing(new Match(opening(renju())), stones);
        expect(bestMove(match, { ...OPTIONS, level })).toEqual({ choose });
      }
    }
  });

  test('a pair is captured in Pente, and one that is in danger is saved', () => {
    const stones = '9,8 9,9 3,3 9,10';
    expect(written(bestMove(playing(new Match(pente()), stones), OPTIONS))).toBe('9,11');
    const atLevel3 = bestMove(playing(new Match(pente()), stones), { level: 3, seed: 2 });
    expect(written(atLevel3)).toBe('9,11');
    const inDanger = playing(new Match(pente()), `${stones} 15,15`);
    inDanger.play(bestMove(inDanger, OPTIONS));
    expect(inDanger.board.get(9, 11)).toBe(2);
  });
});

describe("on a board that is wider than a region, the mover's own last move is not forgotten", () => {
  const wide = (cells) => playing(new Game(gomoku({ size: 40 })), cells);

  test.each([3, 4])('level %i forks there', (level) => {
    const game = wide('5,34 39,0 5,35 37,0 5,36 35,0');
    const { move, reason } = hint(game, { ...OPTIONS, level });
    expect(['5,33', '5,37']).toContain(written(move));
    expect(reason).toBe('fork');
  });

  test('a fork there comes before stopping a three', () => {
    const game = wide('5,34 35,4 5,35 35,5 5,36 35,6');
    expect(['5,33', '5,37']).toContain(written(bestMove(game, OPTIONS)));
  });

  test('with no win there, a three is stopped', () => {
    const game = wide('5,34 5,33 5,35 35,4 5,36 35,5 6,35 35,6');
    expect(['35,3', '35,7']).toContain(written(bestMove(game, OPTIONS)));
  });
});
