// A look-up table that finds, in one step, the threats that a new disc makes along one line.
import { bit, hasSeveralBits, lowBits } from './bits.js';

/** The tables that have been built, by k. */
const gapTables: Int32Array[] = [];

/** `gapsCompletingRun` for every set of discs on 2k - 1 cells. */
export function gapTableFor(k: number): Int32Array {
  const length = 2 ** (2 * k - 1);
  gapTables[k] ??= Int32Array.from({ length }, (_, discs) => gapsCompletingRun(discs, k));
  return gapTables[k];
}

/** Of 2k - 1 cells in a line, those that would complete a run of k once the middle one is taken. */
function gapsCompletingRun(discs: number, k: number): number {
  const withMiddle = discs | bit(k - 1);
  let gaps = 0;
  for (let start = 0; start < k; start++) {
    const run = lowBits(k) << start;
    const missing = run & ~withMiddle;
    if (!hasSeveralBits(missing)) gaps |= missing;
  }
  return gaps;
}
