public class Gomoku {
  private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

  static String gameState(char[][] board) {
    boolean hasRoom = false;
    for (int row = 0; row < board.length; row++) {
      for (int col = 0; col < board.length; col++) {
        char stone = board[row][col];
        if (stone == '.') {
          hasRoom = true;
        } else if (startsFive(board, row, col)) {
          return stone == 'B' ? "Black wins" : "White wins";
        }
      }
    }
    return hasRoom ? "Keep playing" : "It is a draw";
  }

  private static boolean startsFive(char[][] board, int row, int col) {
    char stone = board[row][col];
    for (int[] step : DIRECTIONS) {
      if (stoneAt(board, row - step[0], col - step[1]) == stone) continue;
      int length = 1;
      while (stoneAt(board, row + length * step[0], col + length * step[1]) == stone) length++;
      if (length == 5) return true;
    }
    return false;
  }

  private static char stoneAt(char[][] board, int row, int col) {
    boolean isOnBoard = row >= 0 && row < board.length && col >= 0 && col < board.length;
    return isOnBoard ? board[row][col] : '.';
  }
}
