import { WORD_BITS } from './bits.js';

/**
 * Identifies a position under gravity in a few words, as the key of a transposition table.
 *
 * A column is read as a number in bijective base 2, whose digits are 1 and 2: the disc at each
 * height adds player × 2^height. No two stacks of discs give the same number, and the number fits
 * in `rows + 1` bits. Each word holds as many whole columns as it can.
 */
export class ColumnKey {
  readonly words: Int32Array;
  /** For each column, the word that holds its number, and the bit at which the number starts. */
  private readonly wordOf: Int32Array;
  private readonly shiftOf: Int32Array;

  constructor(rows: number, cols: number) {
    const bitsPerColumn = rows + 1;
    const columnsPerWord = Math.floor(WORD_BITS / bitsPerColumn);
    this.words = new Int32Array(Math.ceil(cols / columnsPerWord));
    this.wordOf = new Int32Array(cols);
    this.shiftOf = new Int32Array(cols);
    for (let col = 0; col < cols; col++) {
      this.wordOf[col] = Math.floor(col / columnsPerWord);
      this.shiftOf[col] = (col % columnsPerWord) * bitsPerColumn;
    }
  }

  add(col: number, height: number, player: number): void {
    this.words[this.wordOf[col]] += player << (this.shiftOf[col] + height);
  }

  remove(col: number, height: number, player: number): void {
    this.words[this.wordOf[col]] -= player << (this.shiftOf[col] + height);
  }
}
