import { checkFlag, checkInteger, checkKeys } from '../internal/checks.js';
import { cubeLine } from '../strategies/cube.js';
import { inARow } from '../strategies/in-a-row.js';
import type { Rules } from './rules.js';

/** The options of {@link ticTacToe}. */
export interface TicTacToeOptions {
  /** The side of the board. 3 by default. */
  size?: number | undefined;
  /** The length of a winning line. A whole side by default. */
  k?: number | undefined;
}

/** The options of {@link mnk}. */
export interface MnkOptions {
  /** The number of rows. */
  rows: number;
  /** The number of columns. */
  cols: number;
  /** The length of a winning line. */
  k: number;
}

/** The options of {@link gomoku}. */
export interface GomokuOptions {
  /** The side of the board. 15 by default. */
  size?: number | undefined;
  /** Six or more in a row do not win. */
  exact?: boolean | undefined;
}

/** The options of {@link connectFour}. */
export interface ConnectFourOptions {
  /** The number of rows. 6 by default. */
  rows?: number | undefined;
  /** The number of columns. 7 by default. */
  cols?: number | undefined;
  /** The length of a winning line. 4 by default. */
  k?: number | undefined;
}

/** The options of {@link cube}. */
export interface CubeOptions {
  /** The side of the cube, and the length of a winning line. 4 by default. */
  size?: number | undefined;
  /** A mark must rest on the bottom layer, or on another mark. */
  gravity?: boolean | undefined;
}

/**
 * Tic-tac-toe on a square board: 3×3 by default, and won with a line of `k`, by default a whole side.
 * @throws `invalid-rules`
 */
export function ticTacToe(options: TicTacToeOptions = {}): Rules {
  checkKeys(options, 'the options', ['size', 'k']);
  const { size = 3, k = size } = options;
  return { rows: checkInteger(size, 'size'), cols: size, win: inARow(k) };
}

/**
 * `k` in a row on a board of any shape.
 * @throws `invalid-rules`
 */
export function mnk(options: MnkOptions): Rules {
  const { rows, cols } = checkKeys(options, 'the options', ['rows', 'cols', 'k']);
  return {
    rows: checkInteger(rows, 'rows'),
    cols: checkInteger(cols, 'cols'),
    win: inARow(options.k),
  };
}

/**
 * Five in a row, on 15×15 by default. With `exact`, six or more do not win.
 * @throws `invalid-rules`
 */
export function gomoku(options: GomokuOptions = {}): Rules {
  checkKeys(options, 'the options', ['size', 'exact']);
  const { size = 15, exact } = options;
  return { rows: checkInteger(size, 'size'), cols: size, win: inARow(5, { exact }) };
}

/**
 * Four in a row with gravity, on 6 rows and 7 columns by default.
 * @throws `invalid-rules`
 */
export function connectFour(options: ConnectFourOptions = {}): Rules {
  checkKeys(options, 'the options', ['rows', 'cols', 'k']);
  const { rows = 6, cols = 7, k = 4 } = options;
  return { ...mnk({ rows, cols, k }), gravity: true };
}

/**
 * Tic-tac-toe in a cube, 4×4×4 by default. With `gravity`, it is Score Four. The board has one row
 * for each layer, top layer first: layer `z`, row `y`, column `x` is `{ row: z, col: y * size + x }`.
 * @throws `invalid-rules`, `too-large`
 */
export function cube(options: CubeOptions = {}): Rules {
  checkKeys(options, 'the options', ['size', 'gravity']);
  const { size = 4 } = options;
  const win = cubeLine(size);
  return { rows: size, cols: size * size, win, gravity: checkFlag(options.gravity, 'gravity') };
}
