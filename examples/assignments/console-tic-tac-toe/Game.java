import java.util.Scanner;

// Tic-tac-toe for two players. board[0][0] is the square that is typed as "1 1".
public class Game {
  static void printBoard(char[][] board) {
    for (char[] row : board) {
      System.out.println(row[0] + " " + row[1] + " " + row[2]);
    }
  }

  public static void main(String[] args) {
    Scanner keyboard = new Scanner(System.in);
    char[][] board = {{'.', '.', '.'}, {'.', '.', '.'}, {'.', '.', '.'}};
    char player = 'X';
    while (true) {
      System.out.print(player + ", your move: ");
      String[] words = keyboard.nextLine().trim().split("\\s+");
      // Refuse a bad move here.
      int row = Integer.parseInt(words[0]);
      int col = Integer.parseInt(words[1]);
      board[row - 1][col - 1] = player;
      printBoard(board);
      // End the game here if it is over. If it is not, change the player.
    }
  }
}
