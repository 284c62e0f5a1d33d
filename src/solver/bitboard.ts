import { EMPTY } from '../board/cells.js';
import { range } from '../internal/lists.js';
import type { Budget } from './budget.js';
import { scoreAt, type Searcher } from './searcher.js';
import { lowerOf, Table, upperOf } from './table.js';
import type { Scene } from './tactics.js';

/** A line of the board must fit in a word, with k - 1 bits to spare below it. */
export function suitsBitboard({ compiled, line, marks }: Scene): boolean {
  const { gravity, misere, rows, cols } = compiled.rules;
  if (!line || !gravity || misere || compiled.playableCells < marks.length) return false;
  const { k, exact, wrap, directions } = line;
  return !exact && !wrap && !directions && k >= 2 && k <= 7 && Math.max(rows, cols) + k <= 31;
}

const gapTables: Int32Array[] = [];

/** For each way to hold the 2k - 1 cells that have a new disc in their middle: the gaps that would make k. */
function gapTableFor(k: number): Int32Array {
  return (gapTables[k] ??= new Int32Array(1 << (2 * k - 1)).map((_, held) => {
    let gaps = 0;
    for (let start = 0; start < k; start++) {
      const missing = (((1 << k) - 1) << start) & ~(held | (1 << (k - 1)));
      if ((missing & (missing - 1)) === 0) gaps |= missing;
    }
    return gaps;
  }));
}

/**
 * The search for k in a row under gravity. Each player has an int32 word for every row, column
 * and diagonal, so a board may have any number of words and no shift crosses two. The cells that
 * would complete a line are kept up to date by one table look-up a direction.
 */
export class BitboardSearcher implements Searcher {
  private readonly rows: number;
  private readonly cols: number;
  private readonly reach: number;
  private readonly gapTable: Int32Array;
  /** At `side << 8`: 32 columns by height, then by column 32 rows, 64 rising and 64 falling diagonals. */
  private readonly lines = new Int32Array(512);
  /** At `side << 5`, for each column: the heights at which that side would complete a line. */
  private readonly threats = new Int32Array(64);
  /** The threats that moves have added, as `column << 5 | height`, so that `undo` can take them away. */
  private readonly added: Int32Array;
  private top = 0;
  /** For each number of empty cells: where `top` stood, and a list of moves as `rank << 5 | column`. */
  private readonly tops: Int32Array;
  private readonly lists: Int32Array;
  private readonly heights = new Int32Array(32);
  /** The columns from the edges in to the centre. */
  private readonly inwards: Int32Array;
  /** Each column is a number in bijective base 2, at bit `keyBits[column]` of the key. */
  private readonly key: Int32Array;
  private readonly keyBits: Int32Array;
  private readonly table: Table;
  private side = 0;
  private empties: number;

  constructor(
    { compiled, marks, turn }: Scene,
    k: number,
    private readonly budget: Budget,
  ) {
    const { rows, cols } = compiled.rules;
    const perWord = Math.floor(32 / (rows + 1));
    this.rows = rows;
    this.cols = cols;
    this.reach = k - 1;
    this.gapTable = gapTableFor(k);
    this.empties = marks.length;
    this.added = new Int32Array(2 * marks.length + 32);
    this.tops = new Int32Array(marks.length + 1);
    this.lists = new Int32Array((marks.length + 1) * cols);
    this.inwards = Int32Array.from(
      range(cols).sort((a, b) => Math.abs(2 * b - cols + 1) - Math.abs(2 * a - cols + 1) || b - a),
    );
    this.key = new Int32Array(Math.ceil(cols / perWord));
    this.keyBits = Int32Array.from(
      range(cols),
      (col) => 32 * Math.floor(col / perWord) + (col % perWord) * (rows + 1),
    );
    this.table = new Table(this.key);
    for (let cell = marks.length - 1; cell >= 0; cell--) {
      if (marks[cell] === EMPTY) continue;
      this.side = marks[cell] - 1;
      this.drop(cell % cols);
    }
    this.side = turn - 1;
  }

  moves(): number[] {
    const { rows, cols, heights } = this;
    return [...this.inwards]
      .reverse()
      .filter((col) => heights[col] < rows)
      .sort((a, b) => this.countThreats(b) - this.countThreats(a))
      .map((col) => (rows - 1 - heights[col]) * cols + col);
  }

  play(cell: number): void {
    this.drop(cell % this.cols);
  }

  undo(cell: number): void {
    this.lift(cell % this.cols);
  }

  probe(guess: number): number {
    // `search` leaves out the moves that allow a win at once, so only its caller need look for one.
    for (let col = 0; col < this.cols; col++) {
      if ((this.threats[(this.side << 5) + col] >> this.heights[col]) & 1)
        return scoreAt(this.empties);
    }
    return this.search(guess);
  }

