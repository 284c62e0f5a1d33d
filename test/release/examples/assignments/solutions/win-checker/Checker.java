// Serves k in a row and connect four.
public class Checker {
  private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

  static int checkWinner(int[][] board) {
    return checkWinner(board, 4);
  }

  static int checkWinner(int[][] board, int k) {
    for (int row = 0; row < board.length; row++) {
      for (int col = 0; col < board[row].length; col++) {
        int mark = board[row][col];
        if (mark == 0) continue;
        for (int[] step : DIRECTIONS) {
          int length = 1;
          while (markAt(board, row + length * step[0], col + length * step[1]) == mark) length++;
          if (length >= k) return mark;
        }
      }
    }
    return 0;
  }

  private static int markAt(int[][] board, int row, int col) {
    return row < board.length && col >= 0 && col < board[row].length ? board[row][col] : 0;
  }
}
