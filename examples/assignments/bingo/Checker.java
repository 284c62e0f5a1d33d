// board[row][col] is one cell. Row 0 is the top, and column 0 is the left.
// A cell is 0 if it is unmarked, and otherwise 1.
// The free space in the centre is always 1.
// Return true if the card has won, and false if not.
public class Checker {
  // To win: Mark every cell of one row, column or full-length diagonal.
  static boolean hasLine(int[][] board) {
    return false; // Replace this with your own code.
  }

  // To win: Mark the four corner cells.
  static boolean hasCorners(int[][] board) {
    return false; // Replace this with your own code.
  }

  // To win: Mark a 2×2 block of cells anywhere.
  static boolean hasStamp(int[][] board) {
    return false; // Replace this with your own code.
  }
}
