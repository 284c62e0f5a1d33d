/** Lists of numbers, end to end: list i is `items` from `starts[i]` up to `starts[i + 1]`. */
export interface PackedLists {
  readonly starts: Int32Array;
  readonly items: Int32Array;
}

export function pack(patterns: Iterable<readonly number[]>): PackedLists {
  const starts = [0];
  let items = new Int32Array(16);
  let length = 0;
  for (const cells of patterns) {
    if (length + cells.length > items.length) {
      const full = items;
      items = new Int32Array(2 * (length + cells.length));
      items.set(full);
    }
    for (const cell of cells) items[length++] = cell;
    starts.push(length);
  }
  return { starts: Int32Array.from(starts), items: items.slice(0, length) };
}

/** The patterns through each cell. Cells share buckets where a huge board has few patterns. */
export function indexByCell(patterns: PackedLists, cells: number): PackedLists {
  const buckets = Math.min(cells, 16 * patterns.items.length + 1);
  const starts = new Int32Array(buckets + 1);
  for (const cell of patterns.items) starts[cell % buckets]++;
  for (let bucket = 1; bucket <= buckets; bucket++) starts[bucket] += starts[bucket - 1];
  const items = new Int32Array(patterns.items.length);
  for (let i = 0, id = 0; i < items.length; i++) {
    if (i === patterns.starts[id + 1]) id++;
    items[--starts[patterns.items[i] % buckets]] = id;
  }
  return { starts, items };
}
