// The bug: there is no step for the diagonal that runs down to the left.
const STEPS = [
  [0, 1],
  [1, 0],
  [1, 1],
];

export function checkWinner(board, k) {
  for (const [row, line] of board.entries()) {
    for (const [col, mark] of line.entries()) {
      for (const [down, right] of STEPS) {
        let length = 0;
        while (board[row + down * length]?.[col + right * length] === mark) length++;
        if (mark !== 0 && length >= k) return mark;
      }
    }
  }
  return 0;
}
