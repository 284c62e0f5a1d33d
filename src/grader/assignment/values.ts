// Checks on the single values of an assignment file.
import { checkChoice, checkList, throwInvalid } from '../../internal/checks.js';
import type { ArgumentName, Value } from '../types.js';

/** Limit: the `weight` of a game or a task. */
export const MAX_WEIGHT = 1_000_000;
/** Limit: characters in the name of a function, class or package. */
const MAX_IDENTIFIER_LENGTH = 100;

const IDENTIFIER = /^[A-Za-z_]\w*$/;
const ARGUMENT_NAMES: readonly ArgumentName[] = [
  'board',
  'k',
  'player',
  'row',
  'col',
  'rows',
  'cols',
  'move',
  'index',
];

export function checkIdentifier(value: unknown, name: string): string {
  if (typeof value !== 'string' || !IDENTIFIER.test(value)) {
    throwInvalid(name, 'a name of letters, digits and underscores', value);
  }
  return checkNameLength(value, name);
}

export function checkNameLength(value: string, name: string): string {
  if (value.length <= MAX_IDENTIFIER_LENGTH) return value;
  throwInvalid(name, `a name of ${MAX_IDENTIFIER_LENGTH} characters at most`, value);
}

export function checkAmount(value: unknown, name: string, max: number): number {
  if (typeof value === 'number' && value > 0 && value <= max) return value;
  throwInvalid(name, `a number above 0, and ${max} at most`, value);
}

export function checkValue(value: unknown, name: string, maxLength: number): Value {
  if (typeof value === 'string' && value.length <= maxLength) return value;
  if (value === null || typeof value === 'boolean' || Number.isFinite(value)) return value as Value;
  throwInvalid(
    name,
    `short text (${maxLength} characters at most), a number, true, false or null`,
    value,
  );
}

export function checkArguments(
  value: unknown,
  name: string,
  allowed = ARGUMENT_NAMES,
): ArgumentName[] {
  const args = Array.from(checkList(value, name), (arg) =>
    checkChoice(arg, `Each of ${name}`, allowed),
  );
  if (new Set(args).size < args.length) throwInvalid(name, 'a list with no name twice', args);
  return args;
}

/** Checks a value that may be left out. */
export function optional<T>(value: unknown, check: (value: unknown) => T): T | undefined {
  return value === undefined ? undefined : check(value);
}

/** Names are the same if they differ only in letter case and underscores. This removes both. */
export function normaliseNames(text: string): string {
  return text.replaceAll('_', '').toLowerCase();
}

export function isSameName(a: string, b: string): boolean {
  return normaliseNames(a) === normaliseNames(b);
}
