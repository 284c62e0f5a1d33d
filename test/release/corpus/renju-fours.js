// A plain search for wins by fours in renju. It shares no code with src.
import { foulByDefinition } from '../../match/variants/renju-oracle.js';
import { FiveInARow, STEPS } from './five-in-a-row.js';

const [BLACK, WHITE] = [1, 2];

export class Renju extends FiveInARow {
  constructor(grid) {
    super({ size: grid.length }, []);
    this.marks = grid.flat();
  }

  winsAt(cell, player) {
    this.exact = player === BLACK;
    return super.winsAt(cell, player);
  }

  isLegal(cell, player) {
    if (player === WHITE) return true;
    const { size, marks } = this;
    const grid = Array.from({ length: size }, (_, row) =>
      marks.slice(row * size, (row + 1) * size),
    );
    return !foulByDefinition(grid, { row: Math.floor(cell / size), col: cell % size });
  }

  /** Whether the player to move wins with at most `fours` fours in a row. */
  winsByFours(player, fours) {
    const other = 3 - player;
    const tried = new Set();
    const winsAfter = (cell) => this.with(cell, player, () => this.winningCellsNear(cell, player));

    /** `cells` include every four, and `line` is the fours so far, each with its block. */
    const search = (cells, mustBlock, line) => {
      const key = line.toSorted().join();
      if (line.length === fours || mustBlock.length > 1 || tried.has(key)) return false;
      tried.add(key);
      const all = [...new Set(cells)].filter(
        (cell) => this.marks[cell] === 0 && winsAfter(cell).length > 0,
      );
      return all.some((cell) => {
        const wins = winsAfter(cell);
        if (mustBlock.some((block) => block !== cell) || !this.isLegal(cell, player)) return false;
        return this.with(cell, player, () => {
          if (wins.length > 1 || !this.isLegal(wins[0], other)) return true;
          return this.with(wins[0], other, () =>
            search([...all, ...this.inLineWith(cell)], this.winningCellsNear(wins[0], other), [
              ...line,
              `${cell} ${wins[0]}`,
            ]),
          );
        });
      });
    };
    return search(this.empties(), this.winningCells(other), []);
  }

  /** A stone can make new fours only in these cells. */
  inLineWith(cell) {
    return STEPS.flatMap(([down, right]) =>
      [-4, -3, -2, -1, 1, 2, 3, 4].map((steps) => this.step(cell, down, right, steps)),
    );
  }
}
