import {
  Board,
  connectFour,
  formatMoves,
  Game,
  parseBoard,
  parseMoves,
  positionKey,
  ticTacToe,
} from 'gridrules';
import * as m from 'gridrules/match';
import { describe, expect, test } from 'vitest';
import { picture } from '../support/helpers.js';
import { endOf, played, playOn } from './play.js';
import { hop, passing } from './variants.js';

const { defineVariant, loadMatch, Match } = m;
const start = () => ({ board: new Board({ rows: 2, cols: 2 }), turn: 1, result: null });
const own = (more) => defineVariant({ name: 'own', start, play: (state) => state, ...more });

describe('board and turn', () => {
  const board = parseBoard('XX./.../...');

  test('counts need not balance, and the start is saved and reset to', () => {
    const match = playOn(new Match(ticTacToe(), { board, turn: 2 }), '1,1 0,2');
    const copy = loadMatch(JSON.stringify(match));
    expect(endOf(copy)).toBe('1 pattern');
    copy.reset();
    expect([picture(copy.board), copy.turn]).toEqual(['XX./.../...', 2]);
  });

  test('either may be given alone, and the board is copied', () => {
    const mine = Board.from(parseBoard('X../.../...'));
    const match = new Match(ticTacToe(), { board: mine });
    mine.set(1, 1, 2);
    expect([picture(match.board), match.turn]).toEqual(['X../.../...', 2]);
    expect(new Match(m.caro(), { turn: 2 }).turn).toBe(2);
  });

  test("a board replaces the marks that a user's variant starts with", () => {
    const variant = own({
      start: () => ({ ...start(), board: parseBoard('X./.#') }),
      setUp: (given, turn) => ({ board: given, turn, result: null }),
    });
    const match = new Match(variant, { board: parseBoard('.O/..') });
    expect([picture(match.board), match.turn]).toEqual(['.O/.#', 1]);
  });

  test.each([
    [m.pente(), { turn: 2 }, 'invalid-rules', 'pente cannot start'],
    [m.swap(ticTacToe()), { board }, 'invalid-rules', 'swap cannot start'],
    [ticTacToe(), { turn: 3 }, 'invalid-rules', 'turn'],
    [ticTacToe(), { board: null }, 'invalid-board', 'null'],
    [m.renju(), { board }, 'invalid-board', '3×3'],
    [ticTacToe(), { board: parseBoard('XXX/OOO/...') }, 'invalid-board', 'Several players'],
    [m.wild(), { board: parseBoard('XXX/.../...') }, 'invalid-board', 'already has'],
    [m.notakto({ boards: 1 }), { board: parseBoard('O../.../...') }, 'invalid-board', 'every mark'],
    [connectFour({ rows: 3, cols: 3, k: 3 }), { board }, 'invalid-board', 'above an empty cell'],
  ])('bad set-up %# is refused', (variant, options, code, words) => {
    expect(() => new Match(variant, options)).toRefuse(code, words);
  });
});

test('meta is a frozen copy, which is cloned and saved', () => {
  const meta = { names: ['a', 'b'] };
  const match = new Match(ticTacToe(), { meta });
  meta.names.pop();
  for (const each of [match, match.clone(), loadMatch(JSON.stringify(match))]) {
    expect(each.meta).toEqual({ names: ['a', 'b'] });
    expect(Object.isFrozen(each.meta.names)).toBe(true);
  }
  expect(() => new Match(ticTacToe(), { meta: 1n })).toRefuse('invalid-rules', 'meta');
});

test('an ending needs a seat or null, and a reason', () => {
  const match = new Match(ticTacToe());
  expect(() => match.end({ winner: 3, reason: 'timeout' })).toRefuse('invalid-rules', 'winner');
  expect(() => match.end({ reason: 'timeout' })).toRefuse('invalid-rules', 'winner');
  expect(() => match.end({ winner: 1 })).toRefuse('invalid-rules', 'reason');
  expect(match.status).toBe('playing');
});

test('play can be handed to forEach, as it can for a Game', () => {
  const match = new Match(ticTacToe());
  played(ticTacToe(), '0,0 1,1').moves.forEach(match.play, match);
  expect(picture(match.board)).toBe('X../.O./...');
});

