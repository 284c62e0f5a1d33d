// A mark is "X" or "O". The columns are numbered from 0, starting on the left.
// Write the body of each method.
class Board {
  // Makes an empty board of this size.
  constructor(rows, cols) {}

  // Drops a disc into a column that has room.
  drop(col, mark) {}

  // Returns true if the column exists and has room for another disc.
  canDrop(col) {
    return false;
  }

  // Returns true if no column has room.
  isFull() {
    return false;
  }

  // Returns true if this player has four in a line.
  hasWon(mark) {
    return false;
  }
}
