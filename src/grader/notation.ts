// Boards and cells as the student's code writes them. The library's row 0 is the top one, and it
// counts from 0; the student's may be the bottom one, and may count from 1.
import { rowOf, type Cell } from '../board/cells.js';
import { EMPTY, type Marks } from '../board/marks.js';
import { listOf, modulo } from '../internal/lists.js';
import type { Section } from './section.js';
import type { Value } from './types.js';

export type Notation = Pick<Section, 'assignment' | 'task' | 'game'>;

export function writeMark({ assignment }: Notation, mark: number): Value {
  return assignment.marks.values.get(mark) ?? null;
}

/** A row's place in the student's list of rows. The same flip also turns a place back into a row. */
function flipRow({ task, game }: Notation, row: number): number {
  return task.firstRow === 'bottom' ? game.compiled.rules.rows - 1 - row : row;
}

export function writeRow(section: Notation, row: number): number {
  return flipRow(section, row) + section.task.countFrom;
}

export function writeCol({ task }: Notation, col: number): number {
  return col + task.countFrom;
}

/** A cell's place in the student's reading order, from 0. */
function placeOf(section: Notation, { row, col }: Cell): number {
  return flipRow(section, row) * section.game.compiled.rules.cols + col;
}

/** The cell that would have a place in the student's reading order, even one off the board. */
export function cellAtPlace(section: Notation, place: number): Cell {
  const { cols } = section.game.compiled.rules;
  return { row: flipRow(section, rowOf(place, cols)), col: modulo(place, cols) };
}

export function writeIndex(section: Notation, cell: Cell): number {
  return placeOf(section, cell) + section.task.countFrom;
}

export function writeMove(section: Section, cell: Cell, form = section.moveAs): number | number[] {
  if (form === 'col') return writeCol(section, cell.col);
  if (form === 'index') return writeIndex(section, cell);
  return [writeRow(section, cell.row), writeCol(section, cell.col)];
}

/** What a cell holds. */
export function writeContent(section: Notation, mark: number, cell: Cell): Value {
  const { numbered } = section.task;
  if (!numbered || mark !== EMPTY) return writeMark(section, mark);
  const number = placeOf(section, cell) + 1;
  return numbered === 'text' ? String(number) : number;
}

/** New lists each time, so that a function may change its board. */
export function writeBoard(section: Notation, marks: Marks): Value[] | Value[][] {
  const { rows, cols } = section.game.compiled.rules;
  const board = listOf(rows, (place) => {
    const row = flipRow(section, place);
    return listOf(cols, (col) => writeContent(section, marks[row * cols + col], { row, col }));
  });
  return section.assignment.flat ? board.flat() : board;
}
