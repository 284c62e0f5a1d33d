import { CONNECT_FOUR, FORMAT, gradeYourself, type Template } from './template.js';

const HANDOUT = `# Connect four with numpy: the rules and an opponent

You will write the rules of connect four, and then a computer player that looks three moves ahead.
Start from \`connect_four.py\`, and hand in that one file. You need numpy: \`pip install numpy\`.

## The board

Players 1 and 2 take turns to drop a disc into a column, where it falls to the lowest empty cell.
Four or more of a player's discs in an unbroken line win: across, up, or along either diagonal.

A board is a numpy array of 6 rows and 7 columns. \`board[row, col]\` is 0 if the cell is empty, and
otherwise 1 or 2. **Row 0 is the bottom row**, and column 0 is on the left. So \`print(board)\` shows
the board upside down, and \`print(np.flipud(board))\` shows it the right way up.

## What to write

1. \`new_board()\` returns an empty board.
2. \`open_columns(board)\` returns a list of the columns that have room, in any order.
3. \`drop_disc(board, col, player)\` puts the player's disc in the lowest empty cell of the column. It
   changes the board that it is given, and returns nothing. The column always has room.
4. \`has_won(board, player)\` returns \`True\` if that player has four in a line, and otherwise \`False\`.
5. \`choose_column(board, player)\` returns the column in which the player should move. It is that
   player's turn, and the game is not over.

Every board that you are given comes from a legal game. Return each answer: printing it does not
count. If you add a game that people can play, start it under \`if __name__ == "__main__":\`.

## Looking ahead

Connect four has too many positions to search to the end, so \`choose_column\` looks only three moves
ahead: your move, the reply, and your next move.

- If you can win within those moves, whatever the reply is, choose a column that does so.
- Otherwise, choose a column after which the other player cannot win at once, if there is one.
- Among columns that are equally good, choose any.

Minimax with a depth limit does all of that. Score a board 1 if you have won, -1 if the other player
has won, and 0 if it is full or you have looked far enough. On your turn take the largest score
among the moves, and on the other player's turn the smallest. Try each move on \`board.copy()\`, since
\`drop_disc\` changes its board. Each call of \`choose_column\` must end within 10 seconds.

## An example

\`\`\`python
board = new_board()
for col in [2, 3]:
    drop_disc(board, col, 1)
    drop_disc(board, col, 2)
board[0]                 # the bottom row: 0, 0, 1, 1, 0, 0, 0
has_won(board, 1)        # False
choose_column(board, 1)  # 1 or 4: three in a row with both ends open cannot be stopped
\`\`\`

## How it is graded

Each function is graded by itself. \`choose_column\` is worth 40 points, \`has_won\` 30, and each of the
others 10. A function that always gives the same answer earns nothing, and so does playing the
first open column. If a case fails, you are shown the smallest board on which it does.

${gradeYourself('connect_four.py')}
`;

const PYTHON_STARTER = `# A board is a numpy array of 6 rows and 7 columns. Row 0 is the BOTTOM row.
# A cell is 0 if it is empty, and otherwise the player who holds it, 1 or 2.
# Replace the last line of each function with your own code.
import numpy as np

ROWS = 6
COLS = 7


def new_board():
    """Returns an empty board."""
    return np.array([])


def open_columns(board):
    """Returns a list of the columns that have room."""
    return []


def drop_disc(board, col, player):
    """Changes the board: puts the player's disc in the lowest empty cell of the column."""
    pass


def has_won(board, player):
    """Returns True if the player has four in a line."""
    return False


def choose_column(board, player):
    """Returns the column in which the player should move, looking three moves ahead."""
    return 0
`;

export const connectFourNumpy: Template = {
  summary: 'The rules on a numpy array, and a player that looks three moves ahead (Python)',
  assignment: {
    ...FORMAT,
    games: [CONNECT_FOUR],
    marks: { empty: 0, players: [1, 2] },
    boardAs: 'numpy',
    firstRow: 'bottom',
    packages: { python: ['numpy'] },
    tasks: [
      { function: 'new_board', returns: 'start' },
      { function: 'open_columns', returns: 'moves' },
      { function: 'drop_disc', args: ['board', 'col', 'player'], returns: 'board' },
      {
        function: 'has_won',
        args: ['board', 'player'],
        returns: 'boolean',
        answers: { false: [false, null] },
        weight: 3,
      },
      {
        function: 'choose_column',
        args: ['board', 'player'],
        returns: 'bestMove',
        depth: 3,
        secondsPerCall: 10,
        weight: 4,
      },
    ],
  },
  files: { 'handout.md': HANDOUT, 'connect_four.py': PYTHON_STARTER },
  starter: 'connect_four.py',
};
