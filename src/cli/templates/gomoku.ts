import { FORMAT, gradeYourself, type Template } from './template.js';

const HANDOUT = `# Gomoku: how does the game stand?

You will write one function, \`game_state(board)\`, which looks at a gomoku board and describes it in
a sentence. Start from \`gomoku.py\`, \`gomoku.js\` or \`Gomoku.java\`, and hand in that one file. In Java
and JavaScript the function is called \`gameState\`.

## The game

Black and White take turns to put a stone on an empty cell of a square board, and Black goes first.
A player wins with **exactly five** stones in an unbroken line: across, down, or along either
diagonal. A line of six or more does not win.

A board is a list of rows, so \`board[row][col]\` is one cell. It is \`"B"\` for a black stone, \`"W"\`
for a white one, or \`"."\` if it is empty. Boards come in more than one size, so do not assume one.

## What to return

Return one of these four sentences, spelled exactly as it is here. Printing it does not count.

| Sentence         | When to return it                          |
| ---------------- | ------------------------------------------ |
| \`"Black wins"\`   | Black has a line of exactly five           |
| \`"White wins"\`   | White has a line of exactly five           |
| \`"It is a draw"\` | Nobody has won, and the board is full      |
| \`"Keep playing"\` | Nobody has won, and there is an empty cell |

Every board comes from a legal game, so the players cannot both have won. The stone that fills the
board can still win.

## A way to start

1. Write a helper that returns the stone at a row and column, or \`"."\` if that is off the board.
   Take care in Python, where -1 is a valid index and means the other side of the board.
2. A direction is a pair of steps, one for the row and one for the column. You need four:
   \`(0, 1)\`, \`(1, 0)\`, \`(1, 1)\` and \`(1, -1)\`.
3. A line starts at a stone if the cell one step back does not hold the same colour. From each such
   start, count the stones of that colour, and see whether there are five.

## An example

\`\`\`python
board = [["."] * 9 for row in range(9)]
for col in range(4):
    board[2][col] = "B"
    board[6][col] = "W"
game_state(board)  # "Keep playing"
board[2][4] = "B"
game_state(board)  # "Black wins"
\`\`\`

## How it is graded

Your function is tried on boards of 9×9 and 15×15 cells, in categories such as rows, near misses and
long runs. Always giving the same answer earns nothing. If a case fails, you are shown the smallest
board on which it does. Each call has 2 seconds.

${gradeYourself('gomoku.py')}
`;

const PYTHON_STARTER = `# board[row][col] is one cell: "B" for black, "W" for white, or "." if it is empty.
# The board is square, of any size. Exactly five in a line win, and six or more do not.


def game_state(board):
    """Returns "Black wins", "White wins", "It is a draw" or "Keep playing"."""
    return "Keep playing"  # Replace this with your own code.
`;

const JAVASCRIPT_STARTER = `// board[row][col] is one cell: "B" for black, "W" for white, or "." if it is empty.
// The board is square, of any size. Exactly five in a line win, and six or more do not.

// Returns "Black wins", "White wins", "It is a draw" or "Keep playing".
function gameState(board) {
  return "Keep playing"; // Replace this with your own code.
}
`;

const JAVA_STARTER = `// board[row][col] is one cell: 'B' for black, 'W' for white, or '.' if it is empty.
// The board is square, of any size. Exactly five in a line win, and six or more do not.
public class Gomoku {
  // Returns "Black wins", "White wins", "It is a draw" or "Keep playing".
  static String gameState(char[][] board) {
    return "Keep playing"; // Replace this with your own code.
  }
}
`;

const EXACTLY_FIVE = { type: 'inARow', k: 5, exact: true };

export const gomoku: Template = {
  summary: 'One function that describes the game in a sentence',
  assignment: {
    ...FORMAT,
    games: [
      { rows: 9, cols: 9, win: EXACTLY_FIVE },
      { rows: 15, cols: 15, win: EXACTLY_FIVE },
    ],
    function: 'game_state',
    returns: 'status',
    marks: { empty: '.', players: ['B', 'W'] },
    answers: {
      players: ['Black wins', 'White wins'],
      draw: 'It is a draw',
      playing: 'Keep playing',
    },
  },
  files: {
    'handout.md': HANDOUT,
    'gomoku.py': PYTHON_STARTER,
    'gomoku.js': JAVASCRIPT_STARTER,
    'Gomoku.java': JAVA_STARTER,
  },
  starter: 'gomoku.py',
};
