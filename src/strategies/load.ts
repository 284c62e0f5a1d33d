import { checkChoice, checkKeys, checkList, isRecord, throwInvalid } from '../internal/checks.js';
import { checkLimit, MAX_NESTING, MAX_PARTS } from '../internal/limits.js';
import { parseJson, withErrorContext } from '../internal/stored.js';
import { corners, coverAll, postageStamp } from './areas.js';
import { allOf, anyOf, atLeast, hardWay } from './combinators.js';
import { loadCustom } from './custom.js';
import { inARow } from './in-a-row.js';
import { anyColumn, anyDiagonal, anyLine, anyRow } from './lines.js';
import { shape } from './shape.js';
import { isStrategy, type WinStrategy } from './strategy.js';

/** A type's keys, and how to make it. The functions that it calls check the values. */
type Reader = [
  keys: string[],
  make: (options: Record<string, unknown>, read: (part: unknown) => WinStrategy) => WinStrategy,
];

function partsOf(of: unknown): unknown[] {
  const parts = checkList(of, 'of');
  checkLimit(parts.length, MAX_PARTS, 'strategies in one combination');
  return [...parts];
}

const READERS: Record<string, Reader> = {
  inARow: [
    ['k', 'directions', 'exact', 'wrap'],
    ({ k, ...options }) => inARow(k as number, options),
  ],
  anyRow: [[], anyRow],
  anyColumn: [[], anyColumn],
  anyDiagonal: [[], anyDiagonal],
  anyLine: [[], anyLine],
  corners: [[], corners],
  coverAll: [[], coverAll],
  postageStamp: [['size', 'cornersOnly'], postageStamp],
  shape: [
    ['name', 'art', 'rotate', 'mirror', 'anywhere'],
    ({ name, art, ...options }) => shape(name as string, art as string, options),
  ],
  defineStrategy: [['name', 'description', 'patterns'], loadCustom],
  hardWay: [['of'], ({ of }, read) => hardWay(read(of))],
  anyOf: [['of'], ({ of }, read) => anyOf(...partsOf(of).map(read))],
  allOf: [['of'], ({ of }, read) => allOf(...partsOf(of).map(read))],
  atLeast: [['n', 'of'], ({ n, of }, read) => atLeast(n as number, read(of))],
};

/** Reads a parsed stored form. A strategy that is made already passes through. */
export function readStrategy(stored: unknown, depth = 0): WinStrategy {
  if (isStrategy(stored)) return stored;
  checkLimit(depth, MAX_NESTING, 'levels of nested strategies');
  if (!isRecord(stored)) throwInvalid('A strategy', 'an object with a type', stored);
  const { type, ...options } = stored;
  const name = checkChoice(type, 'The type of a strategy', Object.keys(READERS));
  const [keys, make] = READERS[name];
  checkKeys(stored, name, ['type', ...keys]);
  return make(options, (part) => readStrategy(part, depth + 1));
}

/**
 * Reads what a strategy's `toJSON` wrote, as the object or its text.
 *
 * @example
 * loadStrategy({ type: 'atLeast', n: 2, of: { type: 'anyLine' } });
 * @throws `invalid-data`, `too-large`
 */
export function loadStrategy(json: unknown): WinStrategy {
  return withErrorContext('Cannot load the strategy', () => readStrategy(parseJson(json)));
}
