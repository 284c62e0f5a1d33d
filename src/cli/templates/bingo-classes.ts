import { FORMAT, gradeYourself, type Template } from './template.js';

/** What wins, for each class that students write. */
const GOALS = {
  DiagonalStrategy: 'Mark all five cells of either diagonal.',
  CornersStrategy: 'Mark the four corner cells.',
  CoverAllStrategy: 'Mark every cell.',
  PostageStampStrategy: 'Mark a 2 by 2 block of cells in any one of the four corners.',
  HardWayStrategy: 'Mark a whole row, column or diagonal that has no free space in it.',
};

const STRATEGY_LIST = Object.entries(GOALS).map(
  ([className, goal]) => `- \`${className}\`: ${goal}`,
);

const HANDOUT = `# Bingo: a card and five ways to win

A bingo hall changes the winning pattern from one game to the next. You will write a class for a
card, and one small class for each pattern. The pattern classes all implement one interface, so a
program can check a card without knowing which pattern is in play.

Start from the files in the \`starter\` folder, and hand in all of them. Keep the names and parameters
of the public classes and methods. You may add fields and helpers. Every file must compile, even if
you have not finished it.

## The card

A card has five rows and five columns, which are numbered from 0 at the top left. Each column has a
letter above it, and takes its numbers from a range of its own.

| Letter  | B       | I        | N        | G        | O        |
| ------- | ------- | -------- | -------- | -------- | -------- |
| Numbers | 1 to 15 | 16 to 30 | 31 to 45 | 46 to 60 | 61 to 75 |

A free space holds \`BingoCard.FREE\` in place of a number, and counts as marked from the start.

Write these parts of \`BingoCard\`:

- \`BingoCard()\` makes a random card, with a free space in the centre. No number appears twice, and
  every number in a column's range must have a chance of being chosen. Two new cards should almost
  never be the same.
- \`BingoCard(int[][] numbers)\` makes a card with the given numbers, as \`numbers[row][col]\`. Such a
  card may have its free spaces anywhere.
- \`getHeading()\` returns the five letters as one string, \`"BINGO"\`.
- \`getNumber(row, col)\` returns the number in a cell, or \`FREE\`.
- \`isFree(row, col)\` returns whether the cell is a free space.
- \`mark(number)\` marks the cell that holds the number. If no cell does, nothing happens.
- \`isMarked(row, col)\` returns whether the cell has been marked or is a free space.

## The strategies

\`WinStrategy\` has one method, \`hasWon(card)\`. Leave that file as it is, and write the method in each
of these classes. It must not change the card. Other marks on the card never spoil a win.

${STRATEGY_LIST.join('\n')}

## An example

\`\`\`java
BingoCard card = new BingoCard();
for (int col = 0; col < BingoCard.SIZE; col++) {
  card.mark(card.getNumber(2, col));
}
WinStrategy strategy = new HardWayStrategy();
strategy.hasWon(card); // false, because the middle row has a free space
for (int col = 0; col < BingoCard.SIZE; col++) {
  card.mark(card.getNumber(0, col));
}
strategy.hasWon(card); // true
\`\`\`

## How it is graded

Random cards are worth 25 points. The grader makes hundreds, and checks their headings and numbers.

Each strategy is worth 15 points. The grader makes a card with \`BingoCard(numbers)\`, calls \`mark\` for
some of its numbers, and asks your strategy about it. So finish \`BingoCard\` first, because every
strategy depends on it. A strategy that always gives the same answer earns nothing. If a case fails,
you are shown the card, with 1 for a marked cell, 0 for an unmarked one and -1 for a free space.

${gradeYourself('starter --single')}

\`Glue.java\` must be beside \`assignment.json\`. It is part of the grader, so do not hand it in.
`;

const CARD_STARTER = `// A bingo card. Rows and columns are numbered from 0 at the top left.
// Add the fields that you need, and write the body of each constructor and method.
public class BingoCard {
  // The number of rows, and of columns.
  public static final int SIZE = 5;
  // What a free space holds in place of a number.
  public static final int FREE = -1;

  // Makes a random card, with a free space in the centre.
  public BingoCard() {}

  // Makes a card with these numbers, given as numbers[row][col].
  public BingoCard(int[][] numbers) {}

  // Returns the letters above the columns.
  public String getHeading() {
    return "";
  }

  // Returns the number in a cell, or FREE.
  public int getNumber(int row, int col) {
    return 0;
  }

  // Returns whether the cell is a free space.
  public boolean isFree(int row, int col) {
    return false;
  }

  // Marks the cell that holds this number, if there is one.
  public void mark(int number) {}

  // Returns whether the cell has been marked or is a free space.
  public boolean isMarked(int row, int col) {
    return false;
  }
}
`;

