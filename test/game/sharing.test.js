import fc from 'fast-check';
import {
  allOf,
  anyColumn,
  anyLine,
  anyOf,
  anyRow,
  atLeast,
  corners,
  cube,
  defineStrategy,
  Game,
  hardWay,
  inARow,
  loadStrategy,
  postageStamp,
  shape,
  ticTacToe,
} from 'gridrules';
import { describe, expect, test } from 'vitest';
import { choices, gameOf, playableRules, specs } from '../support/arbitraries.js';
import { played } from '../support/helpers.js';

/** Plays, takes back, replays or resets, as the number says. */
function act(game, pick) {
  const moves = game.legalMoves();
  if (pick % 31 === 30) game.reset();
  else if (pick % 5 === 3) game.undo();
  else if (pick % 5 === 4) game.redo();
  else if (moves.length > 0) game.play(moves[pick % moves.length]);
}

const isDeeplyFrozen = (value) =>
  Object.isFrozen(value) &&
  Object.values(value ?? {}).every((part) => typeof part !== 'object' || isDeeplyFrozen(part));

describe('snapshots', () => {
  test('are right and frozen, and share every row that has not changed', () => {
    fc.assert(
      fc.property(playableRules(4), choices, (rules, picks) => {
        const [game, unwatched] = [gameOf(rules), gameOf(rules)];
        let before = game.snapshot();
        for (const pick of picks) {
          act(game, pick);
          act(unwatched, pick);
          if (pick % 7 === 0) expect(game.lastMove).toEqual(unwatched.clone().moves.at(-1) ?? null);
          if (pick % 3 === 0) continue;
          const after = game.snapshot();
          expect(JSON.stringify(after)).toBe(JSON.stringify(unwatched.clone().snapshot()));
          expect(isDeeplyFrozen(after)).toBe(true);
          const isShared = after.board.map((row, i) => row === before.board[i]);
          expect(isShared).toEqual(after.board.map((row, i) => `${row}` === `${before.board[i]}`));
          before = after;
        }
      }),
    );
  });

  test('share their moves, also across undo and redo', () => {
    const game = played(ticTacToe(), '0,0 1,1');
    const { lastMove } = game;
    const before = game.snapshot();
    game.undo();
    expect(game.snapshot().moves[0]).toBe(before.moves[0]);
    game.redo();
    game.play(2, 2);
    expect(game.snapshot().moves[0]).toBe(before.moves[0]);
    expect(game.snapshot().moves[1]).toBe(lastMove);
    expect(game.moves.at(-1)).toBe(game.lastMove);
    expect(before.moves).toHaveLength(2);
  });
});

test('a clone goes on as the game would, and leaves the game alone', () => {
  fc.assert(
    fc.property(playableRules(4), choices, (rules, picks) => {
      const setUp = gameOf(rules);
      for (const pick of picks.slice(0, 2)) act(setUp, pick);
      const game = new Game(setUp.rules, { board: setUp.board });
      for (const pick of picks.slice(2, 10)) act(game, pick);
      const state = (each) => JSON.stringify([each, each.board, each.snapshot()]);
      const [copy, before] = [game.clone(), state(game)];
      for (const pick of picks.slice(10)) act(copy, pick);
      expect(state(game)).toBe(before);
      for (const pick of picks.slice(10)) act(game, pick);
      expect(state(copy)).toBe(state(game));
    }),
  );
});

describe('rules written for each game', () => {
  const compiledOf = (rules) => new Game(rules).compiled;

  test.each([
    () => inARow(3),
    () => inARow(3, { wrap: true, directions: ['row'] }),
    () => anyOf(hardWay(anyLine()), allOf(corners(), atLeast(2, postageStamp()))),
    () => shape('L', 'X./XX', { anywhere: true }),
  ])('are compiled once: %s', (win) => {
    const rules = (rows) => ({
      rows,
      cols: 4,
      win: win(),
      free: [{ row: 1, col: 1 }],
      first: undefined,
    });
    // The second round cannot straddle the moment at which the shared strategies are dropped.
    const rounds = [1, 2].map(() => [4, 5, 4, 5].map((rows) => compiledOf(rules(rows))));
    expect(rounds.some((round) => new Set(round).size === 2)).toBe(true);
  });

  test('follow each change to their object', () => {
    const rules = {
      rows: 3,
      cols: 3,
      win: inARow(3),
      blocked: [{ row: 0, col: 0 }],
      free: [[2, 2]],
    };
    const changes = [
      () => rules.rows++,
      () => rules.blocked[0].col++,
      () => rules.free[0][1]--,
      () => rules.blocked.push({ row: 1, col: 1 }),
      () => rules.blocked.pop(),
      () => (rules.gravity = true),
      () => (rules.gravity = undefined),
      () => (rules.first = 2),
      () => delete rules.first,
      () => (rules.win = anyRow()),
    ];
    for (const change of changes) {
      new Game(rules);
      change();
      const { rows, win, blocked, first = 1, gravity = false } = rules;
      const free = rules.free.map(([row, col]) => ({ row, col }));
      expect(new Game(rules).rules).toMatchObject({ rows, win, blocked, free, first, gravity });
    }
    rules.blocked[0].row = 9;
    expect(() => new Game(rules)).toRefuse('invalid-rules', 'The row');
  });

  test('are still checked for unknown keys', () => {
    new Game({ ...ticTacToe(), gravity: undefined });
    expect(() => new Game({ ...ticTacToe(), gravty: undefined })).toRefuse(
      'invalid-rules',
      'gravty',
    );
  });

  test('are not kept without limit', () => {
    const wide = (cols) => ({ rows: 1, cols, win: inARow(3) });
    const [compiled, line] = [compiledOf(wide(3)), inARow(3)];
    for (let cols = 4; cols < 20; cols++) compiledOf(wide(cols));
    expect(compiledOf(wide(3))).not.toBe(compiled);
    for (let k = 4; k < 300; k++) inARow(k);
    expect(inARow(3)).not.toBe(line);
  });

  test('are not kept for a large board, once the program drops the strategy', () => {
    const win = corners();
    new Game({ rows: 200, cols: 200, win });
    expect(corners()).not.toBe(win);
  });
});

describe('strategies', () => {
  test('are shared only if they are equal', () => {
    const layout = { rows: 3, cols: 3 };
    fc.assert(
      fc.property(specs(layout), (spec) => {
        // The stored form leaves out options that have their default value.
        const brief = (key, value) => {
          const isDefault =
            value === false ||
            (key === 'size' && value === 2) ||
            (key === 'directions' && value?.length === 3);
          return isDefault || key === 'description' ? undefined : value;
        };
        const [made, wanted] = [loadStrategy(spec), spec].map((each) =>
          JSON.parse(JSON.stringify(each, brief)),
        );
        expect(made).toEqual(wanted);
      }),
    );
    expect(shape('aX', 'X').name).not.toBe(shape('a', 'XX').name);
    expect(cube({ size: 3 }).win).not.toBe(cube().win);
  });

  test('that hold different strategies of one name are kept apart', () => {
    const own = (col) => defineStrategy({ name: 'own', patterns: () => [[{ row: 0, col }]] });
    const wins = [0, 1].map(
      (col) => played({ ...ticTacToe(), win: anyOf(own(col)) }, '0,0').status,
    );
    expect(wins).toEqual(['won', 'playing']);
    expect(anyOf(anyRow(), anyColumn()).name).toBe('any row or any column');
    expect(anyOf({ ...anyRow(), name: 'across' }, anyColumn()).name).toBe('across or any column');
  });
});
