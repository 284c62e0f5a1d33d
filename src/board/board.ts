import {
  checkKeys,
  isIntegerBetween,
  isRecord,
  throwInvalid,
  type WithUndefined,
} from '../internal/checks.js';
import { listOf } from '../internal/lists.js';
import {
  readArray,
  readOwnArray,
  writeOwnArray,
  type ArrayValue,
  type FromArrayOptions,
  type Grid,
  type OwnValue,
  type ToArrayOptions,
} from './arrays.js';
import { describeCell, indexAt, type Size } from './cells.js';
import { checkLayout, openingMarks, type BoardOptions, type Layout } from './layout.js';
import { BLOCKED, MAX_PLAYERS, symbolOf, type Marks } from './marks.js';

/** A board, or its marks as a plain grid. Every function that takes a board takes either. */
export type BoardLike = ReadonlyBoard | readonly (readonly number[])[];

/** A board that can be read but not changed, such as a game's. */
export class ReadonlyBoard {
  /** The number of rows. */
  readonly rows: number;
  /** The number of columns. */
  readonly cols: number;
  /** It exists only in the types, to stop a look-alike object from passing for a board. @hidden */
  declare readonly __brand: 'gridrules/board';
  /** The marks, for code that writes them or that no proxy needs to watch. @internal */
  store: Marks;
  /**
   * Counts changes. A reactive proxy cannot see into a typed array, so it watches this instead.
   * @internal
   */
  revision: number;
  /** As in a `Layout`. @internal */
  declare blanks?: readonly number[] | undefined;

  /** @internal */
  constructor(size: Size, marks: Marks) {
    this.rows = size.rows;
    this.cols = size.cols;
    this.store = marks;
    this.revision = 0;
  }

  /**
   * The marks, read in a way that a reactive proxy notices.
   * @internal
   */
  get marks(): Marks {
    // The value is not needed: reading it is what makes the caller depend on it.
    Reflect.get(this, 'revision');
    return this.store;
  }

  /**
   * The mark in a cell: `EMPTY`, a player, `FREE` or `BLOCKED`.
   * @throws `out-of-bounds`
   */
  get(row: number, col: number): number {
    return this.marks[indexAt(this, row, col)];
  }

  /** A copy that can be changed. */
  clone(): Board {
    return Board.from(this);
  }

  /**
   * The board with an app's own values in its cells, as one list in reading order.
   * @throws `invalid-board` for a free or blocked cell, or a player with no value; `invalid-rules`
   */
  toArray<Mark extends OwnValue, Empty extends OwnValue = null>(
    options: ToArrayOptions<Mark, Empty> & { readonly flat: true },
  ): ArrayValue<Mark, Empty>[];
  /** The same, as a list of rows. */
  toArray<Mark extends OwnValue, Empty extends OwnValue = null>(
    options: ToArrayOptions<Mark, Empty> & { readonly flat?: false | undefined },
  ): ArrayValue<Mark, Empty>[][];
  /** The same, where `flat` may be either. */
  toArray<Mark extends OwnValue, Empty extends OwnValue = null>(
    options: ToArrayOptions<Mark, Empty>,
  ): ArrayValue<Mark, Empty>[] | ArrayValue<Mark, Empty>[][];
  /** The marks as new nested arrays, one for each row. */
  toArray(): number[][];
  toArray(options?: ToArrayOptions): unknown[] {
    if (options) return writeOwnArray(this, options);
    const { rows, cols, marks } = this;
    return listOf(rows, (row) => listOf(cols, (col) => marks[row * cols + col]));
  }

  /** The same as `toArray`, so that `JSON.stringify` writes a grid that `Board.from` reads. */
  toJSON(): number[][] {
    return this.toArray();
  }

  /** One line a row: `.` empty, `X`, `O` and `3` to `9` the players, `*` free, `#` blocked. */
  toString(): string {
    return this.toArray()
      .map((row) => row.map(symbolOf).join(''))
      .join('\n');
  }
}

/**
 * A grid of marks. It knows no rules: any mark may go anywhere.
 *
 * @example
 * const board = new Board({ rows: 3, cols: 3, free: [{ row: 1, col: 1 }] });
 * board.set(0, 0, 1);
 */
export class Board extends ReadonlyBoard {
  /**
   * Makes an empty board.
   * @throws `invalid-board`, `too-large`
   */
  constructor(options: WithUndefined<BoardOptions>) {
    const keys = ['rows', 'cols', 'free', 'blocked'];
    const given = checkKeys(options, 'a board', keys, 'invalid-board');
    const layout = checkLayout(given, 'invalid-board');
    super(layout, openingMarks(layout));
  }

  /**
   * Reads an app's own array: a list of rows, or with `cols` one flat list.
   *
   * @example
   * Board.from(['X', null, null, 'O'], { marks: ['X', 'O'], cols: 2 });
   * @throws `invalid-board`, `invalid-rules`, `too-large`
   */
  static from(cells: readonly unknown[], options: FromArrayOptions): Board;
  /**
   * Copies a plain grid, or another board.
   * @throws `invalid-board`, `too-large`
   */
  static from(grid: BoardLike): Board;
  static from(grid: unknown, options?: FromArrayOptions): Board {
    // In `grids.map(Board.from)`, the second argument is an index.
    const source: Grid & Pick<Layout, 'blanks'> = isRecord(options)
      ? readOwnArray(grid, options)
      : toBoard(grid);
    const board = new Board({ rows: source.rows, cols: source.cols });
    board.store.set(source.marks);
    if (source.blanks) board.blanks = source.blanks;
    return board;
  }

  /**
   * Puts a mark in a cell, whatever it held.
   * @throws `out-of-bounds`, `invalid-board`
   */
  set(row: number, col: number, mark: number): void {
    const index = indexAt(this, row, col);
    this.store[index] = checkMark(mark, index, this.cols);
    this.revision++;
  }
}

/** Checks a `BoardLike`. A board comes back as itself, so the caller must not write to it. */
export function toBoard(grid: unknown): ReadonlyBoard {
  // Not `instanceof`, since the board may come from the other build (ESM or CommonJS).
  if (isRecord(grid) && ArrayBuffer.isView(grid.marks)) return grid as unknown as ReadonlyBoard;
  const read = readArray(grid, checkMark);
  return new ReadonlyBoard(read, read.marks);
}

/** Not a mark. Many programs use -1 for a player, and their boards must not be misread. */
const UNUSED_MARK = -1;

export function checkMark(mark: unknown, index: number, cols: number): number {
  if (isIntegerBetween(mark, BLOCKED, MAX_PLAYERS) && mark !== UNUSED_MARK) return mark;
  throwInvalid(
    describeCell(index, cols),
    'from 0 to 9, -2 (free) or -3 (blocked)',
    mark,
    'invalid-board',
  );
}
