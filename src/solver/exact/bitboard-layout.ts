// Where a bitboard keeps each of its words. These constants have a file with no imports because
// only then does the bundler replace them by their values, which makes the search much faster.

export const PLAYERS = 2;
/** A cell is empty, or holds a disc of player 1 or 2. */
export const MARKS = 3;

// The array of lines has a block for each mark, with room for 32 columns, 32 rows and 64 diagonals
// of each kind. These are the places in a block of the four lines through the bottom left cell.
// For another cell, add its column, its height, `height - col` and `height + col` respectively.
export const COLUMN_LINES = 0;
export const ROW_LINES = 32;
export const RISING_LINES = 96;
export const FALLING_LINES = 128;
export const LINES_PER_MARK = 192;

/** The array of threats has a block for each player, with a word for each column. */
export const COLUMNS_PER_PLAYER = 32;

// The slope of a line: how its height changes from one column to the next.
export const LEVEL = 0;
export const RISING = 1;
export const FALLING = -1;

export function threatIndex(player: number, col: number): number {
  return (player - 1) * COLUMNS_PER_PLAYER + col;
}
