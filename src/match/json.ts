// Moves, options and an app's own data are JSON, so that a match can always be saved.
import { checkLimit, isList, isRecord, throwInvalid } from '../internal/checks.js';
import { deepFreeze } from '../internal/lists.js';
import { MAX_STORED_TEXT, parseJson } from '../internal/stored.js';

/** A frozen copy of a value, as it would come back from a saved match. */
export function copyJson(value: unknown, name: string, maxLength = MAX_STORED_TEXT): unknown {
  let text: string | undefined;
  try {
    text = JSON.stringify(value);
  } catch {
    // It is circular, or holds a bigint.
  }
  if (text === undefined) throwInvalid(name, 'a value that JSON can hold', value);
  checkLimit(text.length, maxLength, `characters in ${name}`);
  // In a saved match it lies a few levels down, which must not take it past the limit on nesting.
  const [[[copy]]] = parseJson(`[[[${text}]]]`) as unknown[][][];
  return deepFreeze(copy);
}

/** Whether `other` is the same JSON as `known`. It looks no deeper than `known` goes. */
export function isSameJson(known: unknown, other: unknown): boolean {
  if (isList(known)) {
    const isSameLength = isList(other) && other.length === known.length;
    return isSameLength && known.every((item, i) => isSameJson(item, other[i]));
  }
  if (!isRecord(known) || !isRecord(other)) return known === other;
  const keys = new Set([...Object.keys(known), ...Object.keys(other)]);
  return [...keys].every((key) => isSameJson(ownValue(known, key), ownValue(other, key)));
}

/** A key such as `__proto__` must not find what every object inherits. */
function ownValue(record: Record<string, unknown>, key: string): unknown {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}
