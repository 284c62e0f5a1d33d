// The rows, columns and diagonals of a board, and the search of them all for k in a row.
//
// A *run* is an unbroken line of one player's marks. A *window* is k adjacent cells of a line, and
// is known by the position of its first cell.
import type { Cell, Size } from '../board/cells.js';
import { openingMarks, type Layout } from '../board/layout.js';
import { EMPTY, FREE, type Marks } from '../board/marks.js';
import { listOf, modulo } from '../internal/lists.js';
import type { FindOptions, Pattern, PatternMatcher } from './matcher.js';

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

/** What makes a run win. */
export interface RunRule {
  readonly name: string;
  readonly k: number;
  readonly steps: readonly Step[];
  /** A run of more than k does not win. */
  readonly exact: boolean;
  /** Opposite edges are joined, so that every line closes into a ring. */
  readonly wrap: boolean;
  /** A free cell does not count as the player's. */
  readonly excludeFree: boolean;
}

/** Whether a cell with this mark can be part of the player's run. */
export function countsFor(mark: number, player: number, excludeFree: boolean): boolean {
  return mark === player || (mark === FREE && !excludeFree);
}

/** A sequence of adjacent cells. */
interface Line {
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
interface ParallelLines {
  readonly count: number;
  lineAt(n: number): Line;
}

/** The lines from edge to edge. They begin on the top row, and then down one side. */
function straightLines({ rows, cols }: Size, { down, right }: Step): ParallelLines {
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

/** Rows begin in the left column. The other rings each cross the top row, and begin there. */
function rings(size: Size, step: Step, k: number): ParallelLines {
  const startOf = (n: number): Cell =>
    step.direction === 'row' ? { row: n, col: 0 } : { row: 0, col: n };
  return {
    count: (size.rows * size.cols) / cellsInRing(size, step),
    lineAt: (n) => ringFrom(startOf(n), size, step, k),
  };
}

/** A ring, unrolled into a line on which each of its windows appears once. */
export function ringFrom(start: Cell, size: Size, step: Step, k: number): Line {
  const { rows, cols } = size;
  const cellAt = (position: number): number => {
    const row = modulo(start.row + position * step.down, rows);
    const col = modulo(start.col + position * step.right, cols);
    return row * cols + col;
  };
  const cellCount = cellsInRing(size, step);
  // A ring of k cells or fewer is gone round just once, so that no cell counts twice.
  if (cellCount <= k) return { length: cellCount, cellAt };
  // A longer one is read on past its start, until a window has begun at each of its cells.
  return { length: cellCount + k - 1, cellAt, isEndless: true };
}

function cellsInRing({ rows, cols }: Size, { direction }: Step): number {
  if (direction === 'row') return cols;
  if (direction === 'column') return rows;
  // A diagonal is back at its start after the least common multiple of the sides.
  return (rows * cols) / greatestCommonDivisor(rows, cols);
}

/** Euclid's algorithm. */
function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

/** One player's view of the board. */
interface Query {
  readonly marks: Marks;
  readonly k: number;
  readonly maxGaps: number;
  readonly isOwn: (cell: number) => boolean;
}

/** A matcher's `find` and `patterns`, which search the board one line at a time. */
export function lineSearch(
  layout: Layout,
  rule: RunRule,
): Pick<PatternMatcher, 'find' | 'patterns'> {
  const { name, k, exact, wrap, excludeFree } = rule;
  // A single cell is the same pattern whichever way it runs, so one direction finds them all.
  const steps = k === 1 && !exact ? rule.steps.slice(0, 1) : rule.steps;
  const directions = steps.map((step) =>
    wrap ? rings(layout, step, k) : straightLines(layout, step),
  );
  const count = directions.reduce((sum, lines) => sum + lines.count, 0);
  // The line at which a search with `inAnyOrder` begins.
  let lastFound = 0;

  function* find(
    marks: Marks,
    player: number,
    maxGaps: number,
    { ignoreExact, inAnyOrder }: FindOptions = {},
  ): Generator<Pattern> {
    const isOwn = (cell: number): boolean => countsFor(marks[cell], player, excludeFree);
    const query = { marks, k, maxGaps, isOwn };
    const windowsIn = maxGaps === 0 ? completeWindows : openWindows;
    const firstLine = inAnyOrder ? lastFound : 0;
    for (let searched = 0; searched < count; searched++) {
      const lineNumber = (firstLine + searched) % count;
      const line = nthLine(directions, lineNumber);
      if (line.length < k) continue;
      for (const start of windowsIn(line, query)) {
        if (exact && !ignoreExact && isExtended(line, start, query)) continue;
        if (inAnyOrder) lastFound = lineNumber;
        yield { name, cells: listOf(k, (i) => line.cellAt(start + i)) };
      }
    }
  }

  // Before the first move, every pattern is open to every player.
  const patterns = () => find(openingMarks(layout), 1, Infinity, { ignoreExact: true });
  return { find, patterns };
}

/** Lines are numbered through the first direction, then through the second, and so on. */
function nthLine(directions: readonly ParallelLines[], n: number): Line {
  let direction = 0;
  while (n >= directions[direction].count) {
    n -= directions[direction].count;
    direction++;
  }
  return directions[direction].lineAt(n);
}

/**
 * The windows that are all the player's. Any k adjacent cells include one of every k-th cell, so
 * it looks only at those, and measures the run wherever it meets one of the player's marks.
 */
function* completeWindows(line: Line, { k, isOwn }: Query): Generator<number> {
  for (let position = k - 1; position < line.length; position += k) {
    if (!isOwn(line.cellAt(position))) continue;
    let first = position;
    while (first > 0 && isOwn(line.cellAt(first - 1))) first--;
    let end = position + 1;
    while (end < line.length && isOwn(line.cellAt(end))) end++;
    for (let start = first; start + k <= end; start++) yield start;
    position = end;
  }
}

/** The windows that hold only the player's marks and a few gaps, found with a sliding window. */
function* openWindows(line: Line, { marks, k, maxGaps, isOwn }: Query): Generator<number> {
  let start = 0;
  let gaps = 0;
  for (let position = 0; position < line.length; position++) {
    const cell = line.cellAt(position);
    if (marks[cell] === EMPTY) {
      gaps++;
    } else if (!isOwn(cell)) {
      // No window through this cell is open, so the next one begins after it.
      start = position + 1;
      gaps = 0;
    }
    if (position - start + 1 === k) {
      if (gaps <= maxGaps) yield start;
      if (marks[line.cellAt(start)] === EMPTY) gaps--;
      start++;
    }
  }
}

/** Whether the player also holds the cell just before a window, or the one just after it. */
function isExtended(line: Line, start: number, { k, isOwn }: Query): boolean {
  return [start - 1, start + k].some(
    (position) => hasCellAt(line, position) && isOwn(line.cellAt(position)),
  );
}
