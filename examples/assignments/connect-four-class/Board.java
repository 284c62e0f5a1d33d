// A mark is 'X' or 'O'. The columns are numbered from 0, starting on the left.
// Add the fields that you need, and write the body of each method.
public class Board {
  // Makes an empty board of this size.
  public Board(int rows, int cols) {}

  // Drops a disc into a column that has room.
  public void drop(int col, char mark) {}

  // Returns true if the column exists and has room for another disc.
  public boolean canDrop(int col) {
    return false;
  }

  // Returns true if no column has room.
  public boolean isFull() {
    return false;
  }

  // Returns true if this player has four in a line.
  public boolean hasWon(char mark) {
    return false;
  }
}