test('a move may state its mark, which must be the one that is due', () => {
  expect(played(m.renju(), '7,7,1').moves).toEqual([{ row: 7, col: 7, player: 1 }]);
  expect(() => played(m.renju(), '7,7,2')).toRefuse('wrong-turn', 'The next mark is 1');
});

test('a snapshot shares the rows that have not changed', () => {
  const match = new Match(ticTacToe());
  const before = match.snapshot().board;
  const rows = playOn(match, '1,1').snapshot().board;
  expect(rows.map((row, i) => row === before[i])).toEqual([true, false, true]);
});

test("a snapshot keeps the variant's state, and is still copied and sent as plain data", () => {
  const match = played(m.pente(), '9,5 9,6 9,0 9,7');
  const before = match.snapshot();
  const after = playOn(match, '9,8').snapshot();
  expect([before.state.captures[1], after.state.captures[1]]).toEqual([0, 1]);
  expect(after.state).toBe(match.state);
  expect(Object.keys(after)).not.toContain('state');
  expect(structuredClone(after)).toStrictEqual(JSON.parse(JSON.stringify(after)));
});

describe('drop and landing', () => {
  test('where the mover chooses the mark, drop takes it', () => {
    const match = new Match(m.wild(connectFour({ rows: 2 })));
    expect(match.landing(3)).toEqual({ row: 1, col: 3 });
    expect(() => match.drop(3)).toRefuse('invalid-move', '{ row, col, mark }');
    expect(() => match.drop(3, 3)).toRefuse('invalid-move', 'mark must be 1 or 2');
    match.drop(3, 2);
    match.drop(3, 1);
    expect(picture(match.board)).toBe('...X.../...O...');
    expect(match.landing(3)).toBeNull();
    expect(() => match.drop(3, 1)).toRefuse('column-full');
    match.end({ winner: null, reason: 'agreed' });
    expect(match.landing(0)).toBeNull();
  });

  test('elsewhere, a mark must be the one that is due', () => {
    const match = new Match(connectFour());
    expect(() => match.drop(0, 2)).toRefuse('wrong-turn', 'The next mark is 1');
    match.drop(0, 1);
    expect(match.lastMove).toEqual({ row: 5, col: 0, player: 1 });
  });

  test('no disc lands while a choice is due', () => {
    expect(played(m.swap(connectFour()), 'd0 d1 d2').landing(3)).toBeNull();
  });
});

test.each([
  ['a preset that is not called', m.renju, 'Call it'],
  ['a Game', new Game(ticTacToe()), 'Pass its rules'],
  ['a definition', { name: 'own', start, play: start }, 'defineVariant'],
  ['a definition with a key', { name: 'own', start, play: start, key: String }, 'defineVariant'],
])('%s is not a variant, and the error says what to do', (_, given, advice) => {
  expect(() => new Match(given)).toRefuse('invalid-rules', advice);
  expect(() => m.swap(given)).toRefuse('invalid-rules', advice);
});

