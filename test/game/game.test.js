import {
  anyOf,
  anyRow,
  atLeast,
  connectFour,
  defineStrategy,
  Game,
  gomoku,
  inARow,
  loadGame,
  mnk,
  parseBoard,
  postageStamp,
  ticTacToe,
} from 'gridrules';
import { describe, expect, test, vi } from 'vitest';
import { cells, dropped, picture, played } from '../support/helpers.js';

describe('rules', () => {
  test.each([
    [{ rows: 0 }, 'rows must be a whole number from 1 up, not 0.'],
    [{ cols: '3' }, /cols must.*"3"/],
    [{ win: { type: 'anyRow' } }, 'win must be a strategy, not {"type":"anyRow"}.'],
    [{ win: anyRow }, 'not function'],
    [{ players: 10 }, 'players must be a whole number from 1 to 9, not 10.'],
    [{ first: 3 }, 'first must be a whole number from 1 to 2, not 3.'],
    [{ gravity: 'yes' }, 'gravity must be true or false, not "yes".'],
    [{ misere: 1 }, 'misere must be'],
    [{ earlyDraw: null }, 'earlyDraw must be'],
    [{ misere: true, players: 3 }, 'players must be 2 for misere, not 3.'],
    [{ gravty: true }, 'Unknown key "gravty" in the rules'],
    [{ cols: 4, win: inARow(5) }, '5 in a row does not fit on a 3×4 board.'],
    [{ win: atLeast(4, anyRow()) }, 'does not fit'],
    [{ free: cells('0,0 0,1 0,2') }, 'The free cells alone win 3 in a row.'],
    [{ free: cells('3,0') }, 'The row must be from 0 to 2, not 3.'],
    [{ blocked: 'centre' }, 'blocked must be a list, not "centre".'],
    [{ free: cells('1,2'), blocked: cells('1,2') }, 'Row 1, column 2 is free and blocked'],
  ])('%j is refused', (change, words) => {
    expect(() => new Game({ ...ticTacToe(), ...change })).toRefuse('invalid-rules', words);
  });

  test('no rules, and unknown options, are refused', () => {
    expect(() => new Game()).toRefuse('invalid-rules', 'undefined');
    expect(() => new Game(ticTacToe(), { start: [] })).toRefuse(
      'invalid-rules',
      '"start" in the options',
    );
  });

  test('a game has a frozen copy with the defaults filled in', () => {
    const rules = { ...ticTacToe(), free: cells('2,2 0,1 0,1') };
    const game = new Game(rules);
    expect(game.rules).toEqual({
      ...rules,
      free: cells('0,1 2,2'),
      blocked: [],
      players: 2,
      first: 1,
      gravity: false,
      misere: false,
      earlyDraw: false,
    });
    expect([game.rules, game.rules.free, game.rules.free[0], rules].map(Object.isFrozen)).toEqual([
      true,
      true,
      true,
      false,
    ]);
  });

  test('rules that are changed between games are read again', () => {
    const rules = { ...ticTacToe(), first: 2 };
    const look = () =>
      ((game) => `${picture(game.board)} ${game.turn} ${game.rules.gravity}`)(new Game(rules));
    expect([look(), look()]).toEqual(Array(2).fill('.../.../... 2 false'));
    delete rules.first;
    rules.misere = undefined;
    expect(look()).toBe('.../.../... 1 false');
    delete rules.misere;
    rules.gravity = true;
    expect(look()).toBe('.../.../... 1 true');
    delete rules.gravity;
    expect(look()).toBe('.../.../... 1 false');
    rules.rows = 1;
    expect(look()).toBe('... 1 false');
    for (const [key, symbol] of [
      ['free', '*'],
      ['blocked', '#'],
    ]) {
      rules.rows = 2;
      rules[key] = [];
      look();
      rules[key].push({ row: 0, col: 0 });
      expect(look()).toBe(`${symbol}../... 1 false`);
      delete rules[key];
    }
  });
});

