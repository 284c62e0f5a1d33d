// A seed gives the same numbers in every release, and tests hold that: change nothing that alters them.
import { throwInvalid } from './checks.js';

/** Fixes a random outcome on every platform and in every release. `7` and `'7'` are the same seed. */
export type Seed = number | string;

/** Gives a whole number from 0 to `bound - 1`, each equally likely. `bound` is at most 2³². */
export type Random = (bound: number) => number;

/** A word is a 32-bit whole number. `>>> 0` keeps a value in that form. */
const WORD_COUNT = 2 ** 32;

export function checkSeed(seed: unknown): Seed | undefined {
  if (seed === undefined || typeof seed === 'string' || Number.isFinite(seed)) {
    return seed as Seed | undefined;
  }
  throwInvalid('seed', 'a number or text', seed);
}

/**
 * A source of random numbers: seeded, or else from `crypto.getRandomValues`. Each `purpose` has a
 * stream of its own, so one seed can deal the cards and draw the balls without linking them.
 */
export function createRandom(seed: unknown, purpose: string): Random {
  const checked = checkSeed(seed);
  const next = checked === undefined ? cryptoWords() : seededWords(`${purpose}:${checked}`);
  return (bound) => {
    // Rejection sampling: a word in the last, partial block of `bound` would favour low results.
    for (;;) {
      const word = next();
      const block = Math.floor(word / bound) * bound;
      if (block + bound <= WORD_COUNT) return (word - block) >>> 0;
    }
  };
}

/**
 * For choices that nobody could gain by predicting, such as which of two equal moves to play. It
 * needs no `crypto`, which React Native lacks.
 */
export function createCasualRandom(seed: unknown, purpose: string): Random {
  return createRandom(seed === undefined ? Math.random() : seed, purpose);
}

/** Any fixed numbers would do as a first state. These are from the hexadecimal digits of pi. */
const FIRST_STATE = [0x243f6a88, 0x13198a2e, 0x299f31d0, 1];
/** 2³² divided by the golden ratio, which spreads a small number over all 32 bits. */
const GOLDEN_RATIO = 0x9e3779b1;
const ROUNDS_PER_CHARACTER = 4;
const WARM_UP_ROUNDS = 16;

/** Chris Doty-Humphrey's sfc32 generator, seeded by mixing in the text one character at a time. */
function seededWords(text: string): () => number {
  // Three words and a counter. The typed array wraps each sum round at 32 bits.
  const state = Int32Array.from(FIRST_STATE);
  const next = (): number => {
    const a = state[0];
    const b = state[1];
    const c = state[2];
    const counter = state[3];
    const word = (a + b + counter) | 0;
    // The three shifts are the ones that define sfc32.
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + word;
    state[3] = counter + 1;
    return word >>> 0;
  };
  for (let i = 0; i < text.length; i++) {
    state[0] ^= Math.imul(text.charCodeAt(i) + 1, GOLDEN_RATIO);
    for (let round = 0; round < ROUNDS_PER_CHARACTER; round++) next();
  }
  for (let round = 0; round < WARM_UP_ROUNDS; round++) next();
  return next;
}

/** Each call to the system is slow, so words are fetched in batches. */
const WORDS_PER_BATCH = 256;

function cryptoWords(): () => number {
  const words = new Uint32Array(WORDS_PER_BATCH);
  let unused = 0;
  return () => {
    if (unused === 0) {
      crypto.getRandomValues(words);
      unused = words.length;
    }
    unused--;
    return words[unused];
  };
}

/** Fisher–Yates, in place. With `count`, only that many leading items are settled. */
export function shuffle<T>(items: T[], random: Random, count = items.length): T[] {
  for (let i = 0; i < count; i++) {
    const j = i + random(items.length - i);
    const item = items[j];
    items[j] = items[i];
    items[i] = item;
  }
  return items;
}