describe('the moves option', () => {
  test('takes a list or text, and the moves can be undone', () => {
    const expected = played(connectFour(), 'd3 d3 d4').toJSON();
    for (const moves of [
      '445',
      'd1 d2 e1',
      [{ col: 3 }, { row: 4, col: 3 }, { col: 4, player: 1 }],
    ]) {
      expect(new Match(connectFour(), { moves }).toJSON()).toEqual(expected);
    }
    const match = new Match(m.renju(), { moves: '1. H8 I9' });
    match.undo();
    expect(match.moves).toEqual([{ row: 7, col: 7, player: 1 }]);
  });

  test('plays on from a board, in the options or in the text', () => {
    const match = new Match(ticTacToe(), { board: parseBoard('XX./OO./...'), moves: 'c3' });
    expect(match.winner).toBe(1);
    expect(new Match(ticTacToe(), { moves: 'XX./OO./...:c3' }).toJSON()).toEqual(match.toJSON());
  });

  test.each([
    [m.caro(), { moves: 'h8 h8' }, 'Move 2, "h8", is not an empty cell.'],
    [m.ultimate(), { moves: 'e5 a1' }, 'Move 2, "a1", is not allowed. The last move sends'],
    [m.popOut(), { moves: '1111111' }, 'Move 7, "1", is in a full column.'],
    [m.popOut(), { moves: 'a2' }, 'is above an empty cell.'],
    [m.swap(connectFour()), { moves: '1234' }, 'Move 4, "4", is not allowed. It is time to choose'],
    [m.caro(), { moves: [{ row: 0, col: 0, player: 2 }] }, "moves[0]: It is player 1's turn"],
    [ticTacToe(), { moves: 'X../.../...:', board: parseBoard('.../.../...') }, 'have one too'],
  ])('refuses bad moves %#, and says which', (variant, options, words) => {
    expect(() => new Match(variant, options)).toRefuse('invalid-data', words);
  });

  test('refuses what is not moves, and too many', () => {
    expect(() => new Match(ticTacToe(), { moves: 445 })).toRefuse(
      'invalid-rules',
      'a list or text',
    );
    expect(() => new Match(ticTacToe(), { moves: Array(20_001) })).toRefuse('too-large');
  });

  test('is named when a variant is given in place of rules', () => {
    for (const call of [() => parseMoves('h8i9', m.renju()), () => new Game(m.pente())]) {
      expect(call).toRefuse('invalid-rules', 'new Match(variant, { moves })');
    }
  });
});

describe('formatMoves of a match', () => {
  test.each([
    [connectFour(), '4453'],
    [m.popOut(), '4453'],
    [m.renju(), 'h8 i9'],
    [m.pro(m.pente()), 'j10 i10 s10 h10 g10 h10'],
    [m.connect6(), 'j10 a1 a2'],
    [m.notakto({ boards: 1 }), 'XX./.../...:a1'],
    [m.caro(), ''],
  ])('writes the text %# that it was made from: %j', (variant, moves) => {
    expect(formatMoves(new Match(variant, { moves }))).toBe(moves);
  });

  test.each([
    [played(m.popOut(), 'd0 d1 p0'), 'Move 3, {"pop":0,"player":1}, is not just a cell'],
    [played(m.wild(), '0,0,2'), 'Move 1'],
    [new Match(ticTacToe(), { turn: 2 }), 'a turn of its own'],
  ])('refuses match %#, which the text cannot hold', (match, words) => {
    expect(() => formatMoves(match)).toRefuse('invalid-rules', words, 'JSON.stringify(match)');
  });
});

test('positionKey takes a match of plain rules, and no other', () => {
  const keyOf = (game) => positionKey(game, { symmetric: true });
  expect(keyOf(new Match(ticTacToe(), { moves: 'a1 b2' }))).toBe(
    keyOf(parseMoves('c3 b2', ticTacToe())),
  );
  expect(() => positionKey(new Match(m.renju()))).toRefuse('invalid-rules', 'needs plain rules');
});

describe("a user's variant", () => {
  test('cannot change a state through a board that it has kept', () => {
    const board = new Board({ rows: 2, cols: 2 });
    const match = new Match(own({ start: () => ({ ...start(), board, spare: [board] }) }));
    board.set(0, 0, 1);
    expect([match.state.board, ...match.state.spare].map(picture)).toEqual(['../..', '../..']);
  });

  test('leaves the match as it was if its play throws, as by changing a state', () => {
    const match = new Match(
      own({ start: () => ({ ...start(), log: [] }), play: ({ log }) => log.push(1) }),
    );
    expect(() => match.play(0, 0)).toThrow(TypeError);
    expect([match.moves, match.state.log]).toEqual([[], []]);
  });

  test('has a move refused if its whyNot throws', () => {
    expect(new Match(passing).whyNot({ say: 1 })).toMatchObject({ code: 'invalid-move' });
    const peeking = own({ whyNot: ({ board }, { row, col }) => board.get(row + 1, col) && 'No.' });
    expect(new Match(peeking).whyNot({ row: 1, col: 0 }).code).toBe('out-of-bounds');
  });

  test('is given a copy of a move, with nothing smuggled in', () => {
    const match = new Match(hop);
    expect(match.canPlay(JSON.parse('{"to":{"row":0,"col":0,"__proto__":{}}}'))).toBe(false);
    const move = { to: { row: 0, col: 0 } };
    match.play(move);
    move.to.row = 2;
    expect(match.lastMove).toEqual({ to: { row: 0, col: 0 }, player: 1 });
  });

  test.each([
    [{ play: undefined }, 'play must be a function'],
    [{ legalmoves: () => [] }, '"legalmoves"'],
    [{ options: 5 }, 'options must be an object'],
    [{ moveKeys: ['row', 'col'] }, 'Each of moveKeys'],
    [{ moveKeys: [['pop']] }, 'needs legalMoves'],
    [{ start: () => ({ ...start(), board: [[0]] }) }, 'a board'],
    [{ start: () => ({ ...start(), turn: 0 }) }, 'a turn from 1 to 2'],
    [{ start: () => ({ ...start(), result: undefined }) }, 'a result'],
    [{ start: () => ({ ...start(), result: { winner: 3 } }) }, 'a winner from 1 to 2'],
  ])('is refused for mistake %#', (mistake, words) => {
    expect(() => new Match(own(mistake))).toRefuse('invalid-rules', words);
  });
});

