// The positions that a game has visited, as a hash table that never changes. Each bucket is a linked
// list, so a new table shares all its entries with the last, and a long game is not searched whole.
import { listOf } from '../../internal/lists.js';

interface Visit {
  readonly position: string;
  readonly earlier: Visit | null;
}

export type Visits = readonly (Visit | null)[];

const BUCKETS = 61;
const HASH_BASE = 31;

export function noVisits(): Visits {
  return listOf(BUCKETS, () => null);
}

export function withVisit(visits: Visits, position: string): Visits {
  const bucket = bucketOf(position);
  const copy = [...visits];
  copy[bucket] = Object.freeze({ position, earlier: visits[bucket] });
  return Object.freeze(copy);
}

export function countVisits(visits: Visits, position: string): number {
  let count = 0;
  for (let visit = visits[bucketOf(position)]; visit; visit = visit.earlier) {
    if (visit.position === position) count++;
  }
  return count;
}

function bucketOf(position: string): number {
  let hash = 0;
  for (let i = 0; i < position.length; i++) {
    hash = (hash * HASH_BASE + position.charCodeAt(i)) % BUCKETS;
  }
  return hash;
}
