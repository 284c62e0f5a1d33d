import java.util.Scanner;

public class Grid {
  private final int size;
  private final char[] cells;

  Grid() {
    System.out.print("Size: ");
    size = new Scanner(System.in).nextInt();
    cells = new char[size * size];
  }

  void putX(int index) {
    cells[index] = 'X';
  }

  void putO(int index) {
    cells[index] = 'O';
  }

  boolean isWon() {
    for (int i = 0; i < size; i++) {
      if (isLine(i * size, 1) || isLine(i, size)) return true;
    }
    return isLine(0, size + 1) || isLine(size - 1, size - 1);
  }

  private boolean isLine(int start, int step) {
    for (int i = 1; i < size; i++) {
      if (cells[start + i * step] != cells[start]) return false;
    }
    return cells[start] != 0;
  }
}
