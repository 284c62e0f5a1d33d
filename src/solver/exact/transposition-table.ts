// The transposition table, and the keys by which it knows positions. This file imports nothing, which
// lets the bundler inline its constants.

/** Limit: bytes in the solver's transposition table (64 MiB). At this size it stops growing. */
export const MAX_TABLE_BYTES = 67_108_864;

/** The number of slots is always a power of two, so that a bit mask can pick one. */
const INITIAL_SLOTS = 64;
const GROWTH_FACTOR = 4;

const NOTHING_KNOWN: Bounds = 0;
const WIDEST_BOUND = 0x7fff;
const HALF_BITS = 16;
const LOW_HALF = 0xffff;

// Multiplicative hashing: a large odd multiplier mixes a word's bits into the high bits of the
// product, and a shift brings those back down.
const WORD_MULTIPLIER = 0x9e3779b1;
const WORD_SHIFT = 15;
const FINAL_MULTIPLIER = 0x85ebca6b;
const FINAL_SHIFT = 8;

const BITS_PER_CELL = 2;
const CELLS_PER_WORD = 16;

const WORD_BITS = 32;
/** A number holds 53 bits exactly, so a hash is one whole word and this many bits of another. */
const HIGH_HASH_BITS = 20;

/**
 * A hash table of what is known about the scores of positions. Different orders of the same moves
 * (transpositions) reach the same position, which then need not be searched again.
 *
 * A slot holds the whole key and then the bounds, so two positions are never confused. A new entry
 * replaces the one in its slot. The table starts small, and grows up to `MAX_TABLE_BYTES`.
 */
export class TranspositionTable {
  private readonly keyWords: number;
  private readonly slotWords: number;
  private slotCount = INITIAL_SLOTS;
  private words: Int32Array;
  private storeCount = 0;

  /** `key` identifies the current position. The searcher changes it in place as it plays. */
  constructor(private readonly key: Int32Array) {
    this.keyWords = key.length;
    this.slotWords = key.length + 1;
    this.words = new Int32Array(this.slotCount * this.slotWords);
  }

  /** What is known about the current position. */
  lookUp(): Bounds {
    const { words, key, keyWords } = this;
    const slot = this.slotStart(key, 0);
    for (let i = 0; i < keyWords; i++) {
      if (words[slot + i] !== key[i]) return NOTHING_KNOWN;
    }
    return words[slot + keyWords];
  }

  /** Records that the score of the current position is from `lower` to `upper`. */
  store(lower: number, upper: number): void {
    this.storeCount++;
    if (this.storeCount >= this.slotCount && this.canGrow()) this.grow();
    const { words, key, keyWords } = this;
    const slot = this.slotStart(key, 0);
    for (let i = 0; i < keyWords; i++) words[slot + i] = key[i];
    words[slot + keyWords] = packBounds(lower, upper);
  }

  /** The index in `words` of the slot for the key that begins at `source[keyStart]`. */
  private slotStart(source: Int32Array, keyStart: number): number {
    const hash = hashWords(source, keyStart, this.keyWords);
    return (hash & (this.slotCount - 1)) * this.slotWords;
  }

  private canGrow(): boolean {
    return GROWTH_FACTOR * this.words.length * Int32Array.BYTES_PER_ELEMENT <= MAX_TABLE_BYTES;
  }

  private grow(): void {
    const { words: oldWords, keyWords, slotWords } = this;
    const words = new Int32Array(GROWTH_FACTOR * oldWords.length);
    this.words = words;
    this.slotCount *= GROWTH_FACTOR;
    for (let oldSlot = 0; oldSlot < oldWords.length; oldSlot += slotWords) {
      if (oldWords[oldSlot + keyWords] === NOTHING_KNOWN) continue;
      const slot = this.slotStart(oldWords, oldSlot);
      for (let i = 0; i < slotWords; i++) words[slot + i] = oldWords[oldSlot + i];
    }
  }
}

/**
 * A lower and an upper bound on a score, in one 32-bit word. Each half holds the distance of its
 * bound from the widest possible one, so 0, the content of an unused slot, means "nothing known".
 */
export type Bounds = number;

function packBounds(lower: number, upper: number): Bounds {
  return ((WIDEST_BOUND - upper) << HALF_BITS) | (lower + WIDEST_BOUND);
}

export function lowerBoundOf(bounds: Bounds): number {
  return (bounds & LOW_HALF) - WIDEST_BOUND;
}

export function upperBoundOf(bounds: Bounds): number {
  return WIDEST_BOUND - (bounds >>> HALF_BITS);
}

/** A hash of `count` words, from `words[start]` on. */
function hashWords(words: Int32Array, start: number, count: number): number {
  let hash = 0;
  for (let i = 0; i < count; i++) {
    hash = Math.imul(hash ^ words[start + i], WORD_MULTIPLIER);
    hash ^= hash >>> WORD_SHIFT;
  }
  return Math.imul(hash, FINAL_MULTIPLIER) >>> FINAL_SHIFT;
}

/** Identifies a two-player position by the marks that were made since a search began. */
export class CellKey {
  readonly words: Int32Array;

  constructor(cellCount: number) {
    this.words = new Int32Array(Math.ceil(cellCount / CELLS_PER_WORD));
  }

  /** Adds a player's mark to the key, or removes it if it is there. */
  toggle(cell: number, player: number): void {
    const word = Math.floor(cell / CELLS_PER_WORD);
    const shift = (cell % CELLS_PER_WORD) * BITS_PER_CELL;
    this.words[word] ^= player << shift;
  }

  /** A whole number that is almost surely different for each position. */
  hash(): number {
    let low = 0;
    let high = 0;
    for (const word of this.words) {
      low = Math.imul(low ^ word, WORD_MULTIPLIER);
      low ^= low >>> WORD_SHIFT;
      high = Math.imul(high ^ low, FINAL_MULTIPLIER);
    }
    return (high >>> (WORD_BITS - HIGH_HASH_BITS)) * 2 ** WORD_BITS + (low >>> 0);
  }
}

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
