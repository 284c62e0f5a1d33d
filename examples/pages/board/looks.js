// How each of the playground's games is drawn, and what it calls its players and its cells.

// Capitals, because in a sentence "l12" would be read as a number.
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A column's letters, as at the edge of the board: `A` to `Z`, then `AA`, `AB` and so on. */
function columnLabel(col) {
  const prefix = col < LETTERS.length ? '' : LETTERS[Math.floor(col / LETTERS.length) - 1];
  return prefix + LETTERS[col % LETTERS.length];
}

const BY_NUMBERS = {
  describeCell: ({ row, col }) => `row ${row + 1}, column ${col + 1}`,
  describeColumn: ({ col }) => `column ${col + 1}`,
};
const BY_COORDINATES = {
  // Coordinates count the rows from the bottom.
  describeCell: ({ row, col }, { rows }) => `${columnLabel(col)}${rows - row}`,
  describeColumn: ({ col }) => `column ${columnLabel(col)}`,
};

/** `drawing` is options for `boardToSvg`, and `names` tells the first four players their marks. */
export const LOOKS = {
  ticTacToe: {
    drawing: {},
    names: ['Player 1 ✕', 'Player 2 ○', 'Player 3 △', 'Player 4 ◇'],
    ...BY_NUMBERS,
  },
  connectFour: {
    drawing: { discs: true },
    names: ['Player 1 ●', 'Player 2 ○', 'Player 3 △', 'Player 4 ◇'],
    ...BY_NUMBERS,
  },
  gomoku: {
    drawing: { stones: true, coordinates: true },
    names: ['Black', 'White', 'Player 3 △', 'Player 4 ◇'],
    ...BY_COORDINATES,
  },
};
