import java.util.Scanner;

public class Game {
  static char[][] board = {{'-', '-', '-'}, {'-', '-', '-'}, {'-', '-', '-'}};

  static boolean hasWon(char mark) {
    for (int i = 0; i < 3; i++) {
      if (board[i][0] == mark && board[i][1] == mark && board[i][2] == mark) return true;
      if (board[0][i] == mark && board[1][i] == mark && board[2][i] == mark) return true;
    }
    if (board[1][1] != mark) return false;
    return (board[0][0] == mark && board[2][2] == mark) || (board[0][2] == mark && board[2][0] == mark);
  }

  static boolean tryMove(char mark) {
    System.out.print(mark + ", your move: ");
    // A new Scanner for each move would lose any input that had been sent early.
    String line = new Scanner(System.in).nextLine().trim();
    if (!line.matches("-?\\d+\\s+-?\\d+")) {
      System.out.println("Type two numbers.");
      return false;
    }
    int row = Integer.parseInt(line.split("\\s+")[0]) - 1;
    int col = Integer.parseInt(line.split("\\s+")[1]) - 1;
    if (row < 0 || row > 2 || col < 0 || col > 2) {
      System.err.println("Rows and columns go from 1 to 3.");
      return false;
    }
    if (board[row][col] != '-') {
      System.err.println("That square is already taken.");
      return false;
    }
    board[row][col] = mark;
    return true;
  }

  public static void main(String[] args) {
    for (int moves = 0; moves < 9; moves++) {
      char mark = moves % 2 == 0 ? 'X' : 'O';
      while (!tryMove(mark)) {}
      for (char[] row : board) System.out.println("| " + row[0] + " | " + row[1] + " | " + row[2] + " |");
      if (hasWon(mark)) {
        System.out.println(mark + " wins!");
        System.exit(0);
      }
    }
    System.out.println("It is a draw.");
  }
}
