import { CONNECT_FOUR, FORMAT, gradeYourself, type Template } from './template.js';

const HANDOUT = `# Connect four: a Board class

You will write a class that keeps track of a game of connect four. Start from \`board.py\`,
\`board.js\` or \`Board.java\`, and hand in that one file. In Java and JavaScript the names are in camel
case, such as \`canDrop\`.

## The game

The board stands upright. Two players, \`"X"\` and \`"O"\`, take turns to drop a disc into a column,
where it falls to the lowest empty cell. Four or more of a player's discs in an unbroken line win:
across, up, or along either diagonal. The columns are numbered from 0, starting on the left.

## What to write

How you store the discs is up to you. A list of rows works well, and so does a list of columns.

- \`Board(rows, cols)\` makes an empty board of that size. Do not assume that it is 6 by 7, and do not
  let two boards share their cells.
- \`drop(col, mark)\` drops a disc for the player \`mark\` into the column. It returns nothing, and it
  is called only with a column that has room.
- \`can_drop(col)\` returns \`True\` if the column exists and has room for another disc, and otherwise
  \`False\`. It must not crash when \`col\` is too large or is negative.
- \`is_full()\` returns \`True\` if no column has room, and otherwise \`False\`.
- \`has_won(mark)\` returns \`True\` if that player has four in a line, and otherwise \`False\`.

Only \`drop\` changes the board. Return each answer: printing it does not count.

## An example

\`\`\`python
board = Board(6, 7)
for col in [0, 1, 2]:
    board.drop(col, "X")
    board.drop(col, "O")
board.has_won("X")  # False
board.drop(3, "X")
board.has_won("X")  # True: X holds columns 0 to 3 of the bottom row
board.has_won("O")  # False
board.can_drop(6)   # True
board.can_drop(7)   # False: there is no such column
board.is_full()     # False
\`\`\`

## How it is graded

Each test makes a new board, plays a legal game on it with \`drop\`, and then calls one of the other
methods. So get the constructor and \`drop\` right first, because everything else depends on them.

\`has_won\` is worth 60 points, and \`can_drop\` and \`is_full\` are worth 20 each. A method that always
gives the same answer earns nothing. If a test fails, you are shown the shortest list of calls that
goes wrong.

${gradeYourself('board.py')}
`;

const PYTHON_STARTER = `# A mark is "X" or "O". The columns are numbered from 0, starting on the left.
# Replace the last line of each method with your own code.


class Board:
    def __init__(self, rows, cols):
        """Makes an empty board of this size."""
        pass

    def drop(self, col, mark):
        """Drops a disc into a column that has room."""
        pass

    def can_drop(self, col):
        """Returns True if the column exists and has room for another disc."""
        return False

    def is_full(self):
        """Returns True if no column has room."""
        return False

    def has_won(self, mark):
        """Returns True if this player has four in a line."""
        return False
`;

const JAVASCRIPT_STARTER = `// A mark is "X" or "O". The columns are numbered from 0, starting on the left.
// Write the body of each method.
class Board {
  // Makes an empty board of this size.
  constructor(rows, cols) {}

  // Drops a disc into a column that has room.
  drop(col, mark) {}

  // Returns true if the column exists and has room for another disc.
  canDrop(col) {
    return false;
  }

  // Returns true if no column has room.
  isFull() {
    return false;
  }

  // Returns true if this player has four in a line.
  hasWon(mark) {
    return false;
  }
}
`;

const JAVA_STARTER = `// A mark is 'X' or 'O'. The columns are numbered from 0, starting on the left.
// Add the fields that you need, and write the body of each method.
public class Board {
  // Makes an empty board of this size.
  public Board(int rows, int cols) {}

  // Drops a disc into a column that has room.
  public void drop(int col, char mark) {}

  // Returns true if the column exists and has room for another disc.
  public boolean canDrop(int col) {
    return false;
  }

  // Returns true if no column has room.
  public boolean isFull() {
    return false;
  }

  // Returns true if this player has four in a line.
  public boolean hasWon(char mark) {
    return false;
  }
}
`;

export const connectFourClass: Template = {
  summary: 'A Board class that is played one disc at a time',
  assignment: {
    ...FORMAT,
    // The second board is taller than it is wide, which shows up sizes that are fixed or swapped.
    games: [CONNECT_FOUR, { ...CONNECT_FOUR, rows: 7, cols: 5 }],
    marks: { empty: ' ', players: ['X', 'O'] },
    object: {
      class: 'Board',
      new: ['rows', 'cols'],
      play: { function: 'drop', args: ['col', 'player'] },
    },
    tasks: [
      { function: 'can_drop', args: ['col'], returns: 'legal', illegal: 'false' },
      { function: 'is_full', returns: 'full' },
      { function: 'has_won', args: ['player'], returns: 'boolean', weight: 3 },
    ],
  },
  files: {
    'handout.md': HANDOUT,
    'board.py': PYTHON_STARTER,
    'board.js': JAVASCRIPT_STARTER,
    'Board.java': JAVA_STARTER,
  },
  starter: 'board.py',
};
