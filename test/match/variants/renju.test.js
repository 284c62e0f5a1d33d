import fc from 'fast-check';
import { Board } from 'gridrules';
import { emptyCells, foulAt, loadMatch, Match, renju } from 'gridrules/match';
import { describe, expect, test } from 'vitest';
import { dice } from '../../support/helpers.js';
import { foulByDefinition } from './renju-oracle.js';

const SIZE = 15;
const MARGIN = 3;
const gridOf = (size, markAt) =>
  Array.from({ length: size }, (_, row) =>
    Array.from({ length: size }, (_, col) => markAt(row, col)),
  );

/** A picture, with `/` between its rows, put `margin` cells from the top and the left. `?` is the move. */
function position(picture, margin = MARGIN) {
  const rows = picture.split('/');
  const grid = gridOf(
    SIZE,
    (row, col) => ({ X: 1, O: 2 })[rows[row - margin]?.[col - margin]] ?? 0,
  );
  const row = rows.findIndex((text) => text.includes('?'));
  return { grid, cell: { row: row + margin, col: rows[row].indexOf('?') + margin } };
}

/** The position in each of its eight rotations and reflections. */
function* symmetries({ grid, cell }) {
  for (let i = 0; i < 4; i++) {
    grid = gridOf(SIZE, (row, col) => grid[col][row]);
    cell = { row: cell.col, col: cell.row };
    yield { grid, cell };
    grid = grid.toReversed();
    cell = { row: SIZE - 1 - cell.row, col: cell.col };
    yield { grid, cell };
  }
}

function expectFoul(picture, foul, margin) {
  for (const { grid, cell } of symmetries(position(picture, margin))) {
    expect([foulAt(grid, cell), foulByDefinition(grid, cell)]).toEqual([foul, foul]);
  }
}

