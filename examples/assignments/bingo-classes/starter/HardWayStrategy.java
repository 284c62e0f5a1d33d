// To win: Mark a whole row, column or diagonal that has no free space in it.
public class HardWayStrategy implements WinStrategy {
  @Override
  public boolean hasWon(BingoCard card) {
    return false; // Replace this with your own code.
  }
}
