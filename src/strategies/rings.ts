// k in a row on a board whose opposite edges are joined, so that every line closes into a ring.
import { cellOf, type Cell, type Size } from '../board/cells.js';
import type { Layout } from '../board/layout.js';
import type { Marks } from '../board/marks.js';
import { modulo } from '../internal/lists.js';
import { hasCellAt, type Line, type ParallelLines, type Step } from './geometry.js';
import { withoutRepeats, type PatternMatcher } from './matcher.js';
import { countsFor, isWinningLength, type RunRule } from './run-rule.js';
import { searchAlong } from './scan.js';

/** Matches k adjacent cells, where a run may go off one edge and on at the other. */
export function ringMatcher(layout: Layout, rule: RunRule): PatternMatcher {
  const { k, steps, excludeFree } = rule;

  /** The run through a cell. A full ring has no end, so counting stops once it is past k. */
  function runLength(marks: Marks, index: number, player: number, step: Step): number {
    const line = ringFrom(cellOf(index, layout.cols), layout, step, k);
    const isOwn = (position: number): boolean =>
      hasCellAt(line, position) && countsFor(marks[line.cellAt(position)], player, excludeFree);
    let length = 1;
    for (let ahead = 1; length <= k && isOwn(ahead); ahead++) length++;
    for (let behind = -1; length <= k && isOwn(behind); behind--) length++;
    return length;
  }

  const lines = steps.map((step) => rings(layout, step, k));
  // On a narrow board, rings in different directions can hold the same cells.
  return withoutRepeats({
    ...searchAlong(lines, layout, rule),
    minPatternSize: k,
    completes: (marks, index, player) =>
      steps.some((step) => isWinningLength(runLength(marks, index, player, step), rule)),
  });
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

/** A ring, unrolled into a line on which each of its windows of k cells appears once. */
function ringFrom(start: Cell, size: Size, step: Step, k: number): Line {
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
