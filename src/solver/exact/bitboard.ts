// A fast board for k in a row under gravity, such as connect four.
//
// A disc's height is counted from 0 at the floor. A threat is an empty cell in which a player would
// complete k in a row, whether or not a disc can be dropped there yet.
import { colOf } from '../../board/cells.js';
import { EMPTY } from '../../board/marks.js';
import { opponentOf } from '../../game/rules.js';
import type { SearchPosition } from '../position.js';
import {
  COLUMN_LINES,
  COLUMNS_PER_PLAYER,
  FALLING,
  FALLING_LINES,
  LEVEL,
  LINES_PER_MARK,
  MARKS,
  PLAYERS,
  RISING,
  RISING_LINES,
  ROW_LINES,
  threatIndex,
  bit,
  gapTableFor,
  hasBit,
  hasSeveralBits,
  lowBits,
  lowestBit,
  withoutLowestBit,
} from './bits.js';
import { ColumnKey } from './transposition-table.js';

/** A line and its margin must fit in the bits of a word that are below the sign bit. */
const MAX_LINE_BITS = 31;
const MIN_K = 2;
/** The table of gaps has 2^(2k - 1) entries, so k must be small. */
const MAX_K = 7;

const ALL_DIRECTIONS = ['row', 'column', 'diagonal'] as const;

/** The position as a bitboard, or `undefined` if a bitboard cannot represent its rules. */
export function bitboardFor(position: SearchPosition): Bitboard | undefined {
  const { rules, playableCells } = position.compiled;
  const { line } = rules.win;
  const hasFreeOrBlockedCells = playableCells < position.marks.length;
  if (!rules.gravity || rules.misere || hasFreeOrBlockedCells) return undefined;
  if (!line || line.exact || line.wrap) return undefined;
  if (!ALL_DIRECTIONS.every((direction) => line.directions.includes(direction))) return undefined;
  if (line.k < MIN_K || line.k > MAX_K) return undefined;
  if (Math.max(rules.rows, rules.cols) + line.k > MAX_LINE_BITS) return undefined;
  return new Bitboard(position, line.k);
}

/**
 * Holds every row, column and diagonal as three words of bits: its empty cells, and each player's
 * discs. It keeps the players' threats up to date as discs are dropped and lifted.
 *
 * A new disc can add threats only within k - 1 cells of itself. On each of its four lines, those
 * 2k - 1 cells are shifted out of the word, and a table gives the threats among them.
 */
export class Bitboard {
  readonly rows: number;
  readonly cols: number;
  /** Identifies the current position. */
  readonly key: ColumnKey;
  /** The player to move. */
  turn: number;
  /** The number of empty cells. */
  empties: number;

  /** The number of discs in each column, which is also the height of the next one. */
  private readonly heights: Int32Array;
  /** The set of the columns that are not full. */
  private openColumns: number;
  /** For each mark and line, the set of its cells: by height in a column, and otherwise by column. */
  private readonly lines = new Int32Array(MARKS * LINES_PER_MARK);
  /** Each line starts with k - 1 unused bits, so that a cell at the edge needs no special case. */
  private readonly margin: number;
  /** The set of the first 2k - 1 bits of a word. */
  private readonly nearbyCells: number;
  private readonly gapTable: Int32Array;
  /** For each player and column, the set of the heights of that player's threats. */
  private readonly threats = new Int32Array(PLAYERS * COLUMNS_PER_PLAYER);

  // A stack of the threats that each disc added, so that `lift` can take them away again.
  private readonly stackedCols: Int32Array;
  private readonly stackedHeights: Int32Array;
  private stackSize = 0;
  /** For each number of empty cells, the size of the stack before the next disc was dropped. */
  private readonly earlierStackSizes: Int32Array;

  constructor({ compiled, marks, turn }: SearchPosition, k: number) {
    const { rows, cols } = compiled.rules;
    this.rows = rows;
    this.cols = cols;
    this.key = new ColumnKey(rows, cols);
    this.empties = marks.length;
    this.heights = new Int32Array(cols);
    this.openColumns = lowBits(cols);
    this.margin = k - 1;
    this.nearbyCells = lowBits(2 * k - 1);
    this.gapTable = gapTableFor(k);
    // A cell is on the stack at most once for each player.
    this.stackedCols = new Int32Array(PLAYERS * marks.length);
    this.stackedHeights = new Int32Array(PLAYERS * marks.length);
    this.earlierStackSizes = new Int32Array(marks.length + 1);

    for (let col = 0; col < cols; col++) {
      for (let height = 0; height < rows; height++) this.toggleCell(EMPTY, col, height);
    }
    // Going through the cells backwards fills each column from the floor up.
    for (let cell = marks.length - 1; cell >= 0; cell--) {
      if (marks[cell] === EMPTY) continue;
      this.turn = marks[cell];
      this.drop(colOf(cell, cols));
    }
    this.turn = turn;
  }

  hasRoom(col: number): boolean {
    return hasBit(this.openColumns, col);
  }

  /** The index of the cell in which a disc dropped into the column would land. */
  landingCell(col: number): number {
    const row = this.rows - 1 - this.heights[col];
    return row * this.cols + col;
  }

