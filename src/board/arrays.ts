// Boards as apps keep them: in nested or flat arrays, with values of their own in the cells.
import { describeValue, fail } from '../errors.js';
import {
  checkFlag,
  checkInteger,
  checkKeys,
  checkLimit,
  isList,
  throwInvalid,
} from '../internal/checks.js';
import { listOf } from '../internal/lists.js';
import { describeCell, type Size } from './cells.js';
import { MAX_CELLS } from './layout.js';
import { EMPTY, MAX_PLAYERS, symbolOf, type Marks } from './marks.js';

/** How to read an app's own array, for `Board.from` and `findWinner`. */
export interface FromArrayOptions<Mark = unknown> {
  /** The app's values for the players, in order, such as `['X', 'O']`. They are compared with `===`. */
  readonly marks: readonly Mark[];
  /**
   * Its value for an empty cell. By default, each of `null`, `undefined`, `''`, `' '`, `false` and `0`
   * is one, unless it is among `marks`.
   */
  readonly empty?: unknown;
  /** The number of columns, if the array is one flat list and not a list of rows. */
  readonly cols?: number | undefined;
}

/** How `toArray` writes a board with an app's own values. */
export interface ToArrayOptions<Mark = unknown, Empty = unknown> {
  /** The app's values for the players, in order. */
  readonly marks: readonly Mark[];
  /** Its value for an empty cell. `null` by default. */
  readonly empty?: Empty | undefined;
  /** Gives one list in reading order, and not a list of rows. */
  readonly flat?: boolean | undefined;
}

/** Any value. Naming the primitives makes TypeScript infer `'X' | 'O'` for marks, and not `string`. */
// eslint-disable-next-line @typescript-eslint/no-generated-empty-object-type -- any value is meant
export type OwnValue = string | number | bigint | boolean | NonNullable<unknown> | null | undefined;

/** What `toArray` puts in a cell: one of `marks`, or `empty`, which is `null` unless it is given. */
// The indexing keeps the type of the result from affecting inference. `NoInfer` would need TypeScript 5.4.
export type ArrayValue<Mark, Empty> = [
  Mark | (Empty extends undefined ? null : Empty),
][Mark extends unknown ? 0 : never];

export interface Grid extends Size {
  readonly marks: Marks;
}

/** Reads a list of rows, or with `flatCols` a flat list. `markOf` checks the value of one cell. */
export function readArray(
  array: unknown,
  markOf: (value: unknown, index: number, cols: number) => number,
  flatCols?: unknown,
): Grid {
  const isFlat = flatCols !== undefined;
  if (!isList(array) || array.length === 0 || isList(array[0]) === isFlat) {
    throwInvalid(
      'A board',
      isFlat ? 'a flat list to go with cols' : 'a list of rows',
      array,
      'invalid-board',
    );
  }
  const width = isFlat ? flatCols : (array[0] as unknown[]).length;
  const cols = checkInteger(
    width,
    isFlat ? 'cols' : 'The length of row 0',
    1,
    Infinity,
    'invalid-board',
  );
  const rows = isFlat ? array.length / cols : array.length;
  if (!Number.isInteger(rows)) {
    throwInvalid('The number of cells', `a multiple of ${cols}`, array.length, 'invalid-board');
  }
  checkLimit(rows * cols, MAX_CELLS, 'cells');

  const marks = new Int8Array(rows * cols);
  // A flat list is read as one long row.
  const lines = isFlat ? [array] : array;
  const length = isFlat ? array.length : cols;
  for (let row = 0, index = 0; row < lines.length; row++) {
    const line = lines[row];
    if (!isList(line) || line.length !== length) {
      throwInvalid(`Row ${row}`, `a list of ${cols}`, line, 'invalid-board');
    }
    for (let i = 0; i < length; i++, index++) marks[index] = markOf(line[i], index, cols);
  }
  return { rows, cols, marks };
}

export function readOwnArray(array: unknown, options: FromArrayOptions): Grid {
  const { marks, empty, cols } = checkKeys(options, 'the options', ['marks', 'empty', 'cols']);
  const own = checkOwnMarks(marks, empty);
  if (cols === undefined && isList(array) && !isList(array[0])) {
    throwInvalid('A board', 'a list of rows, or a flat list with cols', array, 'invalid-board');
  }
  const isNullEmpty = (empty ?? null) === null && !own.includes(null);
  function markOf(value: unknown, index: number, width: number): number {
    // Most cells are null, and it is slow to compare that with strings.
    if (value === null && isNullEmpty) return EMPTY;
    for (let i = 0; i < own.length; i++) if (own[i] === value) return i + 1;
    if (empty === undefined ? isUsuallyEmpty(value) : value === empty) return EMPTY;
    const wanted = `empty or one of ${describeValue(own)}`;
    throwInvalid(describeCell(index, width), wanted, value, 'invalid-board');
  }
  return readArray(array, markOf, cols);
}

function isUsuallyEmpty(value: unknown): boolean {
  return (
    value === null ||
    value === undefined ||
    value === '' ||
    value === ' ' ||
    value === false ||
    value === 0
  );
}

export function writeOwnArray({ rows, cols, marks }: Grid, options: ToArrayOptions): unknown[] {
  const given = checkKeys(options, 'the options', ['marks', 'empty', 'flat']);
  const empty = given.empty ?? null;
  const valueByMark = [empty, ...checkOwnMarks(given.marks, empty)];
  const values = Array.from(marks, (mark, index) => {
    if (mark in valueByMark) return valueByMark[mark];
    fail(
      'invalid-board',
      `${describeCell(index, cols)} holds ${symbolOf(mark)}, which has no value in marks.`,
    );
  });
  if (checkFlag(given.flat, 'flat')) return values;
  return listOf(rows, (row) => values.slice(row * cols, (row + 1) * cols));
}

function checkOwnMarks(marks: unknown, empty: unknown): readonly unknown[] {
  const isUsable = (mark: unknown, i: number, all: readonly unknown[]): boolean =>
    mark !== undefined && mark !== empty && all.indexOf(mark) === i;
  if (isList(marks) && marks.length > 0 && marks.length <= MAX_PLAYERS && marks.every(isUsable)) {
    return marks;
  }
  throwInvalid('marks', `1 to ${MAX_PLAYERS} different values, none of them the empty one`, marks);
}
