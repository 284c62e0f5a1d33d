// To win: Mark the four corner cells.
public class CornersStrategy implements WinStrategy {
  @Override
  public boolean hasWon(BingoCard card) {
    return false; // Replace this with your own code.
  }
}