describe('foulAt', () => {
  test.each([
    ['six in a row', 'XXX?XX', 'overline'],
    ['nine in a row', 'XXXX?XXXX', 'overline'],
    ['an overline with two fours', '?XXXXX/XX/X.X/X..X', 'overline'],
    ['exactly five', 'XX?XX', null],
    ['five with an overline', '?XXXX/X/X/X/X/X', null],
    ['five with two fours', '?XXXX/XX/X.X/X..X', null],
    ['five with two threes', '?XXXX/XX/X.X', null],
  ])('fives and overlines: %s', (_, picture, foul) => expectFoul(picture, foul));

  test.each([
    ['two straight fours', '?XXX/X/X/X', 'double-four'],
    ['two with one end blocked', '?XXXO/X/X/X/O', 'double-four'],
    ['two with gaps', '?X.XX/./X/X/X', 'double-four'],
    ['X.XXX.X', 'X.X?X.X', 'double-four'],
    ['XX.XX.XX', 'XX.?X.XX', 'double-four'],
    ['XXX.X.XXX', 'XXX.?.XXX', 'double-four'],
    ['two fours with two threes', '..X/...X/....?XXX/...XX/..X.X/....X', 'double-four'],
    ['a straight four counts once', '?XXX', null],
    ['one that is blocked at both ends is none', 'O?XXXO/.X/.X/.X', null],
    ['one that can only make six is none', '?XX.XX/X/X/X', null],
    ['a four with a three', '?XXX/X/X', null],
  ])('fours: %s', (_, picture, foul) => expectFoul(picture, foul));

  test.each([
    ['two unbroken', '?XX/X/X', 'double-three'],
    ['two with gaps', '?.XX/X/./X', 'double-three'],
    ['on the diagonals', 'X...X/.X.X/..?', 'double-three'],
    ['three of them', '?XX/XX/X.X', 'double-three'],
    ['two with a four', '?XXX/XX/X.X', 'double-three'],
    ['one with room on one side only', 'O.?XX/..X/..X', 'double-three'],
    ['one alone', '?XX', null],
    ['one that is blocked is none', '?XXO/X/X', null],
    ['one with no room for a straight four is none', 'O.?XX.O/..X/..X', null],
    ['one whose four could make six is none', 'X..?XX..X/...X/...X', null],
    ['X.X.X is none', '?.X.X/X/X', null],
  ])('threes: %s', (_, picture, foul) => expectFoul(picture, foul));

  // In each, the three along the row can become a straight four only in the gap beside the move.
  test.each([
    ['the gap is free to play', '?.XX/X/X', 'double-three'],
    ['the gap makes an overline', '.X/.X/.X/?.XX/XX/XX', null],
    ['the gap makes two fours', '.X/.X/.X/?.XX/X/X', null],
    ['the gap makes five', '.X/.X/.X/.X/?.XX/X/X', null],
    ['the gap makes two real threes', '.X.X/.XX/?.XX/X/X', null],
    ['the gap makes one real three', '.X/.X/?.XX/X/X', 'double-three'],
    ['two other threes are real', '.X/.X/.X/?.XX/XX/X.X', 'double-three'],
  ])('a three is real unless its point is barred: %s', (_, picture, foul) =>
    expectFoul(picture, foul),
  );

  // Each of these boards exposes one way of getting the recursion wrong.
  test.each([
    ['the move stays on the board', '......X/.....X/..X..X/...?/....X', 'double-three'],
    ['a stone that was tried does not', '.......X//...X.X/...?.XX//...X.XX', 'double-three'],
    ["a point's own threes may be false", '....X.X/...X..X/....X/.X.?X..X', 'double-three'],
    ['and so may those of their points', '..XX/....X/...X/...?.XX/....XX/.X', null],
  ])('in the recursion, %s', (_, picture, foul) => expectFoul(picture, foul, 4));

  test('the edge blocks, and a line does not go on into the next row', () => {
    expectFoul('?XX/X/X', null, 0);
    expectFoul('?XX/X/X', 'double-three', 1);
    expectFoul('............XX?/XXX', null, 0);
  });

  test("white's stones make no foul, and nor does a taken cell", () => {
    expectFoul('OOO?OO', null);
    const { grid, cell } = position('XXX?XX');
    for (const mark of [1, 2]) {
      grid[cell.row][cell.col] = mark;
      expect(foulAt(grid, cell)).toBeNull();
    }
  });

  test('it takes a board of any shape, and refuses bad input', () => {
    const row = [[1, 1, 1, 0, 1, 1]];
    expect(foulAt(Board.from(row), { row: 0, col: 3 })).toBe('overline');
    expect(
      foulAt(
        row[0].map((mark) => [mark]),
        { row: 3, col: 0 },
      ),
    ).toBe('overline');
    expect(() => foulAt(row, { row: 1, col: 3 })).toRefuse('out-of-bounds', 'row');
    expect(() => foulAt(row, null)).toRefuse('out-of-bounds', 'cell');
    expect(() => foulAt('XXX.XX', { row: 0, col: 3 })).toRefuse('invalid-board');
  });

  test('it agrees with the definitions on random boards, and leaves them alone', () => {
    const seen = new Set();
    const percent = (min, max) => fc.integer({ min, max });
    fc.assert(
      fc.property(fc.nat(), percent(15, 50), percent(0, 10), (seed, black, white) => {
        const roll = dice(seed);
        const grid = gridOf(10, () => (roll(100) < white ? 2 : Number(roll(100) < black)));
        const board = Board.from(grid);
        const cells = emptyCells(board).filter(() => roll(6) === 0);
        const fouls = cells.map((cell) => foulAt(board, cell));
        expect(fouls).toEqual(cells.map((cell) => foulByDefinition(grid, cell)));
        expect(board.toArray()).toEqual(grid);
        for (const foul of fouls) seen.add(foul);
      }),
    );
    expect(seen).toEqual(new Set([null, 'overline', 'double-four', 'double-three']));
  });
});

