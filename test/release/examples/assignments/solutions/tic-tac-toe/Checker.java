public class Checker {
  private static final int[][] LINES = {
    {0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}
  };

  static String checkWinner(String[][] board) {
    for (int[] line : LINES) {
      String marks = "";
      for (int cell : line) marks += board[cell / 3][cell % 3];
      if (marks.equals("XXX") || marks.equals("OOO")) return marks.substring(0, 1);
    }
    return " ";
  }
}
