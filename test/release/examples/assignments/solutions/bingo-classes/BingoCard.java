import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class BingoCard {
  public static final int SIZE = 5;
  public static final int FREE = -1;

  private final int[][] numbers;
  private final boolean[][] marked = new boolean[SIZE][SIZE];

  public BingoCard() {
    numbers = new int[SIZE][SIZE];
    for (int col = 0; col < SIZE; col++) {
      List<Integer> range = new ArrayList<>();
      for (int i = 1; i <= 15; i++) range.add(col * 15 + i);
      Collections.shuffle(range);
      for (int row = 0; row < SIZE; row++) numbers[row][col] = range.get(row);
    }
    numbers[2][2] = FREE;
  }

  public BingoCard(int[][] numbers) {
    this.numbers = numbers;
  }

  public String getHeading() {
    return "BINGO";
  }

  public int getNumber(int row, int col) {
    return numbers[row][col];
  }

  public boolean isFree(int row, int col) {
    return numbers[row][col] == FREE;
  }

  public void mark(int number) {
    for (int row = 0; row < SIZE; row++) {
      for (int col = 0; col < SIZE; col++) {
        if (numbers[row][col] == number) marked[row][col] = true;
      }
    }
  }

  public boolean isMarked(int row, int col) {
    return marked[row][col] || isFree(row, col);
  }
}
