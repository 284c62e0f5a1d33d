// Written as the handout suggests, with each value remembered.
const INDEXES = [0, 1, 2];
const values = new Map();

function hasWon(board, mark) {
  const holds = (row, col) => board[row][col] === mark;
  return (
    INDEXES.some((row) => INDEXES.every((col) => holds(row, col))) ||
    INDEXES.some((col) => INDEXES.every((row) => holds(row, col))) ||
    INDEXES.every((i) => holds(i, i)) ||
    INDEXES.every((i) => holds(i, 2 - i))
  );
}

function valueOf(board) {
  if (isOver(board)) return finalScore(board);
  const key = board.join();
  if (!values.has(key)) {
    const options = legalMoves(board).map((move) => valueOf(applyMove(board, move)));
    values.set(key, whoseTurn(board) === 'X' ? Math.max(...options) : Math.min(...options));
  }
  return values.get(key);
}

export function newBoard() {
  return INDEXES.map(() => [null, null, null]);
}

export function whoseTurn(board) {
  return legalMoves(board).length % 2 === 1 ? 'X' : 'O';
}

export function legalMoves(board) {
  const cells = INDEXES.flatMap((row) => INDEXES.map((col) => [row, col]));
  return cells.filter(([row, col]) => board[row][col] === null);
}

export function applyMove(board, [row, col]) {
  if (board[row]?.[col] !== null) throw new Error('That move is not legal.');
  const after = board.map((cells) => [...cells]);
  after[row][col] = whoseTurn(board);
  return after;
}

export function isOver(board) {
  return finalScore(board) !== 0 || legalMoves(board).length === 0;
}

export function finalScore(board) {
  if (hasWon(board, 'X')) return 1;
  return hasWon(board, 'O') ? -1 : 0;
}

export function bestMove(board) {
  if (isOver(board)) return null;
  return legalMoves(board).find((move) => valueOf(applyMove(board, move)) === valueOf(board));
}