describe('moves', () => {
  test('each illegal move has its code and words, and changes nothing', () => {
    const game = dropped(
      { ...connectFour({ rows: 3, cols: 4, k: 3 }), free: cells('2,2'), blocked: cells('2,3') },
      '000',
    );
    const before = game.snapshot();
    expect(() => game.play(1, 0)).toRefuse('occupied', 'Row 1, column 0 already holds O.');
    expect(() => game.play(2, 2)).toRefuse('occupied', 'Row 2, column 2 already holds *.');
    expect(() => game.play(2, 3)).toRefuse('occupied', 'Row 2, column 3 already holds #.');
    expect(() => game.play(1, 1)).toRefuse('floating', 'Row 1, column 1 is above an empty cell.');
    expect(() => game.drop(0)).toRefuse('column-full', 'Column 0 is full.');
    expect(() => game.play(null)).toRefuse(
      'out-of-bounds',
      'A cell must be { row, col }, not null.',
    );
    expect(() => game.play([0, 1, 2])).toRefuse('out-of-bounds', '[0,1,2]');
    expect(game.snapshot()).toBe(before);
  });

  test('under misère the other player wins, and wins holds the losing line', () => {
    expect(played({ ...ticTacToe(), misere: true }, '0,0 1,0 0,1 1,1 0,2')).toMatchObject({
      winner: 2,
      wins: [{ player: 1 }],
    });
  });

  test('a new move forgets what redo would play, and so does reset', () => {
    const game = played(ticTacToe(), '0,0 1,1');
    expect(game.snapshot()).toMatchObject({ canUndo: true, canRedo: false });
    game.undo();
    expect(game.snapshot().canRedo).toBe(true);
    expect(game.clone().redo()).toBe(true);
    game.play(2, 2);
    expect([game.redo(), game.moves]).toEqual([
      false,
      [
        { row: 0, col: 0, player: 1 },
        { row: 2, col: 2, player: 2 },
      ],
    ]);
    game.reset();
    expect([game.redo(), game.snapshot().canUndo]).toEqual([false, false]);
  });

  test('the board is live, and nothing that a game hands out can change it', () => {
    const game = new Game(mnk({ rows: 1, cols: 2, k: 1 }));
    const { board } = game;
    game.play(0, 1);
    expect([picture(board), board.set]).toEqual(['.X', undefined]);
    const { wins, moves, board: grid } = game.snapshot();
    expect(
      [game.snapshot(), wins, wins[0].cells[0], moves, moves[0], grid[0]].every(Object.isFrozen),
    ).toBe(true);
    game.clone().undo();
    board.clone().set(0, 0, 2);
    expect(picture(board)).toBe('.X');
  });

  test('k=1000 on 2000×2000 reports its win, and one more row is refused', () => {
    const game = new Game(mnk({ rows: 2000, cols: 2000, k: 1000 }));
    for (let i = 0; i < 1000; i++) {
      game.play(i + 1, 1999 - i);
      if (i < 999) game.play(0, i);
    }
    expect([game.winner, game.wins.length, game.wins[0].cells.at(-1)]).toEqual([
      1,
      1,
      { row: 1000, col: 1000 },
    ]);
    expect(() => new Game(mnk({ rows: 2001, cols: 2000, k: 5 }))).toRefuse(
      'too-large',
      'Too many cells in 2001×2000: 4002000, and the limit is 4000000.',
    );
  });
});

describe('starting from a position', () => {
  const from = (text, rules = ticTacToe()) => new Game(rules, { board: parseBoard(text) });

  test('the marks give the turn, and are not moves', () => {
    const game = from('X../.O./..X');
    expect([game.turn, game.moves, game.undo()]).toEqual([2, [], false]);
  });

  test('a finished position stays finished after reset', () => {
    const game = from('XXX/OO./...');
    game.reset();
    expect(game.winner).toBe(1);
  });

  test("the rules' free and blocked cells may be left out of the board", () => {
    expect(picture(from('X../.../...', { ...ticTacToe(), free: cells('1,1') }).board)).toBe(
      'X../.*./...',
    );
  });

  test.each([
    ['X../...', ticTacToe(), 'A 2×3 board does not fit 3×3 rules.'],
    ['X./../..', ticTacToe(), '3×2'],
    ['XX./.../...', ticTacToe(), 'The players cannot have 2 and 0 marks if X moves first.'],
    ['XO3/.../...', ticTacToe(), 'Row 0, column 2 holds 3, against the rules.'],
    ['.#./.../...', ticTacToe(), 'Row 0, column 1 holds #, against'],
    ['X../.../...', { ...ticTacToe(), free: cells('0,0') }, 'Row 0, column 0 holds X, against'],
    [
      '.../.X./...',
      { ...ticTacToe(), gravity: true },
      'Row 1, column 1 holds X, above an empty cell.',
    ],
    ['XXX/OOO/...', ticTacToe(), 'Play went on after X had 3 in a row.'],
  ])('%s is refused', (text, rules, words) => {
    expect(() => from(text, rules)).toRefuse('invalid-board', words);
  });
});

