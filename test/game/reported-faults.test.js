// Kinds of fault that people have reported in other projects.
import { connectFour, findWins, Game, inARow, judge, parseBoard, ticTacToe } from 'gridrules';
import { expect, test } from 'vitest';
import { cells, dropped, picture, played } from '../support/helpers.js';

test('a win that fills the board is a win', () => {
  expect(played(ticTacToe(), '0,0 0,1 0,2 1,0 1,1 1,2 2,1 2,0 2,2')).toMatchObject({
    status: 'won',
    winner: 1,
  });
});

test('height is not used for width', () => {
  expect(dropped(connectFour(), '65543443033').wins).toEqual([
    { player: 1, name: '4 in a row', cells: cells('2,3 3,4 4,5 5,6') },
  ]);
});

test('the anti-diagonal wins', () => {
  expect(played(ticTacToe(), '0,2 0,0 1,1 0,1 2,0').wins[0].cells).toEqual(cells('0,2 1,1 2,0'));
});

test('runs are counted, not marks', () => {
  expect(findWins(parseBoard('XXOOX'), inARow(3))).toEqual([]);
});

test('joining two runs into six wins, unless the line must be exact', () => {
  const join = (exact) =>
    played({ rows: 1, cols: 7, players: 1, win: inARow(5, { exact }) }, '0,0 0,1 0,2 0,4 0,5 0,3');
  expect([join(false).status, join(false).wins.length, join(true).status]).toEqual([
    'won',
    2,
    'playing',
  ]);
});

test('a board that cannot arise is impossible', () => {
  expect(judge(parseBoard('XXX/OO./O..'), ticTacToe()).status).toBe('impossible');
});

test('a double win is possible', () => {
  const { winner, wins } = judge(parseBoard('XOX/OXO/XOX'), ticTacToe());
  expect([winner, wins.length]).toEqual([1, 2]);
});

test('undo gives the turn back', () => {
  const game = played(ticTacToe(), '0,0 1,1 2,2');
  game.undo();
  game.undo();
  expect([picture(game.board), game.turn]).toEqual(['X../.../...', 2]);
});

test('a dead game is drawn with earlyDraw, and goes on without', () => {
  const board = parseBoard('XOX/XOO/OX.');
  expect(judge(board, { ...ticTacToe(), earlyDraw: true }).status).toBe('draw');
  expect(judge(board, ticTacToe()).status).toBe('playing');
});

test.each([
  [7, '7'],
  [-1, '-1'],
  [NaN, 'NaN'],
  [1.5, '1.5'],
  ['3', '"3"'],
  [undefined, 'undefined'],
  [null, 'null'],
  [3n, '3n'],
])('column %s is out of bounds, and nothing changes', (col, shown) => {
  const game = new Game(connectFour());
  const before = game.snapshot();
  for (const move of [
    () => game.drop(col),
    () => game.play(5, col),
    () => game.play({ row: 5, col }),
  ]) {
    expect(move).toRefuse('out-of-bounds', `The column must be from 0 to 6, not ${shown}.`);
  }
  expect(() => game.play(col, 0)).toRefuse('out-of-bounds', shown);
  expect([game.canPlay(5, col), game.canPlay(col, 0)]).toEqual([false, false]);
  expect(game.snapshot()).toBe(before);
});

test('a snapshot is plain data, and new after each change', () => {
  const game = new Game(ticTacToe());
  const seen = new Set([game.snapshot(), game.snapshot()]);
  for (const change of [
    () => game.play(0, 0),
    () => game.undo(),
    () => game.redo(),
    () => game.reset(),
  ]) {
    change();
    seen.add(game.snapshot()).add(game.snapshot());
    expect(structuredClone({ ...game.snapshot() })).toStrictEqual(game.snapshot());
  }
  expect(seen.size).toBe(5);
});

test('a game plays behind a proxy, which sees a write to something that each read touched', () => {
  let touched = new Set();
  const watch = (target, path) =>
    new Proxy(target, {
      get(_, key, receiver) {
        touched.add(`get ${path}.${String(key)}`);
        const value = Reflect.get(target, key, receiver);
        const isWatched =
          Object.prototype.toString.call(value) === '[object Object]' && !Object.isFrozen(value);
        return isWatched ? watch(value, value.constructor.name) : value;
      },
      set: (_, key, value) => touched.add(`set ${path}.${key}`) && Reflect.set(target, key, value),
    });
  for (const read of [
    (g) => g.board.get(0, 0),
    (g) => g.turn,
    (g) => g.legalMoves(),
    (g) => g.snapshot(),
    (g) => g.moves,
  ]) {
    const game = watch(new Game(ticTacToe()), 'Game');
    touched = new Set();
    const before = read(game);
    const reads = touched;
    touched = new Set();
    game.play(0, 0);
    expect(
      [...touched].some(
        (event) => event.startsWith('set') && reads.has(event.replace('set', 'get')),
      ),
    ).toBe(true);
    expect(read(game)).not.toEqual(before);
  }
});
