import fc from 'fast-check';
import {
  allOf,
  anyColumn,
  anyOf,
  anyRow,
  atLeast,
  connectFour,
  corners,
  Game,
  gomoku,
  inARow,
  mnk,
  parseMoves,
  positionKey,
  shape,
  ticTacToe,
} from 'gridrules';
import { expect, test } from 'vitest';
import { choices, gameOf, playableRules } from '../support/arbitraries.js';
import { scaledRuns } from '../support/runs.js';
import { allCells, checker, emptyGrid, keyOf, mirror, reachable, turn } from '../support/oracle.js';

const symmetric = { symmetric: true };
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const turned = (times) => (grid) => (times === 0 ? grid : turned(times - 1)(turn(grid)));
const TURNS = [0, 1, 2, 3].map(turned);
const TRANSFORMS = [...TURNS, ...TURNS.map((each) => (grid) => each(mirror(grid)))];

/** Every way for one player to mark some of the empty cells. */
function markings(grid) {
  const empty = allCells(grid).filter(([r, c]) => grid[r][c] === 0);
  return Array.from({ length: 2 ** empty.length }, (_, bits) => {
    const marked = structuredClone(grid);
    for (const [i, [r, c]] of empty.entries()) marked[r][c] = (bits >> i) & 1;
    return marked;
  });
}

/** The transforms that keep the opening board, the floor, and the wins of every marking. */
function keepingTransforms(rules) {
  const opening = emptyGrid(rules);
  const check = checker(rules.win, opening);
  const grids = markings(opening);
  const winsIn = (grid, name) =>
    check(grid, 1)
      .map(({ cells }) => keyOf(cells.map(name)))
      .sort();
  return TRANSFORMS.filter((transform) => {
    if (!same(transform(opening), opening)) return false;
    const origins = transform(opening.map((line, r) => line.map((_, c) => [r, c])));
    if (rules.gravity && origins.some((line, r) => line.some(([from]) => from !== r))) return false;
    return grids.every((grid) =>
      same(
        winsIn(grid, (cell) => cell),
        winsIn(transform(grid), ([r, c]) => origins[r][c]),
      ),
    );
  });
}

const gameAt = (rules, start) => new Game(gameOf(rules).rules, { board: start });

/** Without these, a strategy has a symmetry exactly when its list of patterns has. */
const hasConditions = (rules) => /"exact":true|allOf|atLeast/.test(JSON.stringify(rules.win));

test('a symmetric key is shared by just the images that keep the rules', () => {
  fc.assert(
    fc.property(playableRules(4, 9), choices, (rules, picks) => {
      const game = gameOf(rules);
      const kept = keepingTransforms(rules);
      for (const pick of picks.slice(0, 4)) {
        const moves = game.legalMoves();
        if (moves.length > 0) game.play(moves[pick % moves.length]);
      }
      const grid = game.board.toArray();
      for (const image of TRANSFORMS.map((transform) => transform(grid))) {
        let other;
        try {
          other = gameAt(rules, image);
        } catch {
          expect(kept.some((transform) => same(transform(grid), image))).toBe(false);
          continue;
        }
        const board = other.board.toArray();
        expect(positionKey(other) === positionKey(game)).toBe(same(board, grid));
        const isEquivalent = kept.some((transform) => same(transform(grid), board));
        const sharesKey = positionKey(other, symmetric) === positionKey(game, symmetric);
        if (sharesKey || !hasConditions(rules)) expect(sharesKey).toBe(isEquivalent);
      }
    }),
    { numRuns: scaledRuns(0.4) },
  );
});

test('tic-tac-toe has 5,478 positions, and 765 up to symmetry', () => {
  const states = reachable({ rows: 3, cols: 3, win: { type: 'inARow', k: 3 } }).values();
  const games = Array.from(states, ({ grid }) => new Game(ticTacToe(), { board: grid }));
  expect(new Set(games.map((game) => positionKey(game))).size).toBe(5478);
  expect(new Set(games.map((game) => positionKey(game, symmetric))).size).toBe(765);
});

const along = (direction, options) => inARow(3, { directions: [direction], ...options });
const on4x4 = (win) => ({ rows: 4, cols: 4, win });
const edge = (art) => shape('edge', art);
const [top, bottom] = [edge('XXXX/..../..../....'), edge('..../..../..../XXXX')];

test.each([
  ['connect four', connectFour(), 4],
  ['a rectangle', mnk({ rows: 3, cols: 4, k: 3 }), 4],
  ['a blocked corner', { ...ticTacToe(), blocked: [{ row: 0, col: 0 }] }, 5],
  ['a free edge', { ...ticTacToe(), free: [{ row: 0, col: 1 }] }, 5],
  ['a torus', on4x4(inARow(3, { wrap: true })), 3],
  ['rows alone', on4x4(along('row')), 4],
  ['a row or a column', on4x4(anyOf(along('row'), along('column'))), 3],
  ['an exact row or any column', on4x4(anyOf(along('row', { exact: true }), along('column'))), 4],
  ['an exact line or the corners', on4x4(anyOf(inARow(3, { exact: true }), corners())), 3],
  ['a row and a column', on4x4(allOf(anyRow(), allOf(corners(), anyColumn()))), 3],
  ['two rows and a column', on4x4(allOf(atLeast(2, anyRow()), anyColumn())), 4],
  ['the top and the bottom', on4x4(allOf(top, bottom)), 4],
  ['the top, or the bottom and the corners', on4x4(anyOf(top, allOf(bottom, corners()))), 8],
  ['a shape with no symmetry', on4x4(shape('L', 'X./X./XX', { anywhere: true })), 16],
])('the different first moves with %s', (_, rules, count) => {
  const game = new Game(rules);
  const keys = game.legalMoves().map((cell) => {
    game.reset();
    game.play(cell);
    return positionKey(game, symmetric);
  });
  expect(new Set(keys).size).toBe(count);
});

test('the order of the moves makes no difference', () => {
  const keyAfter = (moves) => positionKey(parseMoves(moves, gomoku()));
  expect(keyAfter('h8 i9 j10')).toBe(keyAfter('j10 i9 h8'));
  expect(keyAfter('h8 i9 j10')).not.toBe(keyAfter('i9 h8 j10'));
});

test('bad arguments are refused', () => {
  const game = new Game(ticTacToe());
  expect(() => positionKey(game.snapshot())).toRefuse('invalid-rules', 'must be a Game');
  expect(() => positionKey(game, { symetric: true })).toRefuse('invalid-rules', 'symetric');
  expect(() => positionKey(game, { symmetric: 1 })).toRefuse('invalid-rules', 'true or false');
});
