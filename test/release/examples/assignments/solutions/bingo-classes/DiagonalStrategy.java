public class DiagonalStrategy implements WinStrategy {
  @Override
  public boolean hasWon(BingoCard card) {
    boolean falling = true;
    boolean rising = true;
    for (int i = 0; i < BingoCard.SIZE; i++) {
      falling &= card.isMarked(i, i);
      rising &= card.isMarked(BingoCard.SIZE - 1 - i, i);
    }
    return falling || rising;
  }
}
