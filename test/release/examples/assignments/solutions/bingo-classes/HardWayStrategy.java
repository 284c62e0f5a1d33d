public class HardWayStrategy implements WinStrategy {
  @Override
  public boolean hasWon(BingoCard card) {
    for (int i = 0; i < BingoCard.SIZE; i++) {
      if (hasLine(card, i, 0, 0, 1) || hasLine(card, 0, i, 1, 0)) return true;
    }
    return hasLine(card, 0, 0, 1, 1) || hasLine(card, 0, BingoCard.SIZE - 1, 1, -1);
  }

  private boolean hasLine(BingoCard card, int firstRow, int firstCol, int down, int right) {
    for (int i = 0; i < BingoCard.SIZE; i++) {
      int row = firstRow + i * down;
      int col = firstCol + i * right;
      if (card.isFree(row, col) || !card.isMarked(row, col)) return false;
    }
    return true;
  }
}
