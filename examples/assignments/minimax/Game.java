import java.util.ArrayList;
import java.util.List;

// A board is an array of three rows. A cell is "X", "O", or null if it is empty.
// A move is an array, {row, col}, counted from 0 at the top left. X moves first.
// Compare strings with equals, as in "X".equals(cell), which is safe when the cell is null.
// Replace the body of each method with your own code.
public class Game {
  // Returns an empty board.
  static String[][] newBoard() {
    return new String[0][0];
  }

  // Returns "X" or "O", whichever moves next.
  static String whoseTurn(String[][] board) {
    return "X";
  }

  // Returns a list of all the moves that can be made.
  static List<int[]> legalMoves(String[][] board) {
    return new ArrayList<>();
  }

  // Returns a new board with the move made.
  // Throws IllegalArgumentException if the move is not legal.
  static String[][] applyMove(String[][] board, int[] move) {
    return board;
  }

  // Returns true if somebody has won or the board is full.
  static boolean isOver(String[][] board) {
    return false;
  }

  // Returns 1 if X has won, -1 if O has won, and 0 for a draw.
  static int finalScore(String[][] board) {
    return 0;
  }

  // Returns a best move for the player whose turn it is, or null if the game is over.
  static int[] bestMove(String[][] board) {
    return null;
  }
}
