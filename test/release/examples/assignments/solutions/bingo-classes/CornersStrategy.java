public class CornersStrategy implements WinStrategy {
  @Override
  public boolean hasWon(BingoCard card) {
    return card.isMarked(0, 0) && card.isMarked(0, 4) && card.isMarked(4, 0) && card.isMarked(4, 4);
  }
}
