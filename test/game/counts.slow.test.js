// Published counts: OEIS A061526 (tic-tac-toe games) and A212693 (connect four, by John Tromp).
import { connectFour, Game, judge, ticTacToe } from 'gridrules';
import { expect, test } from 'vitest';

test('tic-tac-toe has 255,168 games', () => {
  const game = new Game(ticTacToe());
  const ends = [0, 0, 0];
  const walk = () => {
    if (game.status !== 'playing') ends[game.winner ?? 0]++;
    for (const cell of game.legalMoves()) {
      game.play(cell);
      walk();
      game.undo();
    }
  };
  walk();
  expect(ends).toEqual([46_080, 131_184, 77_904]);
});

test('judge accepts 5,478 of the 19,683 3×3 boards', () => {
  const rules = ticTacToe();
  let accepted = 0;
  for (let n = 0; n < 3 ** 9; n++) {
    const digits = [...n.toString(3).padStart(9, '0')].map(Number);
    if (
      judge(
        [0, 3, 6].map((i) => digits.slice(i, i + 3)),
        rules,
      ).status !== 'impossible'
    )
      accepted++;
  }
  expect(accepted).toBe(5_478);
});

test('judge accepts 161,029 of the 31⁴ ways to stack discs on 4×4', () => {
  const rules = connectFour({ rows: 4, cols: 4 });
  // Below its leading 1, each bit of a number from 1 to 31 is a disc.
  const stacks = Array.from({ length: 31 }, (_, i) =>
    [...(i + 1).toString(2).slice(1)].map((bit) => Number(bit) + 1),
  );
  let accepted = 0;
  for (let n = 0; n < 31 ** 4; n++) {
    const columns = [1, 31, 31 ** 2, 31 ** 3].map((unit) => stacks[Math.floor(n / unit) % 31]);
    const grid = [3, 2, 1, 0].map((height) => columns.map((stack) => stack[height] ?? 0));
    if (judge(grid, rules).status !== 'impossible') accepted++;
  }
  expect(accepted).toBe(161_029);
});

test('connect four has the published number of positions at each ply', () => {
  const expected = [1, 7, 49, 238, 1_120, 4_263, 16_422, 54_859, 184_275, 558_186];
  const game = new Game(connectFour());
  const seen = expected.map(() => new Set());
  // A position's key has seven bits a column, read from the board after each move.
  const walk = (ply, key) => {
    if (seen[ply].size === seen[ply].add(key).size || ply === expected.length - 1) return;
    for (const { row, col } of game.legalMoves()) {
      game.drop(col);
      walk(ply + 1, key + game.board.get(row, col) * 2 ** (7 * col + 5 - row));
      game.undo();
    }
  };
  walk(0, 0);
  expect(seen.map((keys) => keys.size)).toEqual(expected);
});
