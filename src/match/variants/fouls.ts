// The moves that renju forbids to black.
//
// A *four* needs one stone to make exactly five. A *straight four* is unbroken and has two such
// points, and counts as one four. A *three* can become a straight four with one stone that does not
// also make a five. It is *real* if that stone is not itself forbidden, so the test is recursive.
import { toBoard, type BoardLike } from '../../board/board.js';
import {
  BLOCKED,
  cellOf,
  EMPTY,
  indexOfCell,
  isOnBoard,
  type Cell,
  type Marks,
  type Size,
} from '../../board/cells.js';
import { STEPS } from '../../strategies/matchers/geometry.js';
import { BLACK } from './shared.js';

/** What a move of black's may not make. */
export type Foul = 'overline' | 'double-four' | 'double-three';

type Step = (typeof STEPS)[number];

const FIVE = 5;
const FOUR = 4;

/**
 * The foul that black (mark 1) would commit in a cell, or `null`. The fouls are tried in the order
 * overline, double-four, double-three. A move that makes exactly five is never one, and nor is a taken cell.
 *
 * @throws `out-of-bounds`, `invalid-board`
 */
export function foulAt(board: BoardLike, cell: Cell): Foul | null {
  const checked = toBoard(board);
  const index = indexOfCell(checked, cell, 'out-of-bounds');
  if (checked.marks[index] !== EMPTY) return null;
  return new Referee(checked, checked.marks.slice()).foulAt(cellOf(index, checked.cols));
}

/** Tries black stones on a copy of the board. */
class Referee {
  constructor(
    private readonly size: Size,
    private readonly marks: Marks,
  ) {}

  foulAt(cell: Cell): Foul | null {
    return this.withStone(cell, () => {
      const lengths = STEPS.map((step) => this.runLength(cell, step));
      if (lengths.includes(FIVE)) return null;
      if (lengths.some((length) => length > FIVE)) return 'overline';
      const fours = STEPS.reduce((sum, step) => sum + this.countFours(cell, step), 0);
      if (fours > 1) return 'double-four';
      // The recursive test is slow, so it waits until there seem to be two threes.
      const threes = STEPS.map((step) => this.straightFourPoints(cell, step));
      if (threes.filter((points) => points.length > 0).length < 2) return null;
      const real = threes.filter((points) => points.some((point) => this.isPlainMove(point)));
      return real.length > 1 ? 'double-three' : null;
    });
  }

  private countFours(cell: Cell, step: Step): number {
    const points = this.pointsThatMake(FIVE, cell, step).length;
    return points === 2 && this.runLength(cell, step) === FOUR ? 1 : points;
  }

  private straightFourPoints(cell: Cell, step: Step): Cell[] {
    return this.pointsThatMake(FOUR, cell, step).filter((point) =>
      this.withStone(point, () => this.pointsThatMake(FIVE, cell, step).length === 2),
    );
  }

  /** Whether a stone here would neither make a five nor be forbidden. */
  private isPlainMove(point: Cell): boolean {
    const makesFive = STEPS.some((step) => this.runLength(point, step) === FIVE);
    return !makesFive && this.foulAt(point) === null;
  }

  /** The empty points at the two ends of the run through `cell` that would give it this length. */
  private pointsThatMake(length: number, cell: Cell, step: Step): Cell[] {
    const ends = [this.countFrom(cell, step, 1) + 1, -this.countFrom(cell, step, -1) - 1];
    return ends
      .map((distance) => ({
        row: cell.row + distance * step.down,
        col: cell.col + distance * step.right,
      }))
      .filter(
        (end) => this.markAt(end.row, end.col) === EMPTY && this.runLength(end, step) === length,
      );
  }

  /** The length of black's run through a cell, counting the cell as black's. */
  private runLength(cell: Cell, step: Step): number {
    return this.countFrom(cell, step, -1) + 1 + this.countFrom(cell, step, 1);
  }

  private countFrom({ row, col }: Cell, { down, right }: Step, sign: number): number {
    let n = 1;
    while (this.markAt(row + sign * n * down, col + sign * n * right) === BLACK) n++;
    return n - 1;
  }

  private markAt(row: number, col: number): number {
    return isOnBoard(this.size, row, col) ? this.marks[row * this.size.cols + col] : BLOCKED;
  }

  private withStone<T>({ row, col }: Cell, look: () => T): T {
    const index = row * this.size.cols + col;
    this.marks[index] = BLACK;
    const seen = look();
    this.marks[index] = EMPTY;
    return seen;
  }
}
