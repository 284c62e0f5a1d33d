import { needingNumpy, testTemplate } from './template.js';

const bugs = [
  {
    name: 'swaps the rows and the columns',
    file: 'connect_four.py',
    from: 'np.zeros((ROWS, COLS))',
    to: 'np.zeros((COLS, ROWS))',
    lowers: ['new_board'],
  },
  {
    name: 'takes row 0 for the top',
    file: 'connect_four.py',
    from: 'board[ROWS - 1, col] == 0',
    to: 'board[0, col] == 0',
    lowers: ['open_columns'],
  },
  {
    name: 'drops discs upwards',
    file: 'connect_four.py',
    from: 'board[np.count_nonzero(board[:, col]), col]',
    to: 'board[np.flatnonzero(board[:, col] == 0)[-1], col]',
    lowers: ['drop_disc'],
  },
  {
    name: 'misses one diagonal',
    file: 'connect_four.py',
    from: 'return holds_any(LINES, board, player)',
    to: 'return holds_any(lines_along(DIRECTIONS[:3]), board, player)',
    lowers: ['has_won'],
  },
  {
    name: 'wins at once if it can, but never blocks',
    file: 'connect_four.py',
    from: 'DEPTH = 3',
    to: 'DEPTH = 1',
    lowers: ['choose_column'],
  },
  {
    name: 'looks only two moves ahead',
    file: 'connect_four.py',
    from: 'DEPTH = 3',
    to: 'DEPTH = 2',
    lowers: ['choose_column'],
  },
];

testTemplate('connect-four-numpy', '.py', { bugs, maybe: needingNumpy });
