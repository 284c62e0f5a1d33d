#include <iostream>
#include <string>

int main() {
  std::string board(9, ' ');
  for (int moves = 0; moves < 9; moves++) {
    char mark = "XO"[moves % 2];
    int row, col;
    std::cout << "Your move: ";
    std::cin >> row >> col;
    board[3 * row + col - 4] = mark;
    for (std::string line : {"012", "345", "678", "036", "147", "258", "048", "246"}) {
      int held = 0;
      for (char cell : line) held += board[cell - '0'] == mark;
      if (held == 3) {
        std::cout << mark << " wins\n";
        return 0;
      }
    }
  }
  std::cout << "A draw\n";
}
