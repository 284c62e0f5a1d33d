import fc from 'fast-check';
import { connectFour, Game, gomoku, mnk, parseBoard, ticTacToe } from 'gridrules';
import * as m from 'gridrules/match';
import { expect, test } from 'vitest';
import { dice, played } from '../../support/helpers.js';

const { Match, parseRecords, toSgf } = m;

const VARIANTS = [
  ticTacToe(),
  { ...ticTacToe(), first: 2, misere: true },
  connectFour(),
  mnk({ rows: 2, cols: 52, k: 3 }),
  mnk({ rows: 27, cols: 3, k: 3 }),
  m.renju({ size: 7, fouls: 'lose' }),
  m.connect6({ size: 7 }),
  m.pente({ size: 6 }),
  m.ultimate(),
  m.vanishing(),
  m.wild(),
  m.notakto(),
  m.orderAndChaos(),
  m.swap(ticTacToe()),
  m.swap2(gomoku({ size: 6 })),
];
const awkwardText = fc.string({ unit: fc.constantFrom(...'a[]\\();:B é黑😀') });

test('what toSgf writes, parseRecords reads back', () => {
  const ending = fc.record({
    winner: fc.constantFrom(1, 2, null),
    reason: awkwardText.map((text) => `x${text}\ufffd]\n`),
  });
  const names = fc.tuple(awkwardText, awkwardText);
  const inputs = [fc.constantFrom(...VARIANTS), fc.nat(), fc.nat(50), fc.option(ending), names];
  fc.assert(
    fc.property(...inputs, (variant, seed, length, ending, names) => {
      const match = new Match(variant);
      const roll = dice(seed);
      const moves = [];
      while (match.status === 'playing' && match.moves.length < length) {
        const legal = match.legalMoves();
        const move = legal[roll(legal.length)];
        match.play(move);
        if (!move.choose) moves.push({ ...move, mark: match.board.get(move.row, move.col) });
      }
      if (ending && match.status === 'playing') match.end(ending);
      const colours = match.markOf(1) === 2 ? [2, 1] : [1, 2];
      const winner = { playing: null, draw: 0, won: colours[match.winner - 1] }[match.status];
      const before = match.snapshot();

      const text = toSgf(match, { names });
      const { rows, cols } = match.board;
      const byColour = colours.map((player) => names[player - 1].trim());
      expect(parseRecords(text)).toEqual([
        { rows, cols, isSizeStated: true, moves, names: byColour, winner },
      ]);
      expect(parseRecords(Buffer.from(text))).toEqual(parseRecords(text));
      expect(match.snapshot()).toBe(before);
    }),
  );
});

test('a Game is written with its set-up stones, and without what was taken back', () => {
  const game = new Game(ticTacToe(), { board: parseBoard('XX./O../...') });
  game.play(1, 1);
  game.play(0, 2);
  const root = '(;FF[4]GM[4]CA[UTF-8]SZ[3]';
  expect(toSgf(game)).toBe(`${root}RE[B+]AB[aa][ba]AW[ab]PL[W]\n;W[bb];B[ca])\n`);
  game.undo();
  expect(toSgf(game)).toBe(`${root}AB[aa][ba]AW[ab]PL[W]\n;W[bb])\n`);
});

test.each([
  [{ winner: 2, reason: 'resignation' }, 'RE[W+R]GC[resignation]'],
  [{ winner: 1, reason: 'timeout' }, 'RE[B+T]GC[timeout]'],
  [{ winner: 1, reason: 'left];W[aa' }, 'RE[B+]GC[left\\];W[aa]'],
  [{ winner: null, reason: 'agreed' }, 'RE[0]GC[agreed]'],
])('the ending %j is written', (ending, text) => {
  const match = new Match(gomoku());
  match.end(ending);
  expect(toSgf(match)).toContain(text);
});

test('after a swap, the names and the result follow the colours', () => {
  const match = new Match(m.swap(gomoku()));
  for (const col of [0, 1, 2]) match.play(0, col);
  match.play({ choose: 'black' });
  match.end({ winner: 2, reason: 'timeout' });
  expect(toSgf(match, { names: ['one', 'two'] })).toContain(
    'PB[two]PW[one]RE[B+T]GC[timeout]\n;B[aa];W[ba];B[ca];C[Player 2 chooses black.])',
  );
});

test('what SGF cannot hold is refused', () => {
  const popped = new Match(m.popOut());
  popped.drop(0);
  popped.drop(1);
  popped.play({ pop: 0 });
  for (const [game, ...parts] of [
    [popped, 'place a stone', 'move 3', '"pop":0'],
    [played(gomoku({ size: 53 }), '0,0'), '52', '53×53'],
    [new Game({ ...gomoku(), players: 3 }), 'two players'],
    [new Match({ ...gomoku(), blocked: [{ row: 0, col: 0 }] }), 'blocked'],
    [popped.toJSON(), 'a Match or a Game'],
  ]) {
    expect(() => toSgf(game)).toRefuse('invalid-rules', ...parts);
  }
  expect(() => toSgf(new Game(gomoku()), { names: 'ab' })).toRefuse('invalid-rules', 'names');
});
