// Sets of small whole numbers, each held in one 32-bit word: bit n is 1 if n is in the set.

export const WORD_BITS = 32;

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
