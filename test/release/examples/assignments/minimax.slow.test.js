import { testTemplate } from './template.js';

const bugs = [
  {
    name: 'uses one list for every row',
    file: 'game.py',
    from: '[[None] * 3 for _ in range(3)]',
    to: '[[None] * 3] * 3',
    lowers: ['new_board'],
  },
  {
    name: 'lets O move first',
    file: 'game.py',
    from: 'return mover(flatten(board))',
    to: 'return mover(flatten(board)) if any(flatten(board)) else "O"',
    lowers: ['whose_turn'],
  },
  {
    name: 'lists moves as (col, row)',
    file: 'game.py',
    from: '[(row, col) for row',
    to: '[(col, row) for row',
    lowers: ['legal_moves'],
  },
  {
    name: 'accepts a negative index',
    file: 'game.py',
    from: '0 <= row < 3 and 0 <= col < 3',
    to: 'row < 3 and col < 3',
    lowers: ['apply_move'],
  },
  {
    name: 'accepts a taken cell',
    file: 'game.py',
    from: 'raise ValueError("That cell is taken.")',
    to: 'pass',
    lowers: ['apply_move'],
  },
  {
    name: 'copies the board but not its rows',
    file: 'game.py',
    from: '[list(cells) for cells in board]',
    to: 'list(board)',
    lowers: ['apply_move'],
  },
  {
    name: 'plays on after a draw',
    file: 'game.py',
    from: ' or None not in flatten(board)',
    to: '',
    lowers: ['is_over'],
  },
  {
    name: 'scores a win for O as 1',
    file: 'game.py',
    from: 'return SCORES[winner(flatten(board))]',
    to: 'return abs(SCORES[winner(flatten(board))])',
    lowers: ['final_score'],
  },
  {
    name: 'maximises for both players',
    file: 'game.py',
    from: 'max(options) if mark == "X" else min(options)',
    to: 'max(options)',
    lowers: ['best_move'],
  },
  {
    name: 'returns a move when the game is over',
    file: 'game.py',
    from: 'SCORES[winner(cells)], None',
    to: 'SCORES[winner(cells)], (0, 0)',
    lowers: ['best_move'],
  },
  {
    name: 'builds its rows with fill',
    file: 'game.js',
    from: 'INDEXES.map(() => [null, null, null])',
    to: 'Array(3).fill([null, null, null])',
    lowers: ['new_board'],
  },
  {
    name: 'returns an illegal move unplayed',
    file: 'game.js',
    from: "throw new Error('That move is not legal.')",
    to: 'return board',
    lowers: ['apply_move'],
  },
  {
    name: 'always takes the first move for X',
    file: 'Game.java',
    from: 'move)) == value) return move;',
    to: 'move)) <= value) return move;',
    lowers: ['best_move'],
  },
];

for (const ending of ['.py', '.js', '.java']) testTemplate('minimax', ending, { bugs });