describe('loadMatch', () => {
  const saved = () => played(m.swap2(m.renju()), '7,7 7,8 8,8 white 6,6').toJSON();

  test.each([
    [1, { row: 7, col: 7, player: 1 }, 'already holds'],
    [1, { row: 7, col: 8, player: 2 }, "player 1's turn"],
    [2, { row: 15, col: 0, player: 1 }, 'The row'],
    [2, { choose: 'black', player: 1 }, 'no choice'],
    [3, { row: 0, col: 0, player: 2 }, 'time to choose'],
    [4, { pop: 0, player: 2 }, 'A move must be'],
    [4, null, 'an object'],
  ])('refuses a match at move %i, which was changed to %j', (i, move, words) => {
    const data = saved();
    data.moves[i] = move;
    expect(() => loadMatch(data)).toRefuse('invalid-data', `moves[${i}]: `, words);
  });

  test('refuses a move or an ending after the end', () => {
    const data = played(ticTacToe({ k: 1 }), '0,0').toJSON();
    const moves = [...data.moves, { row: 1, col: 1, player: 2 }];
    expect(() => loadMatch({ ...data, moves })).toRefuse('invalid-data', 'moves[1]: ', 'over');
    const end = { winner: 2, reason: 'resignation' };
    expect(() => loadMatch({ ...data, end })).toRefuse('invalid-data', 'end: ', 'over');
  });

  test("finds a user's variant by its name and options", () => {
    const [small, large] = [1, 2].map((size) => own({ options: { size } }));
    const data = new Match(large).toJSON();
    expect(loadMatch(data, { variants: [small, large] }).variant).toBe(large);
    expect(() => loadMatch(data, { variants: [small] })).toRefuse('invalid-data', '{"size":2}');
    expect(() => loadMatch(data)).toRefuse('invalid-data', '"variants"');
  });

  test('opens openings that are nested as deeply as they can be made', () => {
    const deep = Array(40)
      .fill()
      .reduce((variant) => m.pro(variant), m.caro());
    expect(loadMatch(JSON.stringify(new Match(deep))).variant.options).toEqual(deep.options);
  });

  test('names the wrong move of a saved Game', () => {
    const data = {
      ...new Game(ticTacToe()).toJSON(),
      moves: [
        [0, 0],
        [0, 0],
      ],
    };
    expect(() => loadMatch(data)).toRefuse('invalid-data', 'moves[1]: ');
  });
});

test('a variant cannot take the name under which plain rules are saved', () => {
  expect(() => own({ name: 'rules' })).toRefuse('invalid-rules', 'a name of your own');
});

test('a variant that has not been called, and a result that lacks a part, are named', () => {
  expect(() => new Match(m.renju)).toRefuse('invalid-rules', 'Call it');
  const match = new Match(own({ play: (state) => ({ ...state, result: { winner: 1 } }) }));
  expect(() => match.play(0, 0)).toRefuse('invalid-rules', 'a reason and wins');
});
