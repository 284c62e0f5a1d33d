// Speaks the gridrules line protocol for a student's C++ function, which is compiled beside it.
#include <iostream>
#include <string>
#include <vector>

int check_winner(std::vector<std::vector<int>> board, int k);

int main() {
  int number, rows, cols, k, player, row, col;
  std::string function, cells;
  while (std::cin >> number >> function >> rows >> cols >> k >> player >> row >> col >> cells) {
    std::vector<std::vector<int>> board(rows, std::vector<int>(cols));
    for (int i = 0; i < rows * cols; i++) board[i / cols][i % cols] = cells[i] == 'X' ? 1 : cells[i] == 'O' ? 2 : 0;
    std::string reply;
    try {
      reply = "= " + std::to_string(check_winner(board, k));
    } catch (const std::exception& error) {
      reply = std::string("! threw ") + error.what();
    }
    std::cout << "@gridrules " << number << " " << reply << std::endl;
  }
}
