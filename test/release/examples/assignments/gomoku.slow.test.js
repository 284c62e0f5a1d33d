import { testTemplate } from './template.js';

const bugs = [
  {
    name: 'lets six in a line win',
    file: 'gomoku.js',
    from: 'length === 5',
    to: 'length >= 5',
    lowers: ['game_state'],
  },
  {
    name: 'never finds a draw',
    file: 'gomoku.js',
    from: "'It is a draw'",
    to: "'Keep playing'",
    lowers: ['game_state'],
  },
  {
    name: 'misspells a sentence',
    file: 'gomoku.js',
    from: "'White wins'",
    to: "'White won'",
    lowers: ['game_state'],
    feedback: 'White wins',
  },
  {
    name: 'assumes a board of 9 by 9',
    file: 'gomoku.js',
    from: 'const size = board.length',
    to: 'const size = 9',
    lowers: ['game_state'],
    inGames: [1],
  },
  {
    name: 'wraps round the edge with a negative index',
    file: 'gomoku.py',
    from: '0 <= col < len(board)',
    to: 'col < len(board)',
    lowers: ['game_state'],
  },
];

for (const ending of ['.py', '.js', '.java']) testTemplate('gomoku', ending, { bugs });
