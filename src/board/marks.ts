// The marks that are not players. This file imports nothing, which lets the bundler inline them.

/** The mark of a cell that nobody has taken. */
export const EMPTY = 0;
/** The mark of a cell that counts for every player, like the centre of a bingo card. */
export const FREE = -2;
/** The mark of a cell that counts for no player and cannot be played. */
export const BLOCKED = -3;
