/** Leaves out each value that is `undefined` or equal to its default, as the stored forms do. */
export function withoutDefaults<T extends object>(
  values: T,
  defaults: Readonly<Record<string, unknown>> = {},
): T {
  const kept = Object.entries(values).filter(
    ([key, value]) => value !== undefined && value !== defaults[key],
  );
  return Object.fromEntries(kept) as T;
}
