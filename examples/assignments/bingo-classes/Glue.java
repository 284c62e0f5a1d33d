// The instructor's file. The grader calls these methods, and they call the student's classes.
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
