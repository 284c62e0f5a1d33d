// Multiplicative hashing: a large odd multiplier mixes a word's bits into the high bits of the
// product, and a shift brings those back down.
const WORD_MULTIPLIER = 0x9e3779b1;
const WORD_SHIFT = 15;
const FINAL_MULTIPLIER = 0x85ebca6b;
const FINAL_SHIFT = 8;

/** A hash of `count` words, from `words[start]` on. */
export function hashWords(words: Int32Array, start: number, count: number): number {
  let hash = 0;
  for (let i = 0; i < count; i++) {
    hash = Math.imul(hash ^ words[start + i], WORD_MULTIPLIER);
    hash ^= hash >>> WORD_SHIFT;
  }
  return Math.imul(hash, FINAL_MULTIPLIER) >>> FINAL_SHIFT;
}