  /** Whether the player to move can win with this move. */
  canWinNow(): boolean {
    for (let col = 0; col < this.cols; col++) {
      if (hasBit(this.threats[threatIndex(this.turn, col)], this.heights[col])) return true;
    }
    return false;
  }

  /** The set of the columns in which a move does not let the opponent win on the next. */
  safeColumns(): number {
    const { threats, heights, cols } = this;
    const firstColumn = threatIndex(opponentOf(this.turn), 0);
    let mustBlock = 0;
    let belowThreat = 0;
    // The sets are built without an `if`, since unpredictable branches would slow the search.
    for (let col = 0; col < cols; col++) {
      // After the shift, bit 0 is the cell in which a disc would land, and bit 1 the cell above.
      const theirThreats = threats[firstColumn + col] >> heights[col];
      mustBlock |= (theirThreats & 1) << col;
      belowThreat |= ((theirThreats >> 1) & 1) << col;
    }
    // A disc just below a threat would let the opponent play there.
    const safe = this.openColumns & ~belowThreat;
    if (mustBlock === 0) return safe;
    return hasSeveralBits(mustBlock) ? 0 : safe & mustBlock;
  }

  /** The number of threats that the player to move would add with a disc in the column. */
  countNewThreats(col: number): number {
    const sizeBefore = this.stackSize;
    this.pushNewThreats(col);
    const count = this.stackSize - sizeBefore;
    this.stackSize = sizeBefore;
    return count;
  }

  /** Drops a disc of the player to move into a column that has room. */
  drop(col: number): void {
    const { turn, stackSize } = this;
    const height = this.heights[col];
    this.earlierStackSizes[this.empties] = stackSize;
    this.pushNewThreats(col);
    this.toggleThreatsFrom(stackSize);

    this.toggleCell(EMPTY, col, height);
    this.toggleCell(turn, col, height);
    this.key.add(col, height, turn);
    this.heights[col] = height + 1;
    if (height + 1 === this.rows) this.openColumns &= ~bit(col);
    this.empties--;
    this.turn = opponentOf(turn);
  }

  /** Undoes the last `drop`, which was into this column. */
  lift(col: number): void {
    const turn = opponentOf(this.turn);
    const height = this.heights[col] - 1;
    this.turn = turn;
    this.empties++;
    this.openColumns |= bit(col);
    this.heights[col] = height;
    this.key.remove(col, height, turn);
    this.toggleCell(turn, col, height);
    this.toggleCell(EMPTY, col, height);

    const stackSize = this.earlierStackSizes[this.empties];
    this.toggleThreatsFrom(stackSize);
    this.stackSize = stackSize;
  }

  /** Adds a cell to a mark's words for its four lines, or removes it if it is there. */
  private toggleCell(mark: number, col: number, height: number): void {
    const { lines, margin } = this;
    const block = mark * LINES_PER_MARK;
    const columnBit = 1 << (margin + col);
    lines[block + COLUMN_LINES + col] ^= 1 << (margin + height);
    lines[block + ROW_LINES + height] ^= columnBit;
    lines[block + RISING_LINES + height - col] ^= columnBit;
    lines[block + FALLING_LINES + height + col] ^= columnBit;
  }

  /** Adds the stacked threats from `start` on to `threats`, or removes them if they are there. */
  private toggleThreatsFrom(start: number): void {
    for (let i = start; i < this.stackSize; i++) {
      this.threats[threatIndex(this.turn, this.stackedCols[i])] ^= bit(this.stackedHeights[i]);
    }
  }

  /** Pushes on to the stack the threats that the column's next disc would add. */
  private pushNewThreats(col: number): void {
    const height = this.heights[col];
    const upward = this.threatsOnLine(COLUMN_LINES + col, height);
    const level = this.threatsOnLine(ROW_LINES + height, col);
    const rising = this.threatsOnLine(RISING_LINES + height - col, col);
    const falling = this.threatsOnLine(FALLING_LINES + height + col, col);
    // In its own column, the only cell that a disc can make a threat of is the one just above it.
    if (upward !== 0) this.pushIfNew(col, height + 1);
    if (level !== 0) this.pushAlong(level, col, height, LEVEL);
    if (rising !== 0) this.pushAlong(rising, col, height, RISING);
    if (falling !== 0) this.pushAlong(falling, col, height, FALLING);
  }

  /**
   * The threats that a disc at `place` on a line would make, as a set of the 2k - 1 cells around it.
   * Because of the margin, shifting a line's word by `place` leaves that cell in the middle.
   */
  private threatsOnLine(line: number, place: number): number {
    const { lines, gapTable } = this;
    const discs = lines[this.turn * LINES_PER_MARK + line] >> place;
    const emptyCells = lines[EMPTY * LINES_PER_MARK + line] >> place;
    return gapTable[discs & this.nearbyCells] & emptyCells;
  }

  private pushAlong(cells: number, col: number, height: number, slope: number): void {
    for (let rest = cells; rest !== 0; rest = withoutLowestBit(rest)) {
      const offset = lowestBit(rest) - this.margin;
      this.pushIfNew(col + offset, height + slope * offset);
    }
  }

  private pushIfNew(col: number, height: number): void {
    if (hasBit(this.threats[threatIndex(this.turn, col)], height)) return;
    this.stackedCols[this.stackSize] = col;
    this.stackedHeights[this.stackSize] = height;
    this.stackSize++;
  }
}
