// What a server needs of a match: whose move it is, what a client may send, and what it is shown.
import fc from 'fast-check';
import { Board, connectFour, Game, ticTacToe } from 'gridrules';
import * as m from 'gridrules/match';
import { describe, expect, test, vi } from 'vitest';
import { picture } from '../support/helpers.js';
import { played, playOn } from './play.js';
import { hop, VARIANTS } from './variants.js';

const { defineVariant, Match } = m;
const start = () => ({ board: new Board({ rows: 2, cols: 2 }), turn: 1, result: null });
const place = ({ board, turn }, cell) => ({
  board: m.withMark(board, cell, turn),
  turn: 3 - turn,
  result: null,
});
const own = (more) => defineVariant({ name: 'own', start, play: place, ...more });

describe.each([Game, Match])('the player of a move, in a %o', (Kind) => {
  test.each([2, undefined, null, 0, '1'])('%j is not the mover', (player) => {
    const game = new Kind(ticTacToe());
    expect(game.canPlay({ row: 0, col: 0, player })).toBe(false);
    expect(() => game.play({ row: 0, col: 0, player })).toRefuse('wrong-turn', "player 1's turn");
    expect(game.moves).toEqual([]);
  });

  test('the mover may be named, or left out', () => {
    const game = new Kind(ticTacToe());
    expect(game.canPlay({ row: 0, col: 0, player: 1 })).toBe(true);
    game.play({ row: 0, col: 0, player: 1 });
    game.play({ row: 1, col: 1 });
    expect(picture(game.board)).toBe('X../.O./...');
  });
});

describe('tryPlay', () => {
  test('goes by the seat, whatever was sent', () => {
    const match = new Match(connectFour());
    for (const seat of [undefined, null, 2]) {
      expect(match.tryPlay(seat, { col: 3, player: 1 })).toMatchObject({
        ok: false,
        code: 'wrong-turn',
      });
    }
    expect(match.tryPlay(1, { col: 3, player: 2 })).toStrictEqual({
      ok: true,
      move: { row: 5, col: 3, player: 1 },
    });
    expect(match.tryPlay(2, { row: 5, col: 3 })).toStrictEqual({
      ok: false,
      code: 'occupied',
      message: 'Row 5, column 3 already holds X.',
    });
  });

  const keys = fc.constantFrom(
    'row',
    'col',
    'mark',
    'pop',
    'choose',
    'player',
    'to',
    'say',
    '__proto__',
    'toJSON',
  );
  const values = fc.oneof({ weight: 4, arbitrary: fc.nat(4) }, fc.jsonValue({ maxDepth: 2 }));
  const messages = fc.oneof(
    fc.jsonValue(),
    fc.dictionary(keys, values, { maxKeys: 3 }),
    fc.record(
      { row: values, col: values, mark: values, player: values },
      { requiredKeys: ['col'] },
    ),
  );

  test.each(Object.entries(VARIANTS))(
    'never throws in %s, and a refusal changes nothing',
    (_, variant) => {
      const attempts = fc.array(
        fc.tuple(fc.constantFrom(undefined, 1, 2, 3), messages, fc.nat(200)),
        { size: 'medium' },
      );
      fc.assert(
        fc.property(attempts, (list) => {
          const match = new Match(variant);
          const listener = vi.fn();
          match.subscribe(listener);
          for (const [seat, json, n] of list) {
            // Some of the moves are legal, so that the match goes on.
            const legal = match.legalMoves();
            const sent = JSON.parse(
              JSON.stringify((n % 3 === 0 && legal[n % legal.length]) || json),
            );
            const [before, saved] = [match.snapshot(), JSON.stringify(match)];
            const result = match.tryPlay(seat, sent);
            if (result.ok) {
              const { player, ...move } = result.move;
              expect([player, seat]).toEqual([before.turn, before.turn]);
              expect(legal).toContainEqual(move);
              expect(match.moves).toEqual([...before.moves, result.move]);
            } else {
              expect(result).toEqual({
                ok: false,
                code: expect.any(String),
                message: expect.any(String),
              });
              expect(match.snapshot()).toBe(before);
              expect(JSON.stringify(match)).toBe(saved);
            }
            expect(listener).toHaveBeenCalledTimes(match.moves.length);
          }
        }),
        { numRuns: 15 },
      );
    },
  );

  test("reports a listener's error, and a variant's, without throwing", () => {
    const error = new Error('It broke.');
    const explode = () => {
      throw error;
    };
    const match = new Match(ticTacToe());
    match.subscribe(explode);
    expect(match.tryPlay(1, { row: 0, col: 0 })).toEqual({
      ok: true,
      move: match.lastMove,
      listenerError: error,
    });
    const broken = new Match(own({ play: explode }));
    expect(broken.tryPlay(1, { row: 0, col: 0 })).toEqual({
      ok: false,
      code: 'invalid-rules',
      message: 'The variant has failed. It broke.',
    });
    expect(broken.moves).toEqual([]);
  });
});

