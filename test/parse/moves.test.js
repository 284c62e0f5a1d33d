import fc from 'fast-check';
import { connectFour, formatMoves, Game, gomoku, mnk, parseMoves, ticTacToe } from 'gridrules';
import { describe, expect, test } from 'vitest';
import { MAX_STORED_TEXT } from '../../src/internal/stored.js';
import { choices, gameOf, playableRules } from '../support/arbitraries.js';
import { dropped, played } from '../support/helpers.js';

describe('formatMoves', () => {
  test('writes column digits under gravity, for up to 9 columns', () => {
    expect(formatMoves(dropped(connectFour(), '3342'))).toBe('4453');
    expect(formatMoves(dropped(connectFour({ cols: 9 }), '80'))).toBe('91');
    expect(formatMoves(dropped(connectFour({ cols: 10 }), '990'))).toBe('j1 j2 a1');
    expect(formatMoves(new Game(connectFour()))).toBe('');
  });

  test('otherwise writes cells, from a1 at the bottom left', () => {
    expect(formatMoves(played(gomoku(), '7,7 6,8 14,0 0,14'))).toBe('h8 i9 a1 o15');
  });

  test('names columns past z as a spreadsheet does', () => {
    const rules = mnk({ rows: 1, cols: 800, k: 5 });
    const game = played(rules, '0,25 0,26 0,51 0,52 0,701 0,702');
    expect(formatMoves(game)).toBe('z1 aa1 az1 ba1 zz1 aaa1');
    expect(parseMoves('z1aa1AZ1ba1zz1aaa1', rules).moves).toEqual(game.moves);
  });

  test('writes cells once a move is under a blocked cell, where no disc can fall', () => {
    const rules = { ...connectFour(), blocked: [{ row: 3, col: 0 }] };
    expect(formatMoves(played(rules, '2,0 5,1'))).toBe('12');
    expect(formatMoves(played(rules, '2,0 5,0'))).toBe('a4 a1');
  });

  test('puts a set-up board in front, and leaves out moves that were taken back', () => {
    const game = new Game(ticTacToe(), {
      board: [
        [1, 1, 0],
        [2, 2, 0],
        [0, 0, 0],
      ],
    });
    game.play(0, 2);
    expect(formatMoves(game)).toBe('XX./OO./...:c3');
    game.undo();
    expect(formatMoves(game)).toBe('XX./OO./...:');
    expect(formatMoves(new Game(ticTacToe(), { board: new Game(ticTacToe()).board }))).toBe('');
  });

  test('refuses what is not a game', () => {
    expect(() => formatMoves({ moves: [] })).toRefuse('invalid-rules', 'must be a Game');
  });
});

test('any game survives a trip through a URL', () => {
  fc.assert(
    fc.property(playableRules(5), choices, fc.nat(3), (stored, picks, setUpAfter) => {
      let game = gameOf(stored);
      for (const [i, pick] of picks.entries()) {
        if (i === setUpAfter) game = new Game(game.rules, { board: game.board });
        const moves = game.legalMoves();
        if (moves.length > 0) game.play(moves[pick % moves.length]);
      }
      const text = formatMoves(game);
      const url = new URL(`https://example.org/?moves=${text}#${text}`);
      for (const form of [text, url.searchParams.get('moves'), url.hash.slice(1)]) {
        expect(parseMoves(form, game.rules).snapshot()).toEqual(game.snapshot());
      }
    }),
  );
});

describe('parseMoves', () => {
  test.each([
    'h8i9j10',
    'H8, I9, J10',
    '1. h8 i9 2. j10',
    '1.h8 2.i9 3.j10',
    '1) h8 1... i9; 2) j10',
    '\ufeff h8\r\n\ti9\u00a0j10\n',
    'h8+i9%20j10',
  ])('reads %j', (text) => {
    expect(formatMoves(parseMoves(text, gomoku()))).toBe('h8 i9 j10');
  });

  test.each(['4 4 5 3', '4,4,5,3\n', '1. 4 4 2. 5 3', '1.44 2.53', 'd1 d2 e1 c1'])(
    'reads %j under gravity',
    (text) => {
      expect(formatMoves(parseMoves(text, connectFour()))).toBe('4453');
    },
  );

  test.each([
    ['448', connectFour(), 'Move 3, "8", is off the board'],
    ['0', connectFour(), 'Move 1, "0", is off the board'],
    ['1111111', connectFour(), 'Move 7, "1", is in a full column'],
    ['12121212', connectFour(), 'Move 8, "2", comes after the end'],
    ['d1 d3', connectFour(), 'Move 2, "d3", is above an empty cell'],
    ['44-5', connectFour(), 'Move 3 must be a column digit, not "-5"'],
    ['4453. 2', connectFour(), 'Move 1 must be a column digit, not "4453."'],
    ['44 2.', connectFour(), 'Move 3 must be a column digit, not "2."'],
    ['4453', connectFour({ cols: 10 }), 'Move 1 must be a column letter and a row number'],
    ['h8 H8', gomoku(), 'Move 2, "H8", is not an empty cell'],
    ['h8 p1', gomoku(), 'Move 2, "p1", is off the board'],
    ['h16', gomoku(), 'Move 1, "h16", is off the board'],
    ['h0', gomoku(), 'Move 1, "h0", is off the board'],
    ['h8 9 j10', gomoku(), 'Move 2 must be a column letter and a row number, not "9"'],
    ['h8 i', gomoku(), 'Move 2 must be a column letter and a row number, not "i"'],
    ['XX/OO:', ticTacToe(), 'The set-up board must be 3×3'],
    ['XXX/.../...:', ticTacToe(), 'cannot have 3 and 0 marks'],
    [4453, connectFour(), 'must be text, not 4453'],
  ])('refuses %j', (text, rules, words) => {
    expect(() => parseMoves(text, rules)).toRefuse('invalid-data', words);
  });

  test('blames bad rules on the rules', () => {
    expect(() => parseMoves('a1')).toRefuse('invalid-rules', 'the rules');
  });

  test('refuses text past the limit, and stops at the first bad move of a long one', () => {
    expect(() => parseMoves('1'.repeat(MAX_STORED_TEXT + 1), connectFour())).toRefuse('too-large');
    for (const piece of ['1', 'a', 'X', '1.', '4', '.']) {
      expect(() => parseMoves(piece.repeat(1e6), connectFour())).toRefuse('invalid-data', 'Move');
    }
  });

  test('gives a game that it can write and read again, or a clear error, for any text', () => {
    const pieces = [
      ...'abcXO01234789 ,.:/)+%\n\0é',
      'a1',
      'b2',
      'c3',
      '1. ',
      '%20',
      'X../.O./...:',
    ];
    const texts = fc.oneof(
      fc.string({ unit: fc.constantFrom(...pieces) }),
      fc.string({ unit: 'binary' }),
    );
    const anyRules = fc.constantFrom(ticTacToe(), connectFour(), gomoku({ size: 30 }));
    fc.assert(
      fc.property(texts, anyRules, (text, rules) => {
        let game;
        try {
          game = parseMoves(text, rules);
        } catch (error) {
          expect(error).toMatchObject({ name: 'GridRulesError', code: 'invalid-data' });
          return;
        }
        expect(parseMoves(formatMoves(game), rules).snapshot()).toEqual(game.snapshot());
      }),
      { numRuns: Number(process.env.FUZZ_RUNS ?? 2000) },
    );
  });
});
