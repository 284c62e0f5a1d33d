// board[row][col] is one cell. Row 0 is the top, and column 0 is the left.
// A cell is 0 if it is empty, and otherwise 1 or 2.
// Discs fall, so no mark has an empty cell below it.
// Return the winner's mark, 1 or 2, or 0 if nobody has won. A draw has no winner.
public class Checker {
  // To win: Mark 4 or more in a row: across, down or diagonally.
  static int checkWinner(int[][] board) {
    return 0; // Replace this with your own code.
  }
}
