import { bingo } from './bingo.js';
import { bingoClasses } from './bingo-classes.js';
import { connectFour } from './connect-four.js';
import { connectFourClass } from './connect-four-class.js';
import { connectFourNumpy } from './connect-four-numpy.js';
import { consoleTicTacToe } from './console-tic-tac-toe.js';
import { gomoku } from './gomoku.js';
import { kInARow } from './k-in-a-row.js';
import { kInARowGraphics } from './k-in-a-row-graphics.js';
import { minimax } from './minimax.js';
import type { Template } from './template.js';
import { ticTacToe } from './tic-tac-toe.js';

/** The templates, by the names that `gridrules init` takes. */
export const TEMPLATES: Readonly<Record<string, Template>> = {
  'tic-tac-toe': ticTacToe,
  'k-in-a-row': kInARow,
  'connect-four': connectFour,
  bingo,
  minimax,
  'connect-four-class': connectFourClass,
  'connect-four-numpy': connectFourNumpy,
  gomoku,
  'bingo-classes': bingoClasses,
  'console-tic-tac-toe': consoleTicTacToe,
  'k-in-a-row-graphics': kInARowGraphics,
};
