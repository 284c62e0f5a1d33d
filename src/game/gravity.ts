import { EMPTY, type Marks } from '../board/cells.js';
import type { CompiledRules } from './rules.js';

/** Whether a mark at `index` rests on the floor, or on a cell that is not empty. */
export function isSupported(marks: Marks, index: number, cols: number): boolean {
  return index + cols >= marks.length || marks[index + cols] !== EMPTY;
}

/** Whether a player's mark lies on top of `index`, and so was played after it. */
export function isCovered(marks: Marks, index: number, cols: number): boolean {
  return index >= cols && marks[index - cols] > EMPTY;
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
  const { cols } = rules;
  // With no free or blocked cell, a column is one stack, and a tall one is quicker from the floor.
  let index = rules.gravity && playableCells === marks.length ? col + playableCells - cols : col;
  while (marks[index] !== EMPTY) index -= cols;
  while (!isSupported(marks, index, cols)) index += cols;
  return index;
}
