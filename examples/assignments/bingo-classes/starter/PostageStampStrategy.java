// To win: Mark a 2 by 2 block of cells in any one of the four corners.
public class PostageStampStrategy implements WinStrategy {
  @Override
  public boolean hasWon(BingoCard card) {
    return false; // Replace this with your own code.
  }
}
