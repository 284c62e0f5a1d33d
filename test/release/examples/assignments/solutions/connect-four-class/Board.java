public class Board {
  private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

  private final int rows;
  private final int cols;
  private final int[] heights;
  private final char[][] discs;

  public Board(int rows, int cols) {
    this.rows = rows;
    this.cols = cols;
    heights = new int[cols];
    discs = new char[rows][cols];
  }

  public void drop(int col, char mark) {
    discs[heights[col]][col] = mark;
    heights[col]++;
  }

  public boolean canDrop(int col) {
    return col >= 0 && col < cols && heights[col] < rows;
  }

  public boolean isFull() {
    for (int height : heights) {
      if (height < rows) return false;
    }
    return true;
  }

  public boolean hasWon(char mark) {
    for (int row = 0; row < rows; row++) {
      for (int col = 0; col < cols; col++) {
        for (int[] step : DIRECTIONS) {
          int length = 0;
          while (holds(row + length * step[0], col + length * step[1], mark)) length++;
          if (length >= 4) return true;
        }
      }
    }
    return false;
  }

  private boolean holds(int row, int col, char mark) {
    return row >= 0 && row < rows && col >= 0 && col < cols && discs[row][col] == mark;
  }
}
