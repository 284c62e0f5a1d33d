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