describe('stripes of black stones, where each three depends on more', () => {
  const stripes = (size) => gridOf(size, (_, col) => Number(col % 7 > 4));
  const middle = { row: 50, col: 53 };

  test('a small board is judged as the definitions say', () => {
    const grid = stripes(9);
    const cells = emptyCells(Board.from(grid));
    expect(cells.map((cell) => foulAt(grid, cell))).toEqual(
      cells.map((cell) => foulByDefinition(grid, cell)),
    );
  });

  test('on a large one, the search stops at its limit', () => {
    expect(() => foulAt(stripes(100), middle)).toRefuse('too-large', 'double-three', '1000');
  });

  test.each(['refuse', 'lose'])(
    "with fouls: '%s', a match refuses that move and goes on",
    (fouls) => {
      const board = stripes(100);
      const match = new Match(renju({ size: 100, fouls }), { board, turn: 1 });
      expect(match.whyNot(middle).code).toBe('too-large');
      expect(() => match.play(middle)).toRefuse('too-large');
      match.play(0, 0);
      expect(match.turn).toBe(2);
    },
  );
});

describe('renju', () => {
  function matchAt(picture, turn, options) {
    const { grid, cell } = position(picture);
    return { match: new Match(renju(options), { board: grid, turn }), cell };
  }

  const FOULS = [
    ['overline', 'XXX?XX'],
    ['double-four', 'X.X?X.X'],
    ['double-three', '?XX/X/X'],
  ];

  test.each([
    ['black, with five', 'XX?XX', 1],
    ['black, with five and an overline', 'X/X/?XXXX/X/X/X', 1],
    ['white, with five', 'OO?OO', 2],
    ['white, with six', 'OOO?OO', 2],
  ])('a win for %s', (_, picture, player) => {
    for (const fouls of ['refuse', 'lose']) {
      const { match, cell } = matchAt(picture, player, { fouls });
      match.play(cell);
      expect(match.result()).toMatchObject({ winner: player, reason: 'pattern' });
    }
  });

  test.each(FOULS)("black's %s is refused by name", (foul, picture) => {
    const { match, cell } = matchAt(picture, 1);
    expect(() => match.play(cell)).toRefuse('forbidden', foul);
    expect(match.legalMoves()).not.toContainEqual(cell);
    expect(match.moves).toEqual([]);
  });

  test.each(FOULS)("with fouls: 'lose', black's %s is played and loses", (_, picture) => {
    const { match, cell } = matchAt(picture, 1, { fouls: 'lose' });
    expect(match.legalMoves()).toContainEqual(cell);
    match.play(cell);
    expect(match.board.get(cell.row, cell.col)).toBe(1);
    expect(match.result()).toEqual({ winner: 2, reason: 'foul', wins: [] });
    expect(loadMatch(JSON.stringify(match)).result()).toEqual(match.result());
  });

  test.each(['O.O?O.O', '?OO/O/O', '?XX/X/X'])('white may play %s', (picture) => {
    for (const fouls of ['refuse', 'lose']) {
      const { match, cell } = matchAt(picture, 2, { fouls });
      match.play(cell);
      expect(match.turn).toBe(1);
    }
  });

  describe('when only a forbidden point is left', () => {
    const rows = ['XXX.XX', 'OOXXOO', 'XXOOXX', 'OOXXOO', 'XXOOXX', 'OOXXO.'];
    const board = rows.map((row) => [...row].map((stone) => '.XO'.indexOf(stone)));

    function afterWhite(fouls) {
      const match = new Match(renju({ size: 6, fouls }), { board, turn: 2 });
      match.play(5, 5);
      return match;
    }

    test('black cannot pass, so it is a draw', () => {
      const match = afterWhite('refuse');
      expect(match.result()).toEqual({ winner: null, reason: 'draw', wins: [] });
      expect(new Match(match.variant, { board: match.board, turn: 1 }).status).toBe('draw');
      expect(new Match(match.variant, { board: match.board, turn: 2 }).status).toBe('playing');
    });

    test("with fouls: 'lose', black must play it", () => {
      const match = afterWhite('lose');
      expect(match.legalMoves()).toEqual([{ row: 0, col: 3 }]);
      match.play(0, 3);
      expect(match.result()).toMatchObject({ winner: 2, reason: 'foul' });
    });
  });

  test('bad options are refused', () => {
    expect(() => renju({ fouls: 'allow' })).toRefuse('invalid-rules', 'fouls', 'allow');
    expect(() => renju({ size: 4 })).toRefuse('invalid-rules', 'size');
    expect(() => renju({ size: 101 })).toRefuse('too-large');
  });
});
