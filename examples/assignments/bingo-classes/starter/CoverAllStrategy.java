// To win: Mark every cell.
public class CoverAllStrategy implements WinStrategy {
  @Override
  public boolean hasWon(BingoCard card) {
    return false; // Replace this with your own code.
  }
}
