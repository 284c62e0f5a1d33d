import { MAX_TABLE_BYTES } from '../budget.js';
import { NOTHING_KNOWN, packBounds, type Bounds } from './bounds.js';
import { hashWords } from './hash.js';

/** The number of slots is always a power of two, so that a bit mask can pick one. */
const INITIAL_SLOTS = 64;
const GROWTH_FACTOR = 4;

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
