import java.util.ArrayList;
import java.util.List;

// Written as the handout suggests, with no pruning.
public class Game {
  static String[][] newBoard() {
    return new String[3][3];
  }

  static String whoseTurn(String[][] board) {
    return legalMoves(board).size() % 2 == 1 ? "X" : "O";
  }

  static List<int[]> legalMoves(String[][] board) {
    List<int[]> moves = new ArrayList<>();
    for (int row = 0; row < 3; row++) {
      for (int col = 0; col < 3; col++) {
        if (board[row][col] == null) moves.add(new int[] {row, col});
      }
    }
    return moves;
  }

  static String[][] applyMove(String[][] board, int[] move) {
    // A cell that is off the board throws here too.
    if (board[move[0]][move[1]] != null) throw new IllegalArgumentException("That cell is taken.");
    String[][] after = {board[0].clone(), board[1].clone(), board[2].clone()};
    after[move[0]][move[1]] = whoseTurn(board);
    return after;
  }

  static boolean isOver(String[][] board) {
    return finalScore(board) != 0 || legalMoves(board).isEmpty();
  }

  static int finalScore(String[][] board) {
    if (hasWon(board, "X")) return 1;
    return hasWon(board, "O") ? -1 : 0;
  }

  static int[] bestMove(String[][] board) {
    if (isOver(board)) return null;
    int value = valueOf(board);
    for (int[] move : legalMoves(board)) {
      if (valueOf(applyMove(board, move)) == value) return move;
    }
    throw new IllegalStateException("Some move must keep the value.");
  }

  private static int valueOf(String[][] board) {
    if (isOver(board)) return finalScore(board);
    boolean isMaximising = whoseTurn(board).equals("X");
    int best = isMaximising ? -1 : 1;
    for (int[] move : legalMoves(board)) {
      int value = valueOf(applyMove(board, move));
      best = isMaximising ? Math.max(best, value) : Math.min(best, value);
    }
    return best;
  }

  private static boolean hasWon(String[][] board, String mark) {
    for (int i = 0; i < 3; i++) {
      if (allAre(mark, board[i][0], board[i][1], board[i][2])) return true;
      if (allAre(mark, board[0][i], board[1][i], board[2][i])) return true;
    }
    return allAre(mark, board[0][0], board[1][1], board[2][2])
        || allAre(mark, board[0][2], board[1][1], board[2][0]);
  }

  private static boolean allAre(String mark, String a, String b, String c) {
    return mark.equals(a) && mark.equals(b) && mark.equals(c);
  }
}
