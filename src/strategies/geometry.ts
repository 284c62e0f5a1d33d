// The rows, columns and diagonals of a board.
import type { Size } from '../board/cells.js';

/** The way that a line runs. `diagonal` stands for both slopes. */
export type Direction = 'row' | 'column' | 'diagonal';

export const DIRECTIONS: readonly Direction[] = ['row', 'column', 'diagonal'];

/** One step along a line: so many rows down, and so many columns to the right. */
export interface Step {
  readonly direction: Direction;
  readonly down: number;
  readonly right: number;
}

export const STEPS: readonly Step[] = [
  { direction: 'row', down: 0, right: 1 },
  { direction: 'column', down: 1, right: 0 },
  { direction: 'diagonal', down: 1, right: 1 },
  { direction: 'diagonal', down: 1, right: -1 },
];

export function stepsOf(directions: readonly Direction[]): Step[] {
  return STEPS.filter((step) => directions.includes(step.direction));
}

/** A sequence of adjacent cells. */
export interface Line {
  readonly length: number;
  /** The index of the cell at a position along the line, counted from 0. */
  cellAt(position: number): number;
  /** Set if the line has no ends, so that `cellAt` takes any position. */
  readonly isEndless?: boolean;
}

export function hasCellAt(line: Line, position: number): boolean {
  return line.isEndless === true || (position >= 0 && position < line.length);
}

/** All the lines that run one way. Each is made when it is asked for, as there may be millions. */
export interface ParallelLines {
  readonly count: number;
  lineAt(n: number): Line;
}

/** The lines from edge to edge. They begin on the top row, and then down one side. */
export function straightLines({ rows, cols }: Size, { down, right }: Step): ParallelLines {
  const fromTop = down === 0 ? 0 : cols;
  // A diagonal that begins in a top corner is already among those from the top.
  const firstSideRow = down;
  const fromSide = right === 0 ? 0 : rows - firstSideRow;
  const sideCol = right < 0 ? cols - 1 : 0;
  const stride = down * cols + right;

  function lineFrom(row: number, col: number): Line {
    let length = down === 0 ? cols : rows - row;
    if (right > 0) length = Math.min(length, cols - col);
    if (right < 0) length = Math.min(length, col + 1);
    const first = row * cols + col;
    return { length, cellAt: (position) => first + position * stride };
  }

  return {
    count: fromTop + fromSide,
    lineAt: (n) => (n < fromTop ? lineFrom(0, n) : lineFrom(firstSideRow + n - fromTop, sideCol)),
  };
}
