// Checks on arguments. Types do not bind JavaScript callers or stored data, so each takes `unknown`.
import { describeValue, fail, type ErrorCode } from '../errors.js';

/** Throws an error in the standard words: "k must be a whole number, not 1.5." */
export function throwInvalid(
  name: string,
  wanted: string,
  value: unknown,
  code: ErrorCode = 'invalid-rules',
): never {
  fail(code, `${name} must be ${wanted}, not ${describeValue(value)}.`);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !isList(value);
}

export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

export function isIntegerBetween(value: unknown, min: number, max: number): value is number {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}

export function checkInteger(
  value: unknown,
  name: string,
  min = 1,
  max = Infinity,
  code?: ErrorCode,
): number {
  if (isIntegerBetween(value, min, max)) return value;
  const upperBound = max < Infinity ? `to ${max}` : 'up';
  throwInvalid(name, `a whole number from ${min} ${upperBound}`, value, code);
}

/** An optional switch, off unless given. */
export function checkFlag(value: unknown, name: string): boolean {
  if (value !== undefined && typeof value !== 'boolean') throwInvalid(name, 'true or false', value);
  return value === true;
}

export function checkText(value: unknown, name: string): string {
  if (typeof value !== 'string' || value.trim() === '') throwInvalid(name, 'some text', value);
  return value;
}

export function checkList(value: unknown, name: string, code?: ErrorCode): readonly unknown[] {
  return isList(value) ? value : throwInvalid(name, 'a list', value, code);
}

export function checkChoice<T>(value: unknown, name: string, choices: readonly T[]): T {
  if (choices.includes(value as T)) return value as T;
  throwInvalid(name, `one of ${choices.map((choice) => describeValue(choice)).join(', ')}`, value);
}

/** An object with none but the given keys, so that a typo is named instead of ignored. */
export function checkKeys(
  value: unknown,
  name: string,
  keys: readonly string[],
  code: ErrorCode = 'invalid-rules',
): Record<string, unknown> {
  if (!isRecord(value)) throwInvalid(name, 'an object', value, code);
  for (const key of Object.keys(value)) {
    if (!keys.includes(key)) {
      fail(code, `Unknown key ${describeValue(key)} in ${name}. The keys are: ${keys.join(', ')}.`);
    }
  }
  return value;
}

/** Throws `too-large` if `amount` is above `limit`. `what` names the things that were counted. */
export function checkLimit(amount: number, limit: number, what: string): void {
  if (amount > limit) fail('too-large', `Too many ${what}: ${amount}, and the limit is ${limit}.`);
}

/**
 * `T` as an argument: each optional key may also be given as `undefined`. That makes a difference
 * only under TypeScript's `exactOptionalPropertyTypes`.
 */
export type WithUndefined<T> = {
  [Key in keyof T]: undefined extends T[Key] ? T[Key] | undefined : T[Key];
};
