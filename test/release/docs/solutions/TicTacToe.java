public class TicTacToe {
  private static final int[][] LINES = {
    {0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}
  };

  static char[][] board = new char[3][3];

  static char findWinner() {
    for (int[] line : LINES) {
      String marks = "";
      for (int cell : line) marks += board[cell / 3][cell % 3];
      if (marks.equals("XXX") || marks.equals("OOO")) return marks.charAt(0);
    }
    return ' ';
  }
}
