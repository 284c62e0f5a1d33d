// The moves that renju forbids to black.
//
// A *four* needs one stone to make exactly five. A *straight four* is unbroken and has two such
// points, and counts as one four. A *three* can become a straight four with one stone that does not
// also make a five. It is *real* if that stone is not itself forbidden, so the test is recursive.
import { toBoard, type BoardLike, type ReadonlyBoard } from '../../board/board.js';
import { cellOf, indexOfCell, type Cell } from '../../board/cells.js';
import { EMPTY } from '../../board/marks.js';
import { checkLimit } from '../../internal/checks.js';
import { STEPS, type Step } from '../../strategies/lines.js';
import { BLACK, markOrEdge } from './shared.js';

/**
 * Limit: moves that `foulAt` may try in judging one. Real games need a handful. But on a large board of
 * stripes, each three depends on several more, and the search grows exponentially.
 */
const MAX_FOUL_TRIALS = 1_000;

/** What a move of black's may not make. */
export type Foul = 'overline' | 'double-four' | 'double-three';

/** The marks along one direction, with black's new stone at `CENTRE`. A point is an index into it. */
type Line = readonly number[];

const FIVE = 5;
const FOUR = 4;
const THREE = 3;
/** A five reaches four cells from the new stone, and one more shows whether it is exact. */
const CENTRE = 5;
const LINE_LENGTH = 2 * CENTRE + 1;

/**
 * The foul that black (mark 1) would commit in a cell, or `null`. The fouls are tried in the order
 * overline, double-four, double-three. A move that makes exactly five is never one, and nor is a taken cell.
 *
 * @throws `out-of-bounds`, `invalid-board`, and `too-large` if the answer depends on over 1,000 other moves
 */
export function foulAt(board: BoardLike, cell: Cell): Foul | null {
  const checked = toBoard(board);
  const { marks, cols } = checked;
  const index = indexOfCell(checked, cell, 'out-of-bounds');
  if (marks[index] !== EMPTY) return null;
  const verdict = new Referee(checked).judge(cellOf(index, cols));
  return verdict === 'five' ? null : verdict;
}

/** Judges black's moves. It leaves the board alone, and remembers the stones that it is trying. */
class Referee {
  private readonly trying: number[] = [];
  private trials = 0;

  constructor(private readonly board: ReadonlyBoard) {}

  judge(cell: Cell): Foul | 'five' | null {
    // Most lines are too bare to matter, and leaving them out saves most of the work.
    const steps = STEPS.filter((step) => this.countStonesNear(cell, step) >= THREE);
    if (steps.length === 0) return null;
    const lines = steps.map((step) => this.lineThrough(cell, step));
    const lengths = lines.map((line) => runLength(line, CENTRE));
    if (lengths.includes(FIVE)) return 'five';
    if (lengths.some((length) => length > FIVE)) return 'overline';
    if (lines.reduce((sum, line) => sum + countFours(line), 0) > 1) return 'double-four';
    const threes = lines
      .map((line, i) => straightFourPoints(line).map((point) => cellOfPoint(cell, steps[i], point)))
      .filter((points) => points.length > 0);
    return this.areTwoReal(cell, threes) ? 'double-three' : null;
  }

  /** A three is given as the cells that make it a straight four. Each is a search, so it stops early. */
  private areTwoReal(cell: Cell, threes: readonly Cell[][]): boolean {
    let needed = 2;
    for (let i = 0; needed > 0 && needed <= threes.length - i; i++) {
      if (threes[i].some((next) => this.isPlainMoveAfter(cell, next))) needed--;
    }
    return needed === 0;
  }

  /** Whether, with a stone on `first`, one on `next` would neither make a five nor be forbidden. */
  private isPlainMoveAfter(first: Cell, next: Cell): boolean {
    this.trials++;
    checkLimit(this.trials, MAX_FOUL_TRIALS, 'moves to try in judging a double-three');
    const index = first.row * this.board.cols + first.col;
    this.trying.push(index);
    const verdict = this.judge(next);
    this.trying.pop();
    return verdict === null;
  }

  /** Black's stones that could share a five with the new one, which is counted too. */
  private countStonesNear({ row, col }: Cell, { down, right }: Step): number {
    let stones = 1;
    for (let side = -1; side <= 1; side += 2) {
      for (let distance = 1; distance < FIVE; distance++) {
        const mark = this.markAt(row + side * distance * down, col + side * distance * right);
        if (mark === BLACK) stones++;
        else if (mark !== EMPTY) break;
      }
    }
    return stones;
  }

  private lineThrough(cell: Cell, step: Step): Line {
    const line = new Array<number>(LINE_LENGTH);
    for (let point = 0; point < LINE_LENGTH; point++) {
      const { row, col } = cellOfPoint(cell, step, point);
      line[point] = point === CENTRE ? BLACK : this.markAt(row, col);
    }
    return line;
  }

  private markAt(row: number, col: number): number {
    const mark = markOrEdge(this.board, row, col);
    return mark === EMPTY && this.trying.includes(row * this.board.cols + col) ? BLACK : mark;
  }
}

function cellOfPoint(centre: Cell, { down, right }: Step, point: number): Cell {
  const distance = point - CENTRE;
  return { row: centre.row + distance * down, col: centre.col + distance * right };
}

function countFours(line: Line): number {
  return isStraightFour(line) ? 1 : pointsThatMake(FIVE, line).length;
}

function isStraightFour(line: Line): boolean {
  return runLength(line, CENTRE) === FOUR && pointsThatMake(FIVE, line).length === 2;
}

function straightFourPoints(line: Line): number[] {
  return pointsThatMake(FOUR, line).filter((point) => isStraightFour(line.with(point, BLACK)));
}

/** The empty points, at the two ends of the new stone's run, that would give it this length. */
function pointsThatMake(length: number, line: Line): number[] {
  const ends = [endOfRun(line, CENTRE, -1), endOfRun(line, CENTRE, 1)];
  return ends.filter((end) => line[end] === EMPTY && runLength(line, end) === length);
}

/** The length of black's run through a point, counting the point as black's. */
function runLength(line: Line, point: number): number {
  return endOfRun(line, point, 1) - endOfRun(line, point, -1) - 1;
}

/** The nearest point on one side that is not black's. */
function endOfRun(line: Line, point: number, side: number): number {
  let end = point + side;
  while (line[end] === BLACK) end += side;
  return end;
}
