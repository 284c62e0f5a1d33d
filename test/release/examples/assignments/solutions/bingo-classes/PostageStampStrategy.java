public class PostageStampStrategy implements WinStrategy {
  @Override
  public boolean hasWon(BingoCard card) {
    return hasBlock(card, 0, 0) || hasBlock(card, 0, 3) || hasBlock(card, 3, 0) || hasBlock(card, 3, 3);
  }

  private boolean hasBlock(BingoCard card, int top, int left) {
    return card.isMarked(top, left)
        && card.isMarked(top, left + 1)
        && card.isMarked(top + 1, left)
        && card.isMarked(top + 1, left + 1);
  }
}
