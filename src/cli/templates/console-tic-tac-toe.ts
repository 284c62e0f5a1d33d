import { FORMAT, gradeYourself, inARowGame, type Template } from './template.js';

const HANDOUT = `# Tic-tac-toe in the console

You will write a whole game of tic-tac-toe for two people who share a keyboard. Start from
\`game.py\`, \`game.js\` or \`Game.java\`, and hand in that one file.

## The game

X and O take turns to mark an empty square of a 3×3 board, and X goes first. A player who has three
marks in a row, a column or a diagonal wins. If the board fills up and nobody has won, it is a draw.

A move is typed on one line, as a row and a column with a space between them. Both count from 1, so
\`1 3\` is the top right square. Ask for nothing but moves: no names, and no "press Enter".

## What to print

After every move, including the last, print the board: a line for each row, with spaces or bars
between the squares. Then print one of these if it applies. You may add words of your own, and
capital letters do not matter.

| When                                | What to print        | What happens next           |
| ----------------------------------- | -------------------- | --------------------------- |
| A player has three in a line        | \`X wins\` or \`O wins\` | The program ends            |
| The board is full, with no winner   | \`draw\`               | The program ends            |
| The square already has a mark       | \`already taken\`      | The same player moves again |
| The row or column is not 1, 2 or 3  | \`from 1 to 3\`        | The same player moves again |
| The line is not two whole numbers   | \`two numbers\`        | The same player moves again |

## An example

\`\`\`text
X, your move: 2 2
. . .
. X .
. . .
O, your move: 2 2
That square is already taken.
O, your move: 0 1
Rows and columns go from 1 to 3.
O, your move: 1 1
O . .
. X .
. . .
\`\`\`

## How it is graded

The grader plays many games against your program, and types each move when the program waits for it.
A program that never finds a winner earns nothing for its games. If a game goes wrong, you are shown
the shortest one that does: what was typed, what your program printed, and what it should have.

${gradeYourself('game.py')}
`;

const PYTHON_STARTER = `# Tic-tac-toe for two players. board[0][0] is the square that is typed as "1 1".


def print_board(board):
    for row in board:
        print(" ".join(row))


def main():
    board = [["."] * 3 for _ in range(3)]
    player = "X"
    while True:
        words = input(player + ", your move: ").split()
        # Refuse a bad move here.
        row, col = int(words[0]), int(words[1])
        board[row - 1][col - 1] = player
        print_board(board)
        # End the game here if it is over. If it is not, change the player.


main()
`;

const JAVASCRIPT_STARTER = `// Tic-tac-toe for two players. board[0][0] is the square that is typed as "1 1".

function printBoard(board) {
  for (const row of board) console.log(row.join(" "));
}

async function main() {
  const readline = await import("node:readline/promises");
  const keyboard = readline.createInterface({ input: process.stdin, output: process.stdout });
  const board = [0, 1, 2].map(() => [".", ".", "."]);
  let player = "X";
  while (true) {
    const words = (await keyboard.question(player + ", your move: ")).trim().split(/\\s+/);
    // Refuse a bad move here.
    const [row, col] = words.map(Number);
    board[row - 1][col - 1] = player;
    printBoard(board);
    // End the game here if it is over, with "break". If it is not, change the player.
  }
  keyboard.close();
}

main();
`;

const JAVA_STARTER = `import java.util.Scanner;

// Tic-tac-toe for two players. board[0][0] is the square that is typed as "1 1".
public class Game {
  static void printBoard(char[][] board) {
    for (char[] row : board) {
      System.out.println(row[0] + " " + row[1] + " " + row[2]);
    }
  }

  public static void main(String[] args) {
    Scanner keyboard = new Scanner(System.in);
    char[][] board = {{'.', '.', '.'}, {'.', '.', '.'}, {'.', '.', '.'}};
    char player = 'X';
    while (true) {
      System.out.print(player + ", your move: ");
      String[] words = keyboard.nextLine().trim().split("\\\\s+");
      // Refuse a bad move here.
      int row = Integer.parseInt(words[0]);
      int col = Integer.parseInt(words[1]);
      board[row - 1][col - 1] = player;
      printBoard(board);
      // End the game here if it is over. If it is not, change the player.
    }
  }
}
`;

export const consoleTicTacToe: Template = {
  summary: 'A whole game that is played at the keyboard',
  assignment: {
    ...FORMAT,
    games: [inARowGame(3, 3, 3)],
    marks: { players: ['X', 'O'] },
    countFrom: 1,
    program: {
      move: '{row} {col}',
      printsBoard: true,
      says: {
        win: '{mark} wins',
        draw: 'draw',
        occupied: 'already taken',
        outside: 'from 1 to 3',
      },
      dialogues: [
        { input: ['top left'], says: 'two numbers' },
        { input: ['2 2', '1'], says: 'two numbers' },
      ],
    },
  },
  files: {
    'handout.md': HANDOUT,
    'game.py': PYTHON_STARTER,
    'game.js': JAVASCRIPT_STARTER,
    'Game.java': JAVA_STARTER,
  },
  starter: 'game.py',
};
