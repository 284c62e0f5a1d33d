// One way to win at bingo. Leave this file as it is.
public interface WinStrategy {
  // Returns whether the marks on the card win.
  boolean hasWon(BingoCard card);
}
