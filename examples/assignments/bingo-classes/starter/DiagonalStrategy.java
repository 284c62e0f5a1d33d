// To win: Mark all five cells of either diagonal.
public class DiagonalStrategy implements WinStrategy {
  @Override
  public boolean hasWon(BingoCard card) {
    return false; // Replace this with your own code.
  }
}
