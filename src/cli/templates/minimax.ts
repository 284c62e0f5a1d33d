import { FORMAT, gradeYourself, inARowGame, type Template } from './template.js';

const HANDOUT = `# Tic-tac-toe: a player that never loses

You will write the rules of tic-tac-toe as six small functions, and then use them in a seventh,
which finds the best move by minimax. Start from \`game.py\`, \`game.js\` or \`Game.java\`, and hand in
that one file. In Java and JavaScript the names are in camel case, such as \`newBoard\`,
and \`None\` is \`null\`.

## Boards and moves

X moves first, and then the players take turns. Three of a player's marks in a row, a column or a
diagonal win. If the board fills up and nobody has won, the game is a draw.

A board is a list of three rows, and a row is a list of three cells. A cell is \`"X"\`, \`"O"\`, or
\`None\` if it is empty. \`board[0][0]\` is the top left corner. A move is a pair, \`(row, col)\`. In Java
and JavaScript it is an array of those two numbers.

## What to write

Write the functions in this order, and test each one before you go on. You may add helpers: one
that finds the winner will be useful twice.

1. \`new_board()\` returns an empty board. Each row must be a list of its own, so that marking one
   cell does not change the other rows.
2. \`whose_turn(board)\` returns \`"X"\` or \`"O"\`, whichever moves next. Count the marks to find out.
3. \`legal_moves(board)\` returns a list of all the moves that can be made, in any order.
4. \`apply_move(board, move)\` returns a new board, on which the player whose turn it is has made the
   move. The board that you were given must not change. If the cell is taken, or is not on the
   board, raise an exception. Take care in Python, where -1 is a valid index but is not a valid row.
5. \`is_over(board)\` returns \`True\` if somebody has won or the board is full, and otherwise \`False\`.
6. \`final_score(board)\` returns 1 if X has won, -1 if O has won, and 0 for a draw. It is called only
   when the game is over.
7. \`best_move(board)\` returns a best move for the player whose turn it is, or \`None\` if the game is
   over. If several moves are equally good, any of them will do.

Every board that you are given comes from a legal game. Functions 2, 3 and 4 are called only while
the game is still going on. Return each answer: printing it does not count.

## How minimax works

The value of a board is the final score that the game will reach if both players play perfectly.

- If the game is over, the value is \`final_score(board)\`.
- If it is X's turn, it is the largest value among the boards that X can reach in one move.
- If it is O's turn, it is the smallest value among the boards that O can reach in one move.

Write that as a recursive helper. A best move is one that leads to a board with the same value as
the present one. You do not have to make the search fast, but each call of \`best_move\` must end
within 30 seconds.

## An example

\`\`\`python
board = [
    ["X", "O", "X"],
    [None, "O", None],
    [None, None, None],
]
whose_turn(board)   # "X"
legal_moves(board)  # [(1, 0), (1, 2), (2, 0), (2, 1), (2, 2)]
is_over(board)      # False
best_move(board)    # (2, 1), because O wins after any other move
\`\`\`

## How it is graded

Each function is graded by itself, on many boards. \`best_move\` is worth 40 points, and each of the
others 10. A function that always gives the same answer earns nothing, and so does playing the
first legal move. If a case fails, you are shown the smallest board on which it does.

${gradeYourself('game.py')}
`;

const PYTHON_STARTER = `# A board is a list of three rows. A cell is "X", "O", or None if it is empty.
# A move is a pair, (row, col), counted from 0 at the top left. X moves first.
# Replace the last line of each function with your own code.


def new_board():
    """Returns an empty board."""
    return []


def whose_turn(board):
    """Returns "X" or "O", whichever moves next."""
    return "X"


def legal_moves(board):
    """Returns a list of all the moves that can be made."""
    return []


def apply_move(board, move):
    """Returns a new board with the move made. Raises ValueError if the move is not legal."""
    return board


def is_over(board):
    """Returns True if somebody has won or the board is full."""
    return False


def final_score(board):
    """Returns 1 if X has won, -1 if O has won, and 0 for a draw."""
    return 0


def best_move(board):
    """Returns a best move for the player whose turn it is, or None if the game is over."""
    return None
`;

const JAVASCRIPT_STARTER = `// A board is an array of three rows. A cell is "X", "O", or null if it is empty.
// A move is an array, [row, col], counted from 0 at the top left. X moves first.
// Replace the body of each function with your own code.

// Returns an empty board.
function newBoard() {
  return [];
}

// Returns "X" or "O", whichever moves next.
function whoseTurn(board) {
  return "X";
}

// Returns an array of all the moves that can be made.
function legalMoves(board) {
  return [];
}

// Returns a new board with the move made. Throws an Error if the move is not legal.
function applyMove(board, move) {
  return board;
}

// Returns true if somebody has won or the board is full.
function isOver(board) {
  return false;
}

// Returns 1 if X has won, -1 if O has won, and 0 for a draw.
function finalScore(board) {
  return 0;
}

// Returns a best move for the player whose turn it is, or null if the game is over.
function bestMove(board) {
  return null;
}
`;

const JAVA_STARTER = `import java.util.ArrayList;
import java.util.List;

// A board is an array of three rows. A cell is "X", "O", or null if it is empty.
// A move is an array, {row, col}, counted from 0 at the top left. X moves first.
// Compare strings with equals, as in "X".equals(cell), which is safe when the cell is null.
// Replace the body of each method with your own code.
public class Game {
  // Returns an empty board.
  static String[][] newBoard() {
    return new String[0][0];
  }

  // Returns "X" or "O", whichever moves next.
  static String whoseTurn(String[][] board) {
    return "X";
  }

  // Returns a list of all the moves that can be made.
  static List<int[]> legalMoves(String[][] board) {
    return new ArrayList<>();
  }

  // Returns a new board with the move made.
  // Throws IllegalArgumentException if the move is not legal.
  static String[][] applyMove(String[][] board, int[] move) {
    return board;
  }

  // Returns true if somebody has won or the board is full.
  static boolean isOver(String[][] board) {
    return false;
  }

  // Returns 1 if X has won, -1 if O has won, and 0 for a draw.
  static int finalScore(String[][] board) {
    return 0;
  }

  // Returns a best move for the player whose turn it is, or null if the game is over.
  static int[] bestMove(String[][] board) {
    return null;
  }
}
`;

export const minimax: Template = {
  summary: 'Tic-tac-toe in seven functions, ending with a perfect player',
  assignment: {
    ...FORMAT,
    games: [inARowGame(3, 3, 3)],
    marks: { empty: null, players: ['X', 'O'] },
    tasks: [
      { function: 'new_board', returns: 'start' },
      { function: 'whose_turn', returns: 'turn' },
      { function: 'legal_moves', returns: 'moves' },
      {
        function: 'apply_move',
        args: ['board', 'move'],
        returns: 'board',
        illegal: 'throws',
        pure: true,
      },
      { function: 'is_over', returns: 'over' },
      {
        function: 'final_score',
        returns: 'status',
        only: 'finished',
        answers: { players: [1, -1], draw: 0 },
      },
      {
        function: 'best_move',
        returns: 'bestMove',
        answers: { finished: null },
        secondsPerCall: 30,
        weight: 4,
      },
    ],
  },
  files: {
    'handout.md': HANDOUT,
    'game.py': PYTHON_STARTER,
    'game.js': JAVASCRIPT_STARTER,
    'Game.java': JAVA_STARTER,
  },
  starter: 'game.py',
};