const INTERFACE = `// One way to win at bingo. Leave this file as it is.
public interface WinStrategy {
  // Returns whether the marks on the card win.
  boolean hasWon(BingoCard card);
}
`;

const GLUE = `// The instructor's file. The grader calls these methods, and they call the student's classes.
public class Glue {
  private static final String HEADING = "BINGO";
  private static final int SIZE = 5;
  // A valid card in no order, so that mark(number) has to look for the number.
  private static final int[][] LAYOUT = {
    {12, 19, 44, 53, 67},
    {3, 28, 31, 60, 74},
    {15, 22, 38, 47, 61},
    {7, 16, 42, 56, 70},
    {9, 25, 35, 49, 63},
  };
  // These two are the "marks" of assignment.json.
  private static final int MARKED = 1;
  private static final int FREE = -1;

  // Returns the numbers of a new card, or a sentence for the student if its heading is wrong.
  static Object randomCard() {
    BingoCard card = new BingoCard();
    String heading = card.getHeading();
    if (!HEADING.equals(heading)) {
      return "a card whose heading is '" + heading + "', not '" + HEADING + "'";
    }
    int[][] numbers = new int[SIZE][SIZE];
    for (int row = 0; row < SIZE; row++) {
      for (int col = 0; col < SIZE; col++) {
        int number = card.getNumber(row, col);
        numbers[row][col] = number == BingoCard.FREE ? FREE : number;
      }
    }
    return numbers;
  }

  static boolean diagonal(int[][] board) {
    return hasWon(new DiagonalStrategy(), board);
  }

  static boolean corners(int[][] board) {
    return hasWon(new CornersStrategy(), board);
  }

  static boolean coverAll(int[][] board) {
    return hasWon(new CoverAllStrategy(), board);
  }

  static boolean postageStamp(int[][] board) {
    return hasWon(new PostageStampStrategy(), board);
  }

  static boolean hardWay(int[][] board) {
    return hasWon(new HardWayStrategy(), board);
  }

  // Makes a card with the board's free spaces, marks it as the board is marked, and asks about it.
  private static boolean hasWon(WinStrategy strategy, int[][] board) {
    int[][] numbers = new int[SIZE][SIZE];
    for (int row = 0; row < SIZE; row++) {
      for (int col = 0; col < SIZE; col++) {
        numbers[row][col] = board[row][col] == FREE ? BingoCard.FREE : LAYOUT[row][col];
      }
    }
    BingoCard card = new BingoCard(numbers);
    for (int row = 0; row < SIZE; row++) {
      for (int col = 0; col < SIZE; col++) {
        if (board[row][col] == MARKED) {
          card.mark(LAYOUT[row][col]);
        }
      }
    }
    return strategy.hasWon(card);
  }
}
`;

function strategyStarter(className: string, goal: string): string {
  return `// To win: ${goal}
public class ${className} implements WinStrategy {
  @Override
  public boolean hasWon(BingoCard card) {
    return false; // Replace this with your own code.
  }
}
`;
}

const STRATEGY_STARTERS = Object.fromEntries(
  Object.entries(GOALS).map(([className, goal]) => [
    `starter/${className}.java`,
    strategyStarter(className, goal),
  ]),
);

const CARD = { rows: 5, cols: 5, players: 1, free: [[2, 2]] } as const;
const HARD_WAY = { type: 'hardWay', of: { type: 'anyLine' } };

export const bingoClasses: Template = {
  summary: 'A card class, and a class for each of five ways to win (Java)',
  assignment: {
    ...FORMAT,
    glue: { '.java': 'Glue.java' },
    marks: { empty: 0, players: [1], free: -1 },
    tasks: [
      { function: 'randomCard', returns: 'card', card: { type: 'bingo75' } },
      { returns: 'boolean', weight: 3 },
    ],
    games: [
      { name: 'Diagonal', function: 'diagonal', ...CARD, win: { type: 'anyDiagonal' } },
      { name: 'Corners', function: 'corners', ...CARD, win: { type: 'corners' } },
      { name: 'Cover-all', function: 'coverAll', ...CARD, win: { type: 'coverAll' } },
      {
        name: 'Postage stamp',
        function: 'postageStamp',
        ...CARD,
        win: { type: 'postageStamp', cornersOnly: true },
      },
      { name: 'Hard way', function: 'hardWay', ...CARD, win: HARD_WAY, weight: 0.5 },
      {
        name: 'Hard way, other free spaces',
        function: 'hardWay',
        ...CARD,
        free: [
          [0, 1],
          [3, 3],
        ],
        win: HARD_WAY,
        weight: 0.5,
      },
    ],
  },
  files: {
    'handout.md': HANDOUT,
    'Glue.java': GLUE,
    'starter/BingoCard.java': CARD_STARTER,
    'starter/WinStrategy.java': INTERFACE,
    ...STRATEGY_STARTERS,
  },
  starter: 'starter',
};
