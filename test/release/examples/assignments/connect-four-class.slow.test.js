import { testTemplate } from './template.js';

const bugs = [
  {
    name: 'accepts column -1',
    file: 'board.py',
    from: '0 <= col < self.cols',
    to: 'col < self.cols',
    lowers: ['can_drop'],
  },
  {
    name: 'takes one full column for a full board',
    file: 'board.py',
    from: 'min(self.heights)',
    to: 'max(self.heights)',
    lowers: ['is_full'],
  },
  {
    name: 'misses one diagonal',
    file: 'board.js',
    from: '  [1, -1],\n',
    to: '',
    lowers: ['has_won'],
  },
  {
    name: 'takes three in a line for a win',
    file: 'board.js',
    from: '[0, 1, 2, 3]',
    to: '[0, 1, 2]',
    lowers: ['has_won'],
  },
  {
    name: "counts the other player's win",
    file: 'board.js',
    from: 'this.columns[col]?.[row] === mark',
    to: "this.columns[col]?.[row] === 'X'",
    lowers: ['has_won'],
  },
  {
    name: 'finds room in a full column',
    file: 'board.js',
    from: '.length < this.rows',
    to: '.length <= this.rows',
    lowers: ['can_drop'],
  },
  {
    name: 'assumes six rows',
    file: 'board.js',
    from: 'column.length === this.rows',
    to: 'column.length === 6',
    lowers: ['is_full'],
    inGames: [1],
  },
  {
    name: 'crashes one column past the edge',
    file: 'Board.java',
    from: 'col < cols && heights[col]',
    to: 'col <= cols && heights[col]',
    lowers: ['can_drop'],
  },
];

for (const ending of ['.py', '.js', '.java']) testTemplate('connect-four-class', ending, { bugs });
