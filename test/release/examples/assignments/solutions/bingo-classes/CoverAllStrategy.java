public class CoverAllStrategy implements WinStrategy {
  @Override
  public boolean hasWon(BingoCard card) {
    for (int row = 0; row < BingoCard.SIZE; row++) {
      for (int col = 0; col < BingoCard.SIZE; col++) {
        if (!card.isMarked(row, col)) return false;
      }
    }
    return true;
  }
}
