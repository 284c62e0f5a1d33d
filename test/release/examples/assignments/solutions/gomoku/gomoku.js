const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];
const WINS = { B: 'Black wins', W: 'White wins' };

export function gameState(board) {
  const size = board.length;
  const stoneAt = (row, col) => board[row]?.[col];
  for (let row = 0; row < size; row++) {
    for (let col = 0; col < size; col++) {
      const stone = board[row][col];
      if (stone === '.') continue;
      for (const [down, right] of DIRECTIONS) {
        if (stoneAt(row - down, col - right) === stone) continue;
        let length = 1;
        while (stoneAt(row + length * down, col + length * right) === stone) length++;
        if (length === 5) return WINS[stone];
      }
    }
  }
  return board.some((cells) => cells.includes('.')) ? 'Keep playing' : 'It is a draw';
}
