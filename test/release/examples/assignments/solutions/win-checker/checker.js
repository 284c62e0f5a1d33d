// Serves tic-tac-toe, k in a row and connect four.
const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

export function checkWinner(board, k = board.length === 3 ? 3 : 4) {
  for (const [row, cells] of board.entries()) {
    for (const [col, mark] of cells.entries()) {
      if (mark === 0 || mark === ' ') continue;
      for (const [down, right] of DIRECTIONS) {
        let length = 1;
        while (board[row + length * down]?.[col + length * right] === mark) length++;
        if (length >= k) return mark;
      }
    }
  }
  return null;
}
