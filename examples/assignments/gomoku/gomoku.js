// board[row][col] is one cell: "B" for black, "W" for white, or "." if it is empty.
// The board is square, of any size. Exactly five in a line win, and six or more do not.

// Returns "Black wins", "White wins", "It is a draw" or "Keep playing".
function gameState(board) {
  return "Keep playing"; // Replace this with your own code.
}
