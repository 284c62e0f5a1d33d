let board = [];

function findWinner() {
  const columns = [0, 1, 2].map((col) => board.map((row) => row[col]));
  const diagonals = [board.map((row, i) => row[i]), board.map((row, i) => row[2 - i])];
  const line = [...board, ...columns, ...diagonals].find(
    ([a, b, c]) => a !== ' ' && a === b && b === c,
  );
  return line ? line[0] : ' ';
}

module.exports = { findWinner };
