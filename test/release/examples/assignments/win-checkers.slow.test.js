import { testTemplate } from './template.js';

const lineBugs = [
  {
    name: 'misses one diagonal',
    file: 'checker.js',
    from: '  [1, -1],\n',
    to: '',
    lowers: ['check_winner'],
  },
  {
    name: 'wins with one mark too few',
    file: 'checker.js',
    from: 'length >= k',
    to: 'length >= k - 1',
    lowers: ['check_winner'],
  },
  {
    name: 'wraps round the edge with a negative index',
    file: 'checker.js',
    from: '?.[col + length * right]',
    to: '?.at(col + length * right)',
    lowers: ['check_winner'],
  },
];

const kBugs = [
  {
    name: 'assumes that k is 3',
    file: 'checker.js',
    from: 'length >= k',
    to: 'length >= 3',
    lowers: ['check_winner'],
    inGames: [2],
  },
];

const bingoBugs = [
  {
    name: 'misses one diagonal',
    file: 'checker.js',
    from: 'board[i][4 - i]',
    to: 'board[i][i]',
    lowers: ['has_line'],
  },
  {
    name: 'checks two corners',
    file: 'checker.js',
    from: 'board[row][0] && board[row][4]',
    to: 'board[row][0]',
    lowers: ['has_corners'],
  },
  {
    name: 'looks for stamps only in the corners',
    file: 'checker.js',
    from: 'STAMP_STARTS = [0, 1, 2, 3]',
    to: 'STAMP_STARTS = [0, 3]',
    lowers: ['has_stamp'],
  },
];

for (const ending of ['.py', '.js', '.java']) {
  // Tic-tac-toe has text for marks, which in Java needs a solution of its own.
  const ticTacToe = ending === '.java' ? 'tic-tac-toe' : 'win-checker';
  testTemplate('tic-tac-toe', ending, { solution: ticTacToe, bugs: lineBugs });
  testTemplate('k-in-a-row', ending, { solution: 'win-checker', bugs: [...lineBugs, ...kBugs] });
  testTemplate('connect-four', ending, { solution: 'win-checker', bugs: lineBugs });
  testTemplate('bingo', ending, { bugs: bingoBugs });
}
