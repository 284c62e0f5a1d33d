const INDEXES = [0, 1, 2, 3, 4];
const STAMP_STARTS = [0, 1, 2, 3];

export function hasLine(board) {
  return (
    INDEXES.some((row) => INDEXES.every((col) => board[row][col])) ||
    INDEXES.some((col) => INDEXES.every((row) => board[row][col])) ||
    INDEXES.every((i) => board[i][i]) ||
    INDEXES.every((i) => board[i][4 - i])
  );
}

export function hasCorners(board) {
  return [0, 4].every((row) => board[row][0] && board[row][4]);
}

export function hasStamp(board) {
  const hasPair = (row, col) => board[row][col] && board[row][col + 1];
  return STAMP_STARTS.some((row) =>
    STAMP_STARTS.some((col) => hasPair(row, col) && hasPair(row + 1, col)),
  );
}
