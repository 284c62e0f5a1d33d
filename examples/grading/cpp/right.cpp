#include <vector>

int check_winner(std::vector<std::vector<int>> board, int k) {
  const int size = board.size();
  const int steps[4][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
  for (int row = 0; row < size; row++) {
    for (int col = 0; col < size; col++) {
      for (auto [down, right] : steps) {
        int r = row, c = col, length = 0;
        while (r < size && c >= 0 && c < size && board[r][c] == board[row][col]) {
          r += down;
          c += right;
          length++;
        }
        if (board[row][col] != 0 && length >= k) return board[row][col];
      }
    }
  }
  return 0;
}
