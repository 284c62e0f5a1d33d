// Many lists of numbers in two typed arrays, the layout known as compressed sparse rows. A million
// patterns take a fraction of the memory that a million arrays would.

/** Lists of numbers, end to end: list i is `items` from `starts[i]` up to `starts[i + 1]`. */
export interface PackedLists {
  readonly starts: Int32Array;
  readonly items: Int32Array;
}

export function countLists({ starts }: PackedLists): number {
  return starts.length - 1;
}

export function pack(lists: Iterable<readonly number[]>): PackedLists {
  const starts = [0];
  let items = new Int32Array(0);
  let length = 0;
  for (const list of lists) {
    if (length + list.length > items.length) {
      const larger = new Int32Array(2 * (length + list.length));
      larger.set(items);
      items = larger;
    }
    items.set(list, length);
    length += list.length;
    starts.push(length);
  }
  return { starts: Int32Array.from(starts), items: items.slice(0, length) };
}

/** Keeps the index small where a huge board has few patterns, such as its four corners. */
const MAX_BUCKETS_PER_ITEM = 16;

/**
 * An inverted index, built by counting sort: list `cell % countLists(index)` holds the numbers of
 * the patterns through that cell. Usually each cell has a list, or bucket, of its own.
 */
export function indexByCell(
  patterns: PackedLists,
  cellCount: number,
  bucketCount = Math.min(cellCount, MAX_BUCKETS_PER_ITEM * patterns.items.length + 1),
): PackedLists {
  const starts = new Int32Array(bucketCount + 1);
  for (const cell of patterns.items) starts[cell % bucketCount]++;
  // A running total turns each bucket's size into its end. Filling it moves that back to its start.
  for (let bucket = 1; bucket <= bucketCount; bucket++) starts[bucket] += starts[bucket - 1];
  const items = new Int32Array(patterns.items.length);
  for (let id = 0; id < countLists(patterns); id++) {
    for (let i = patterns.starts[id]; i < patterns.starts[id + 1]; i++) {
      const bucket = patterns.items[i] % bucketCount;
      starts[bucket]--;
      items[starts[bucket]] = id;
    }
  }
  return { starts, items };
}
