// A board is an array of three rows. A cell is "X", "O", or null if it is empty.
// A move is an array, [row, col], counted from 0 at the top left. X moves first.
// Replace the body of each function with your own code.

// Returns an empty board.
function newBoard() {
  return [];
}

// Returns "X" or "O", whichever moves next.
function whoseTurn(board) {
  return "X";
}

// Returns an array of all the moves that can be made.
function legalMoves(board) {
  return [];
}

// Returns a new board with the move made. Throws an Error if the move is not legal.
function applyMove(board, move) {
  return board;
}

// Returns true if somebody has won or the board is full.
function isOver(board) {
  return false;
}

// Returns 1 if X has won, -1 if O has won, and 0 for a draw.
function finalScore(board) {
  return 0;
}

// Returns a best move for the player whose turn it is, or null if the game is over.
function bestMove(board) {
  return null;
}
