import { checkInteger, checkKeys } from '../internal/checks.js';
import { inARow } from '../strategies/in-a-row.js';
import type { WinStrategy } from '../strategies/strategy.js';
import type { Rules } from './rules.js';

const linesByLength = new Map<number, WinStrategy>();

/** The same `inARow(k)` each time, so that `new Game(ticTacToe())` can reuse its compiled rules. */
function sharedLine(k: number): WinStrategy {
  const strategy = linesByLength.get(k) ?? inARow(k);
  linesByLength.set(k, strategy);
  return strategy;
}

/**
 * Tic-tac-toe on a square board: 3×3 by default, and won with a line of `k`, by default a whole side.
 * @throws `invalid-rules`
 */
export function ticTacToe(options: { size?: number; k?: number } = {}): Rules {
  checkKeys(options, 'the options', ['size', 'k']);
  const { size = 3, k = size } = options;
  return { rows: checkInteger(size, 'size'), cols: size, win: sharedLine(k) };
}

/**
 * `k` in a row on a board of any shape.
 * @throws `invalid-rules`
 */
export function mnk(options: { rows: number; cols: number; k: number }): Rules {
  const { rows, cols } = checkKeys(options, 'the options', ['rows', 'cols', 'k']);
  return {
    rows: checkInteger(rows, 'rows'),
    cols: checkInteger(cols, 'cols'),
    win: sharedLine(options.k),
  };
}

/**
 * Five in a row, on 15×15 by default. With `exact`, six or more do not win.
 * @throws `invalid-rules`
 */
export function gomoku(options: { size?: number; exact?: boolean } = {}): Rules {
  checkKeys(options, 'the options', ['size', 'exact']);
  const { size = 15, exact } = options;
  return { rows: checkInteger(size, 'size'), cols: size, win: inARow(5, { exact }) };
}

/**
 * Four in a row with gravity, on 6 rows and 7 columns by default.
 * @throws `invalid-rules`
 */
export function connectFour(options: { rows?: number; cols?: number; k?: number } = {}): Rules {
  checkKeys(options, 'the options', ['rows', 'cols', 'k']);
  const { rows = 6, cols = 7, k = 4 } = options;
  return { ...mnk({ rows, cols, k }), gravity: true };
}
