import { MAX_TABLE_BYTES } from '../internal/limits.js';

/** A lower and an upper bound on a score, in one number. */
const NO_BOUNDS = (0x7fff << 16) | 0x8001;
export const lowerOf = (bounds: number): number => (bounds << 16) >> 16;
export const upperOf = (bounds: number): number => bounds >> 16;

/**
 * A transposition table. It holds whole keys, so it never confuses two positions. It starts small
 * and grows with use, up to its cap; a new entry pushes out the one that was in its place.
 */
export class Table {
  private entries: Int32Array;
  private mask = 63;
  private stores = 0;
  private readonly width: number;

  /** `key` is the searcher's own, and always stands for its current position. */
  constructor(private readonly key: Int32Array) {
    this.width = key.length + 1;
    this.entries = new Int32Array((this.mask + 1) * this.width);
  }

  get(): number {
    const { entries, key } = this;
    const at = this.placeOf(key, 0);
    for (let i = 0; i < key.length; i++) if (entries[at + i] !== key[i]) return NO_BOUNDS;
    // An unused entry is all zeros, so bounds are stored in a form for which zero means none.
    return entries[at + key.length] ^ NO_BOUNDS;
  }

  set(lower: number, upper: number): void {
    if (++this.stores > this.mask && 16 * this.entries.length <= MAX_TABLE_BYTES) this.grow();
    const { entries, key } = this;
    const at = this.placeOf(key, 0);
    for (let i = 0; i < key.length; i++) entries[at + i] = key[i];
    entries[at + key.length] = ((upper << 16) | (lower & 0xffff)) ^ NO_BOUNDS;
  }

  private placeOf(words: Int32Array, from: number): number {
    let hash = 0;
    for (let i = 0; i < this.width - 1; i++) {
      hash = Math.imul(hash ^ words[from + i], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return ((Math.imul(hash, 0x85ebca6b) >>> 8) & this.mask) * this.width;
  }

  private grow(): void {
    const { entries: old, width } = this;
    const entries = (this.entries = new Int32Array(4 * old.length));
    this.mask = 4 * this.mask + 3;
    for (let from = 0; from < old.length; from += width) {
      if (old[from + width - 1] === 0) continue;
      const to = this.placeOf(old, from);
      for (let i = 0; i < width; i++) entries[to + i] = old[from + i];
    }
  }
}
