import { FORMAT, inARowGame } from './template.js';
import { winCheckerTemplate } from './win-checker.js';

export const ticTacToe = winCheckerTemplate({
  title: 'Tic-tac-toe',
  summary: 'One function that says who has won',
  assignment: {
    ...FORMAT,
    function: 'check_winner',
    args: ['board'],
    returns: 'winner',
    marks: { empty: ' ', players: ['X', 'O'] },
    games: [inARowGame(3, 3, 3)],
  },
  goals: { check_winner: 'Mark 3 or more in a row: across, down or diagonally.' },
  example: {
    board: [
      ['X', 'X', 'X'],
      ['O', ' ', ' '],
      [' ', ' ', 'O'],
    ],
    call: 'check_winner(board)  # "X"',
  },
});
