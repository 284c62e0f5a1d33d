// The bit sets of the bitboard, and where it keeps them. A set of small whole numbers is held in one
// 32-bit word: bit n is 1 if n is in the set. This file imports nothing, because only then does the
// bundler replace its constants by their values, which makes the search much faster.

const WORD_BITS = 32;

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

/** The set that holds only `n`. */
export function bit(n: number): number {
  return 1 << n;
}

/** The set of the numbers below `count`. */
export function lowBits(count: number): number {
  return (1 << count) - 1;
}

export function hasBit(set: number, n: number): boolean {
  return ((set >> n) & 1) === 1;
}

/** Subtracting 1 changes the lowest 1 bit and the 0 bits below it, and nothing else. */
export function withoutLowestBit(set: number): number {
  return set & (set - 1);
}

export function hasSeveralBits(set: number): boolean {
  return withoutLowestBit(set) !== 0;
}

/** The least number in a set that is not empty. `Math.clz32` counts the 0 bits above a bit. */
export function lowestBit(set: number): number {
  const lowestAlone = set ^ withoutLowestBit(set);
  return WORD_BITS - 1 - Math.clz32(lowestAlone);
}

// A look-up table finds, in one step, the threats that a new disc makes along one line.

/** The tables that have been built, by k. */
const gapTables: Int32Array[] = [];

/** `gapsCompletingRun` for every set of discs on 2k - 1 cells. */
export function gapTableFor(k: number): Int32Array {
  const length = 2 ** (2 * k - 1);
  gapTables[k] ??= Int32Array.from({ length }, (_, discs) => gapsCompletingRun(discs, k));
  return gapTables[k];
}

/** Of 2k - 1 cells in a line, those that would complete a run of k once the middle one is taken. */
function gapsCompletingRun(discs: number, k: number): number {
  const withMiddle = discs | bit(k - 1);
  let gaps = 0;
  for (let start = 0; start < k; start++) {
    const run = lowBits(k) << start;
    const missing = run & ~withMiddle;
    if (!hasSeveralBits(missing)) gaps |= missing;
  }
  return gaps;
}

export function threatIndex(player: number, col: number): number {
  return (player - 1) * COLUMNS_PER_PLAYER + col;
}
