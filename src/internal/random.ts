// Seeded output is part of the public promise, and frozen by tests: change nothing that alters it.
import { throwInvalid } from './checks.js';

/** Fixes a random outcome on every platform and in every release. `7` and `'7'` are the same seed. */
export type Seed = number | string;

/** Gives a whole number from 0 to `bound - 1`, each equally likely. `bound` is at most 2³². */
export type Random = (bound: number) => number;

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
      if (block + bound <= 2 ** 32) return (word - block) >>> 0;
    }
  };
}

/** Chris Doty-Humphrey's sfc32 generator, with the text stirred in one character a round. */
function seededWords(text: string): () => number {
  const state = Int32Array.of(0x243f6a88, 0x13198a2e, 0x299f31d0, 1);
  const next = (): number => {
    const b = state[1];
    const c = state[2];
    const word = (state[0] + b + state[3]++) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + word;
    return word >>> 0;
  };
  for (let i = 0; i < text.length; i++) {
    state[0] ^= Math.imul(text.charCodeAt(i) + 1, 0x9e3779b1);
    for (let round = 0; round < 4; round++) next();
  }
  for (let round = 0; round < 16; round++) next();
  return next;
}

function cryptoWords(): () => number {
  const words = new Uint32Array(256);
  let left = 0;
  return () => {
    if (left === 0) left = crypto.getRandomValues(words).length;
    return words[--left];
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
