// Small helpers for lists, numbers and plain data.

/** `[make(0), make(1), …]`, `length` long. */
export function listOf<T>(length: number, make: (i: number) => T): T[] {
  const list = Array<T>(length);
  for (let i = 0; i < length; i++) list[i] = make(i);
  return list;
}

/** `length` whole numbers, counting up from `first`. */
export function range(length: number, first = 0): number[] {
  return listOf(length, (i) => first + i);
}

/** Whether a lazy sequence yields anything. It computes one item at most. */
export function hasAny(items: Iterable<unknown>): boolean {
  return !items[Symbol.iterator]().next().done;
}

/** Freezes plain data all the way down. What is frozen already is taken to be so throughout. */
export function deepFreeze<T>(value: T): T {
  if (!Object.isFrozen(value)) {
    for (const item of Object.values(value as object)) deepFreeze(item);
    Object.freeze(value);
  }
  return value;
}

/** Sorts items into lists by a key. The keys come in the order in which they were first met. */
export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Like `%`, but never negative. */
export function modulo(value: number, divisor: number): number {
  return ((value % divisor) + divisor) % divisor;
}

/** A function that computes its value when it is first called, and then remembers it. */
export function lazy<T extends object>(compute: () => T): () => T {
  let value: T | undefined;
  return () => {
    value ??= compute();
    return value;
  };
}

/** The value for a key, which is made if the cache lacks it. A cache that is full starts again. */
export function cached<T extends object>(
  cache: Map<string, T>,
  maxSize: number,
  key: string,
  make: () => T,
): T {
  const known = cache.get(key);
  if (known) return known;
  const value = make();
  if (cache.size >= maxSize) cache.clear();
  cache.set(key, value);
  return value;
}
