// The cell below `index` is `index + cols`, and the cell above it is `index - cols`.
import { isPlayerMark, type Marks } from '../board/cells.js';
import { EMPTY } from '../board/marks.js';
import type { CompiledRules } from './rules.js';

/** Whether a mark at `index` rests on the floor, or on a cell that is not empty. */
export function isSupported(marks: Marks, index: number, cols: number): boolean {
  const below = index + cols;
  return below >= marks.length || marks[below] !== EMPTY;
}

/** Whether a player's mark lies on top of `index`, and so was played after it. */
export function isCovered(marks: Marks, index: number, cols: number): boolean {
  const above = index - cols;
  return above >= 0 && isPlayerMark(marks[above]);
}

/** Whether the rules let a mark go at `index`. */
export function isPlayable({ rules }: CompiledRules, marks: Marks, index: number): boolean {
  return marks[index] === EMPTY && (!rules.gravity || isSupported(marks, index, rules.cols));
}

/** Where a disc that is dropped into a column stops. The column's top cell must be empty. */
export function landingCell(
  { rules, playableCells }: CompiledRules,
  marks: Marks,
  col: number,
): number {
  const { rows, cols, gravity } = rules;
  if (gravity && playableCells === marks.length) {
    // The column is one pile on the floor, and climbing it is quicker than falling from the top.
    let index = (rows - 1) * cols + col;
    while (marks[index] !== EMPTY) index -= cols;
    return index;
  }
  return restingCell(marks, col, cols);
}

/** The same on any board, by falling from the top. */
export function restingCell(marks: Marks, col: number, cols: number): number {
  let index = col;
  while (!isSupported(marks, index, cols)) index += cols;
  return index;
}
