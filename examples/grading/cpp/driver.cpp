// Speaks the gridrules line protocol for a student's C++ function, which is compiled beside it.
#include <iostream>
#include <string>
#include <vector>

int check_winner(std::vector<std::vector<int>> board, int k);

// The assignment's mark for a cell of a request.
static int mark_of(char cell) {
  if (cell == 'X') return 1;
  if (cell == 'O') return 2;
  return 0;
}

int main() {
  int number, rows, cols, k, player, row, col;
  std::string function, cells;
  while (std::cin >> number >> function >> rows >> cols >> k >> player >> row >> col >> cells) {
    std::vector<std::vector<int>> board(rows, std::vector<int>(cols));
    for (int i = 0; i < rows * cols; i++) {
      board[i / cols][i % cols] = mark_of(cells[i]);
    }
    std::string reply;
    try {
      reply = "= " + std::to_string(check_winner(board, k));
    } catch (const std::exception& error) {
      reply = std::string("! threw ") + error.what();
    }
    // std::endl flushes the line, which the grader is waiting for.
    std::cout << "@gridrules " << number << " " << reply << std::endl;
  }
}
