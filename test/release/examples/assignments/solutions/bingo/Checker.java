public class Checker {
  static boolean hasLine(int[][] board) {
    int falling = 0;
    int rising = 0;
    for (int i = 0; i < 5; i++) {
      int across = 0;
      int down = 0;
      for (int j = 0; j < 5; j++) {
        across += board[i][j];
        down += board[j][i];
      }
      if (across == 5 || down == 5) return true;
      falling += board[i][i];
      rising += board[i][4 - i];
    }
    return falling == 5 || rising == 5;
  }

  static boolean hasCorners(int[][] board) {
    return board[0][0] + board[0][4] + board[4][0] + board[4][4] == 4;
  }

  static boolean hasStamp(int[][] board) {
    for (int row = 0; row < 4; row++) {
      for (int col = 0; col < 4; col++) {
        int marks = board[row][col] + board[row][col + 1] + board[row + 1][col] + board[row + 1][col + 1];
        if (marks == 4) return true;
      }
    }
    return false;
  }
}
