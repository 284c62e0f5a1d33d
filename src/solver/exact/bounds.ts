/**
 * A lower and an upper bound on a score, in one 32-bit word. Each half holds the distance of its
 * bound from the widest possible one, so 0, the content of an unused slot, means "nothing known".
 */
export type Bounds = number;

export const NOTHING_KNOWN: Bounds = 0;
const WIDEST_BOUND = 0x7fff;
const HALF_BITS = 16;
const LOW_HALF = 0xffff;

export function packBounds(lower: number, upper: number): Bounds {
  return ((WIDEST_BOUND - upper) << HALF_BITS) | (lower + WIDEST_BOUND);
}

export function lowerBoundOf(bounds: Bounds): number {
  return (bounds & LOW_HALF) - WIDEST_BOUND;
}

export function upperBoundOf(bounds: Bounds): number {
  return WIDEST_BOUND - (bounds >>> HALF_BITS);
}