  private search(guess: number): number {
    const { threats, heights, lists, empties, rows, cols } = this;
    this.budget.visit(255);

    // A threat must be blocked, and no disc may go just below one.
    const theirs = (this.side ^ 1) << 5;
    let forced = 0;
    let safe = 0;
    for (let col = 0; col < cols; col++) {
      const above = threats[theirs + col] >> heights[col];
      forced |= (above & 1) << col;
      safe |= (((heights[col] - rows) >>> 31) & ~(above >> 1)) << col;
    }
    if (forced !== 0) safe &= forced & (forced - 1) ? 0 : forced;
    if (safe === 0) return -scoreAt(empties - 1) | 0;

    let lower = -scoreAt(empties - 3) | 0;
    let upper = scoreAt(empties - 2);
    if (lower > guess) return lower;
    if (upper <= guess) return upper;
    // With one move, the next position is all there is to know, so this one is not worth an entry.
    const isChoice = (safe & (safe - 1)) !== 0;
    if (isChoice) {
      const known = this.table.get();
      if ((lower = Math.max(lower, lowerOf(known))) > guess) return lower;
      if ((upper = Math.min(upper, upperOf(known))) <= guess) return upper;
    }

    // An insertion sort: most new threats last, and among equals the nearest to the centre.
    const first = empties * cols;
    let end = first;
    for (let i = 0; i < cols; i++) {
      const col = this.inwards[i];
      if (((safe >> col) & 1) === 0) continue;
      const rank = isChoice ? this.countThreats(col) : 0;
      let at = end++;
      for (; at > first && lists[at - 1] >> 5 > rank; at--) lists[at] = lists[at - 1];
      lists[at] = (rank << 5) | col;
    }

    let best = lower;
    while (end > first) {
      const col = lists[--end] & 31;
      this.drop(col);
      const score = -this.search(~guess) | 0;
      this.lift(col);
      if (score > guess) {
        if (isChoice) this.table.set(score, upper);
        return score;
      }
      if (score > best) best = score;
    }
    if (isChoice) this.table.set(lower, best);
    return best;
  }

  /** Lists, from `top` on, the new threats of a disc dropped in a column. Gives the end of the list. */
  private findThreats(col: number): number {
    const { lines, gapTable, reach } = this;
    const base = this.side << 8;
    const height = this.heights[col];
    const mask = gapTable.length - 1;
    const upward = gapTable[(lines[base + col] >> height) & mask];
    const level = gapTable[(lines[base + 32 + height] >> col) & mask];
    const rising = gapTable[(lines[base + 96 + height - col] >> col) & mask];
    const falling = gapTable[(lines[base + 128 + height + col] >> col) & mask];
    let end = this.top;
    if ((upward >> (reach + 1)) & 1) end = this.list(end, col, height + 1);
    if (level !== 0) end = this.listAlong(end, level, col, height, 0);
    if (rising !== 0) end = this.listAlong(end, rising, col, height, 1);
    if (falling !== 0) end = this.listAlong(end, falling, col, height, -1);
    return end;
  }

  private listAlong(end: number, gaps: number, col: number, height: number, slope: number): number {
    for (; gaps !== 0; gaps &= gaps - 1) {
      const step = 31 - Math.clz32(gaps & -gaps) - this.reach;
      end = this.list(end, col + step, height + slope * step);
    }
    return end;
  }

  private list(end: number, col: number, height: number): number {
    if (col < 0 || col >= this.cols || height < this.heights[col] || height >= this.rows)
      return end;
    if ((this.threats[(this.side << 5) + col] >> height) & 1) return end;
    this.added[end] = (col << 5) | height;
    return end + 1;
  }

  private countThreats(col: number): number {
    return this.findThreats(col) - this.top;
  }

  private drop(col: number): void {
    const end = this.findThreats(col);
    this.tops[this.empties--] = this.top;
    this.flip(col, this.top, end, 1);
    this.top = end;
    this.heights[col]++;
    this.side ^= 1;
  }

  private lift(col: number): void {
    this.side ^= 1;
    this.heights[col]--;
    const start = this.tops[++this.empties];
    this.flip(col, start, this.top, -1);
    this.top = start;
  }

  /** Puts in, or takes out, a disc and the threats that it adds. */
  private flip(col: number, start: number, end: number, sign: number): void {
    const { lines, added, side } = this;
    const base = side << 8;
    const height = this.heights[col];
    const across = 1 << (col + this.reach);
    lines[base + col] ^= 1 << (height + this.reach);
    lines[base + 32 + height] ^= across;
    lines[base + 96 + height - col] ^= across;
    lines[base + 128 + height + col] ^= across;
    for (let i = start; i < end; i++) this.threats[(side << 5) + (added[i] >> 5)] ^= 1 << added[i];
    const bit = this.keyBits[col] + height;
    this.key[bit >> 5] += (sign * (side + 1)) << bit;
  }
}
