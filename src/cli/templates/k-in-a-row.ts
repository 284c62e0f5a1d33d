import { FORMAT, inARowGame } from './template.js';
import { winCheckerTemplate } from './win-checker.js';

export const kInARow = winCheckerTemplate({
  title: 'k in a row',
  summary: 'One function that says who has won, on a board of any size',
  assignment: {
    ...FORMAT,
    function: 'check_winner',
    args: ['board', 'k'],
    returns: 'winner',
    marks: { empty: 0, players: [1, 2] },
    games: [inARowGame(3, 3, 3), inARowGame(5, 5, 3), inARowGame(10, 10, 5)],
  },
  goals: { check_winner: 'Mark k or more in a row: across, down or diagonally.' },
  notes: ['The board is square, of any size, and k is the length of a winning line.'],
  example: {
    board: [
      [1, 1, 1],
      [2, 0, 0],
      [0, 0, 2],
    ],
    call: 'check_winner(board, 3)  # 1',
  },
});
