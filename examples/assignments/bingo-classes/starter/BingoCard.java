// A bingo card. Rows and columns are numbered from 0 at the top left.
// Add the fields that you need, and write the body of each constructor and method.
public class BingoCard {
  // The number of rows, and of columns.
  public static final int SIZE = 5;
  // What a free space holds in place of a number.
  public static final int FREE = -1;

  // Makes a random card, with a free space in the centre.
  public BingoCard() {}

  // Makes a card with these numbers, given as numbers[row][col].
  public BingoCard(int[][] numbers) {}

  // Returns the letters above the columns.
  public String getHeading() {
    return "";
  }

  // Returns the number in a cell, or FREE.
  public int getNumber(int row, int col) {
    return 0;
  }

  // Returns whether the cell is a free space.
  public boolean isFree(int row, int col) {
    return false;
  }

  // Marks the cell that holds this number, if there is one.
  public void mark(int number) {}

  // Returns whether the cell has been marked or is a free space.
  public boolean isMarked(int row, int col) {
    return false;
  }
}