describe('{ col }', () => {
  const outcomeOf = (match, act) => {
    const copy = match.clone();
    try {
      act(copy);
      return copy.lastMove;
    } catch ({ code }) {
      return code;
    }
  };

  test.each(Object.entries(VARIANTS).filter(([, variant]) => variant !== hop))(
    'is the same as drop in %s',
    (_, variant) => {
      fc.assert(
        fc.property(
          fc.array(fc.nat(100), { maxLength: 30, size: 'max' }),
          fc.constantFrom(undefined, 1, 2),
          (picks, mark) => {
            const match = new Match(variant);
            for (const n of picks) {
              const legal = match.legalMoves();
              if (legal.length > 0) match.play(legal[n % legal.length]);
            }
            for (let col = -1; col <= match.board.cols; col++) {
              const dropped = outcomeOf(match, (copy) => copy.drop(col, mark));
              expect(outcomeOf(match, (copy) => copy.play({ col, mark }))).toEqual(dropped);
              expect(match.whyNot({ col, mark })?.code).toBe(dropped.player ? undefined : dropped);
            }
          },
        ),
        { numRuns: 5 },
      );
    },
  );

  test('a full column, a wrong seat and a row that is undefined are refused', () => {
    const match = played(connectFour({ rows: 2 }), 'd0 d0');
    expect(match.whyNot({ col: 0 }).code).toBe('column-full');
    expect(match.whyNot({ col: 0, player: 2 }).code).toBe('wrong-turn');
    expect(match.whyNot({ col: '1' }).code).toBe('out-of-bounds');
    expect(match.whyNot({ row: undefined, col: 1 }).code).toBe('invalid-move');
  });

  test.each([[undefined], [[['col']]]])(
    "a variant's own { col } is left alone, with moveKeys %j",
    (moveKeys) => {
      const play = (state, { col }) => place(state, { row: 0, col });
      const match = new Match(own({ moveKeys, legalMoves: () => [{ col: 1 }], play }));
      expect(match.tryPlay(1, { col: 1 }).move).toEqual({ col: 1, player: 1 });
    },
  );

  test('it works in a variant that lists its cells', () => {
    const match = new Match(own({ legalMoves: ({ board }) => m.emptyCells(board) }));
    expect(match.tryPlay(1, { col: 1 }).move).toEqual({ row: 1, col: 1, player: 1 });
  });
});

describe('view', () => {
  const sent = (match) => JSON.parse(JSON.stringify(match.snapshot()));
  const CAPTURE = { captures: { 1: 1, 2: 0 } };

  test.each([
    [
      m.ultimate(),
      '1,0 3,0 1,1 3,3 1,2',
      {
        open: [{ row: 1, col: 2 }],
        outer: [
          [1, 0, 0],
          [0, 0, 0],
          [0, 0, 0],
        ],
      },
    ],
    [m.pente(), '9,5 9,6 9,0 9,7 9,8', CAPTURE],
    [m.pro(m.pente()), '9,9 9,8 9,0 9,7 9,6', CAPTURE],
    [m.swap2(m.pente()), '9,5 9,6 9,0 black 9,7 9,8', CAPTURE],
    [m.vanishing(), '0,0', { placed: [{ row: 0, col: 0 }], vanishesNext: null }],
    [m.notakto({ boards: 2 }), '0,0 0,1 0,2', { open: [{ row: 0, col: 1 }] }],
  ])('built-in view %# is plain, frozen JSON', (variant, moves, view) => {
    const match = played(variant, moves);
    expect(match.snapshot().view).toStrictEqual(view);
    expect(Object.isFrozen(match.snapshot().view)).toBe(true);
    expect(sent(match).view).toEqual(view);
  });

  test('the rest of the state is not sent, and without a view there is no such key', () => {
    const secret = () => ({ ...start(), mine: 'a7', score: 3 });
    const match = new Match(own({ start: secret, view: ({ score }) => ({ score }) }));
    expect(sent(match).view).toEqual({ score: 3 });
    expect(JSON.stringify(match.snapshot())).not.toContain('a7');
    expect(new Match(m.swap(m.renju())).snapshot()).not.toHaveProperty('view');
  });

  test('one that is not JSON is refused', () => {
    expect(() => new Match(own({ view: () => 1n })).snapshot()).toRefuse('invalid-rules', 'view');
  });
});

describe('evaluate, through an opening', () => {
  const wide = () => ({ ...start(), board: new Board({ rows: 5, cols: 5 }) });
  const scored = own({
    start: wide,
    oneStoneATurn: true,
    evaluate: (_, colour) => (colour === 1 ? 7 : -7),
  });
  const values = ({ variant, state }) => [1, 2].map((seat) => variant.evaluate(state, seat));

  test('in a swap, a seat has the value of its colour, and the chooser that of the better one', () => {
    const match = played(m.swap2(scored), '0,0 0,1 0,2');
    expect(values(match)).toEqual([-7, 7]);
    expect(values(playOn(match.clone(), 'black'))).toEqual([-7, 7]);
    expect(values(playOn(match.clone(), 'white'))).toEqual([7, -7]);
    expect(values(playOn(match.clone(), 'two-more'))).toEqual([7, -7]);
  });

  test('pro passes it on, and no opening makes one up', () => {
    expect(values(new Match(m.pro(scored, { distance: 1 })))).toEqual([7, -7]);
    for (const opening of [m.swap, m.swap2, m.pro])
      expect(opening(m.caro()).evaluate).toBeUndefined();
  });
});

describe('a board that changes size', () => {
  test.each([
    [3, 2],
    [2, 1],
    [1, 4],
  ])('to %i×%i is refused, and nothing changes', (rows, cols) => {
    const resized = () => ({ ...start(), board: new Board({ rows, cols }) });
    const variant = own({ play: resized, setUp: resized });
    const match = new Match(variant);
    expect(() => match.play(0, 0)).toRefuse(
      'invalid-rules',
      `play changed the board from 2×2 to ${rows}×${cols}`,
    );
    expect(match.tryPlay(1, { row: 0, col: 0 }).ok).toBe(false);
    expect([match.moves, picture(match.board)]).toEqual([[], '../..']);
    expect(() => new Match(variant, { turn: 2 })).toRefuse('invalid-rules', 'setUp changed');
  });
});
