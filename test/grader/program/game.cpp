// A right game of two in a row on 2×3. It uses printf and scanf, and never flushes its output.
#include <cstdio>
#include <unistd.h>

int main() {
  char board[2][4] = {"...", "..."};
  char mark = 'X';
  for (int moves = 0; moves < 6;) {
    int row, col;
    printf("%c, your move: ", mark);
    while (scanf("%d %d", &row, &col) != 2) printf("Numbers, please: ");
    if (row < 0 || row > 1 || col < 0 || col > 2) {
      fprintf(stderr, "That is off the board.\n");
      continue;
    }
    if (board[row][col] != '.') {
      fprintf(stderr, "That is occupied.\n");
      continue;
    }
    board[row][col] = mark;
    // A silence is not a wait for input.
    if (++moves == 2) usleep(60000);
    printf("%s\n%s\n", board[0], board[1]);
    if (board[row][1] == mark && (board[row][0] == mark || board[row][2] == mark)) {
      printf("%c wins\n", mark);
      return 1;
    }
    mark = mark == 'X' ? 'O' : 'X';
  }
  printf("A draw\n");
}
