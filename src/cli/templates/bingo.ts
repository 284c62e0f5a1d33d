import { FORMAT } from './template.js';
import { winCheckerTemplate } from './win-checker.js';

const CARD = { rows: 5, cols: 5, players: 1, free: [[2, 2]] } as const;

export const bingo = winCheckerTemplate({
  title: 'Bingo',
  summary: 'Three functions that say whether a card has won',
  assignment: {
    ...FORMAT,
    args: ['board'],
    returns: 'boolean',
    marks: { empty: 0, players: [1] },
    games: [
      { function: 'has_line', ...CARD, win: { type: 'anyLine' } },
      { function: 'has_corners', ...CARD, win: { type: 'corners' } },
      { function: 'has_stamp', ...CARD, win: { type: 'postageStamp' } },
    ],
  },
  goals: {
    has_line: 'Mark every cell of one row, column or full-length diagonal.',
    has_corners: 'Mark the four corner cells.',
    has_stamp: 'Mark a 2×2 block of cells anywhere.',
  },
  notes: ['The free space in the centre is always 1.'],
  example: {
    board: [
      [0, 0, 0, 0, 0],
      [0, 0, 0, 0, 0],
      [1, 1, 1, 1, 1],
      [0, 0, 0, 0, 0],
      [0, 0, 0, 0, 0],
    ],
    call: 'has_line(board)  # True',
  },
});
