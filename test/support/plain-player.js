/** Wins at five in a row if it can, else blocks, else plays at random beside a stone. */
export function plainMove(game, roll) {
  const grid = game.board.toArray();
  const legal = game.legalMoves();
  const run = (row, col, down, right, player) =>
    grid[row + down]?.[col + right] === player
      ? 1 + run(row + down, col + right, down, right, player)
      : 0;
  const steps = [
    [0, 1],
    [1, 0],
    [1, 1],
    [1, -1],
  ];
  const reach = ({ row, col }, player) =>
    Math.max(
      ...steps.map(
        ([down, right]) =>
          run(row, col, down, right, player) + run(row, col, -down, -right, player),
      ),
    );
  const near = legal.filter((cell) => reach(cell, 1) + reach(cell, 2) > 0);
  const urgent = [game.turn, 3 - game.turn].flatMap((player) =>
    near.filter((cell) => reach(cell, player) >= 4),
  );
  return urgent[0] ?? near[roll(near.length)] ?? legal[legal.length >> 1];
}
