// Each move copies the board, and allocating an ArrayBuffer costs more than all the rest of the move.
// So copies are cut from a shared one, as in Node's pool of Buffers. No part of it is handed out twice.
import type { Marks } from '../board/marks.js';

const POOL_BYTES = 8192;

let pool: ArrayBuffer | undefined;
let used = 0;

export function copyMarks(marks: Marks): Marks {
  if (!pool || used + marks.length > pool.byteLength) {
    pool = new ArrayBuffer(marks.length > POOL_BYTES / 2 ? marks.length : POOL_BYTES);
    used = 0;
  }
  const copy = new Int8Array(pool, used, marks.length);
  used += marks.length;
  copy.set(marks);
  return copy;
}
