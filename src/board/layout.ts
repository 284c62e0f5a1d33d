import { fail, type ErrorCode } from '../errors.js';
import { checkInteger, checkLimit, checkList } from '../internal/checks.js';
import { describeCell, indexOfCell, type Cell, type Size } from './cells.js';
import { BLOCKED, FREE, type Marks } from './marks.js';

/** Limit: cells on a board. */
export const MAX_CELLS = 4_000_000;

/** A board before anyone has moved. */
export interface BoardOptions extends Size {
  /** Cells that count for every player and cannot be played. None by default. */
  readonly free?: readonly Cell[];
  /** Cells that count for no player and cannot be played. None by default. */
  readonly blocked?: readonly Cell[];
}

/** Checked `BoardOptions`, with the cells as ascending indexes. */
export interface Layout extends Size {
  readonly free: readonly number[];
  readonly blocked: readonly number[];
  /**
   * Set if the free cells are blanks: gaps in the grid, which a pattern passes over. They are not
   * free spaces, and no corner is one.
   */
  readonly blanks?: readonly number[] | undefined;
}

export function checkLayout(options: Record<string, unknown>, code: ErrorCode): Layout {
  const rows = checkInteger(options.rows, 'rows', 1, Infinity, code);
  const cols = checkInteger(options.cols, 'cols', 1, Infinity, code);
  checkLimit(rows * cols, MAX_CELLS, `cells in ${rows}×${cols}`);
  const indexesIn = (key: string): Set<number> => {
    const cells = checkList(options[key] ?? [], key, code);
    const indexes = Array.from(cells, (cell) => indexOfCell({ rows, cols }, cell, code));
    return new Set(indexes.sort((a, b) => a - b));
  };
  const free = indexesIn('free');
  const blocked = indexesIn('blocked');
  for (const index of free) {
    if (blocked.has(index)) fail(code, `${describeCell(index, cols)} is free and blocked.`);
  }
  return { rows, cols, free: [...free], blocked: [...blocked] };
}

/** The layout that a board's marks were played on. */
export function layoutOf({ rows, cols }: Size, marks: Marks, blanks?: Layout['blanks']): Layout {
  const free: number[] = [];
  const blocked: number[] = [];
  for (let index = 0; index < marks.length; index++) {
    if (marks[index] === FREE) free.push(index);
    else if (marks[index] === BLOCKED) blocked.push(index);
  }
  return { rows, cols, free, blocked, blanks };
}

/** The marks before the first move. */
export function openingMarks({ rows, cols, free, blocked }: Layout): Marks {
  const marks = new Int8Array(rows * cols);
  for (const index of free) marks[index] = FREE;
  for (const index of blocked) marks[index] = BLOCKED;
  return marks;
}

/** Text that is equal for layouts with the same size, free cells and blocked cells. */
export function layoutKey({ rows, cols, free, blocked }: Layout): string {
  return `${rows}/${cols}/${free.join()}/${blocked.join()}`;
}
