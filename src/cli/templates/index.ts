import { bingo } from './bingo.js';
import { connectFour } from './connect-four.js';
import { kInARow } from './k-in-a-row.js';
import type { Template } from './template.js';
import { ticTacToe } from './tic-tac-toe.js';

/** The templates, by the names that `gridrules init` takes. */
export const TEMPLATES: Readonly<Record<string, Template>> = {
  'tic-tac-toe': ticTacToe,
  'k-in-a-row': kInARow,
  'connect-four': connectFour,
  bingo,
};