describe('listeners', () => {
  test('hear of each change, and of nothing else, until they are stopped', () => {
    const game = new Game(ticTacToe());
    const listener = vi.fn();
    const stop = game.subscribe(listener);
    const stopTwin = game.subscribe(listener);
    stopTwin();
    stopTwin();
    for (const idle of ['undo', 'redo', 'reset']) game[idle]();
    game.play(0, 0);
    game.clone().play(1, 1);
    for (const change of ['undo', 'redo', 'reset']) game[change]();
    stop();
    game.play(0, 0);
    expect(listener).toHaveBeenCalledTimes(4);
    expect(() => game.subscribe('x')).toRefuse(
      'invalid-rules',
      'listener must be a function, not "x".',
    );
  });

  test('one that throws leaves the move made and the others told', () => {
    const game = new Game(ticTacToe());
    const later = vi.fn();
    const stop = game.subscribe(() => {
      throw new Error('from the listener');
    });
    game.subscribe(later);
    expect(() => game.play(0, 0)).toThrow('from the listener');
    stop();
    game.play(1, 1);
    expect([later.mock.calls.length, game.snapshot()]).toEqual([
      2,
      played(ticTacToe(), '0,0 1,1').snapshot(),
    ]);
  });

  test('one may play a whole long game without growing the stack', () => {
    const game = new Game({ ...mnk({ rows: 1, cols: 30_000, k: 2 }) });
    let calls = 0;
    game.subscribe(() => ++calls < 30_000 && game.play(0, calls));
    game.play(0, 0);
    expect([game.status, calls]).toEqual(['draw', 30_000]);
  });

  test('one may unsubscribe itself and another, and subscribe a third', () => {
    const game = new Game(ticTacToe());
    const heard = [];
    const stops = ['a', 'b', 'c'].map((name) =>
      game.subscribe(() => {
        heard.push(name);
        if (name !== 'a') return;
        stops[0]();
        stops[1]();
        game.subscribe(() => heard.push('d'));
      }),
    );
    game.play(0, 0);
    game.play(0, 1);
    expect(heard.join('')).toBe('accd');
  });
});

describe('the stored form', () => {
  const saved = played(ticTacToe(), '1,1 0,2').toJSON();

  test('has every option that is not a default', () => {
    const rules = {
      ...gomoku({ size: 6 }),
      players: 3,
      first: 2,
      earlyDraw: true,
      free: cells('1,2'),
      blocked: cells('3,4'),
    };
    expect(new Game(rules).toJSON().rules).toStrictEqual({
      ...rules,
      win: { type: 'inARow', k: 5 },
      free: [[1, 2]],
      blocked: [[3, 4]],
    });
  });

  test('loads with cells as objects, and from text with a byte-order mark', () => {
    expect(loadGame({ ...saved, moves: cells('1,1 0,2') }).toJSON()).toEqual(saved);
    expect(loadGame(`\ufeff${JSON.stringify(saved)}`).toJSON()).toEqual(saved);
  });

  test("holds a user's strategy as its patterns", () => {
    const win = defineStrategy({
      name: 'top [ends] "\\',
      patterns: ({ cols }) => [cells(`0,0 0,${cols - 1}`)],
    });
    const game = played({ rows: 2, cols: 3, win }, '0,0 1,1 0,2');
    expect(game.toJSON().rules.win).toMatchObject({
      type: 'defineStrategy',
      patterns: [
        [
          [0, 0],
          [0, 2],
        ],
      ],
    });
    expect(loadGame(JSON.stringify(game)).wins).toEqual([
      { player: 1, name: win.name, cells: cells('0,0 0,2') },
    ]);
  });

  test.each([
    ['{"format":', /Cannot load the game: .* is not JSON/],
    [null, 'must be an object, not null'],
    [
      { ...saved, format: 'gridrules/bingo', calls: [] },
      'format must be "gridrules/game", not "gridrules/bingo"',
    ],
    [{ ...saved, format: undefined }, 'format must be'],
    [{ ...saved, version: 2, clock: 1 }, 'version 2, which needs a later gridrules'],
    [{ ...saved, version: '1' }, 'version must be 1, not "1"'],
    [{ ...saved, clock: 1 }, 'Unknown key "clock"'],
    [{ ...saved, rules: { ...saved.rules, komi: 1 } }, 'Unknown key "komi" in the rules'],
    [{ ...saved, moves: undefined }, 'moves must be a list'],
    [
      {
        ...saved,
        moves: [
          [1, 1],
          [1, 1],
        ],
      },
      'moves[1]: Row 1, column 1 already holds X.',
    ],
    [{ ...saved, moves: [[3, 1]] }, 'moves[0]: The row'],
    [{ ...saved, start: [[1]] }, '1×1'],
  ])('%j is refused by cause', (json, words) => {
    expect(() => loadGame(json)).toRefuse('invalid-data', words);
  });
});

test('a fault in any part of a strategy is found before the first move', () => {
  const offBoard = defineStrategy({ name: 'own', patterns: () => [[{ row: 9, col: 9 }]] });
  for (const win of [anyOf(inARow(3), offBoard), anyOf(inARow(3), anyOf(inARow(2), offBoard))]) {
    expect(() => new Game({ rows: 3, cols: 3, win })).toRefuse('invalid-rules', 'The row', '9');
  }
  const tooMany = { rows: 1100, cols: 1100, win: anyOf(inARow(5), postageStamp()) };
  expect(() => new Game(tooMany)).toRefuse('too-large', 'patterns');
});
