// A quick test that rules out a win. It ignores the left and right edges, and counts every free
// cell, so it may take a run for longer than it is, but never for shorter.
import { FREE, type Marks } from '../board/marks.js';

/** Whether the player certainly has no run of `k` through a cell. */
export function isFarFromRun(
  marks: Marks,
  player: number,
  index: number,
  cols: number,
  k: number,
): boolean {
  return (
    roughLength(marks, player, index, 1, k) < k &&
    roughLength(marks, player, index, cols, k) < k &&
    roughLength(marks, player, index, cols + 1, k) < k &&
    roughLength(marks, player, index, cols - 1, k) < k
  );
}

/** Counts outwards from a cell, in steps of `stride` through the array, up to `k` marks. */
function roughLength(
  marks: Marks,
  player: number,
  index: number,
  stride: number,
  k: number,
): number {
  let length = 1;
  for (let cell = index + stride; cell < marks.length && length < k; cell += stride) {
    if (marks[cell] !== player && marks[cell] !== FREE) break;
    length++;
  }
  for (let cell = index - stride; cell >= 0 && length < k; cell -= stride) {
    if (marks[cell] !== player && marks[cell] !== FREE) break;
    length++;
  }
  return length;
}
