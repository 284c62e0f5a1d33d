// The student's Grid reads its size from the keyboard, and has one method for each player.
public class Wrapper {
  private final Grid grid;

  Wrapper(int size) {
    System.setIn(new java.io.ByteArrayInputStream((size + "\n").getBytes()));
    grid = new Grid();
  }

  void play(int index, char player) {
    if (player == 'X') grid.putX(index);
    else grid.putO(index);
  }

  boolean isWon() {
    return grid.isWon();
  }
}
