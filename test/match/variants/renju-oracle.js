// Renju's fouls, straight from the definitions. It tries every set of cells, takes no short cut, and
// shares no code with src. A four or a three is the set of its stones, so each is counted once.
const [EMPTY, BLACK] = [0, 1];
const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

const markOf = (grid, { row, col }) => grid[row]?.[col];
const isBlack = (grid, cell) => markOf(grid, cell) === BLACK;
const withStone = (grid, { row, col }) => grid.with(row, grid[row].with(col, BLACK));

/** Each stretch of `length` adjacent cells that includes `cell`, with the two cells at its ends. */
function stretches({ row, col }, length) {
  return DIRECTIONS.flatMap(([down, right]) =>
    Array.from({ length }, (_, behind) => {
      const at = (i) => ({ row: row + (i - behind) * down, col: col + (i - behind) * right });
      const cells = Array.from({ length }, (_, i) => at(i));
      return { cells, ends: [at(-1), at(length)], beyond: [at(-2), at(length + 1)] };
    }),
  );
}

const isFull = (grid, { cells }) => cells.every((cell) => isBlack(grid, cell));
const isExact = (grid, { ends }) => !ends.some((end) => isBlack(grid, end));

/** Whether a stone at either end of four in a row would make exactly five. */
const isOpen = (grid, { ends, beyond }) =>
  ends.every((end) => markOf(grid, end) === EMPTY) && !beyond.some((cell) => isBlack(grid, cell));

const hasFive = (grid, cell) =>
  stretches(cell, 5).some((stretch) => isFull(grid, stretch) && isExact(grid, stretch));

/** The stretches through `cell` that lack one stone, each with its `stones` and that `gap`. */
function oneShort(grid, cell, length) {
  return stretches(cell, length).flatMap((stretch) => {
    const stones = stretch.cells.filter((each) => isBlack(grid, each));
    const gap = stretch.cells.find((each) => markOf(grid, each) === EMPTY);
    return gap && stones.length === length - 1 ? [{ ...stretch, stones, gap }] : [];
  });
}

const countSets = (found) => new Set(found.map(({ stones }) => JSON.stringify(stones))).size;

/** The foul that black would commit in an empty cell of a plain grid, or `null`. */
export function foulByDefinition(before, cell) {
  const grid = withStone(before, cell);
  if (hasFive(grid, cell)) return null;
  if (stretches(cell, 6).some((stretch) => isFull(grid, stretch))) return 'overline';
  const fours = oneShort(grid, cell, 5).filter((stretch) => isExact(grid, stretch));
  if (countSets(fours) >= 2) return 'double-four';
  const threes = oneShort(grid, cell, 4).filter(
    (stretch) => isOpen(grid, stretch) && !hasFive(withStone(grid, stretch.gap), stretch.gap),
  );
  if (countSets(threes) < 2) return null;
  const real = threes.filter(({ gap }) => foulByDefinition(grid, gap) === null);
  return countSets(real) >= 2 ? 'double-three' : null;
}
