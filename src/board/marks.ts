// What a cell can hold. This file imports nothing, which lets the bundler inline its constants.

/** Limit: players in a game, or teams on a marked card. Each needs a symbol of one character. */
export const MAX_PLAYERS = 9;

/** The mark of a cell that nobody has taken. */
export const EMPTY = 0;
/** The mark of a cell that counts for every player, like the centre of a bingo card. */
export const FREE = -2;
/** The mark of a cell that counts for no player and cannot be played. */
export const BLOCKED = -3;

/** A board's marks in reading order. Inside the library, a cell is its index in this array. */
export type Marks = Int8Array;

/** One character for each mark, from `BLOCKED` up. The `?` stands in for -1, which is not a mark. */
const SYMBOLS = '#*?.XO3456789';

export function symbolOf(mark: number): string {
  return SYMBOLS[mark - BLOCKED];
}

/** The reverse of `symbolOf`. */
export function markOfSymbol(symbol: string): number {
  return BLOCKED + SYMBOLS.indexOf(symbol);
}

/** Whether a mark is a player's, as opposed to empty, free or blocked. */
export function isPlayerMark(mark: number): boolean {
  return mark > EMPTY;
}
