import {
  checkChoice,
  checkKeys,
  checkLimit,
  checkList,
  isRecord,
  throwInvalid,
} from '../internal/checks.js';
import { parseJson, withErrorContext } from '../internal/stored.js';
import { corners, coverAll, postageStamp } from './areas.js';
import { allOf, anyOf, atLeast, hardWay, MAX_NESTING, MAX_PARTS } from './combinators.js';
import { cubeLine } from './cube.js';
import { loadCustom } from './custom.js';
import { inARow } from './in-a-row.js';
import { earlyFive, partOf } from './part-of.js';
import { shape } from './shape.js';
import { isStrategy, type WinStrategy } from './strategy.js';
import { anyColumn, anyDiagonal, anyLine, anyRow, namedRow } from './whole-lines.js';

/** How to read one type of stored strategy. */
interface Reader {
  readonly keys: readonly string[];
  /** The strategy's own function checks the values, so they are passed on as they are. */
  make(options: Record<string, unknown>, read: (part: unknown) => WinStrategy): WinStrategy;
}

function partsOf(of: unknown): unknown[] {
  const parts = checkList(of, 'of');
  checkLimit(parts.length, MAX_PARTS, 'strategies in one combination');
  return [...parts];
}

const READERS: Record<string, Reader> = {
  inARow: {
    keys: ['k', 'directions', 'exact', 'wrap'],
    make: ({ k, ...options }) => inARow(k as number, options),
  },
  anyRow: { keys: [], make: anyRow },
  anyColumn: { keys: [], make: anyColumn },
  anyDiagonal: { keys: [], make: anyDiagonal },
  anyLine: { keys: [], make: anyLine },
  corners: { keys: [], make: corners },
  coverAll: { keys: [], make: coverAll },
  postageStamp: { keys: ['size', 'cornersOnly'], make: postageStamp },
  shape: {
    keys: ['name', 'art', 'rotate', 'mirror', 'anywhere'],
    make: ({ name, art, ...options }) => shape(name as string, art as string, options),
  },
  cube: { keys: ['size'], make: ({ size }) => cubeLine(size as number) },
  earlyFive: { keys: [], make: earlyFive },
  namedRow: { keys: ['place'], make: ({ place }) => namedRow(place as 'top') },
  defineStrategy: { keys: ['name', 'description', 'patterns'], make: loadCustom },
  hardWay: { keys: ['of'], make: ({ of }, read) => hardWay(read(of)) },
  anyOf: { keys: ['of'], make: ({ of }, read) => anyOf(...partsOf(of).map(read)) },
  allOf: { keys: ['of'], make: ({ of }, read) => allOf(...partsOf(of).map(read)) },
  atLeast: { keys: ['n', 'of'], make: ({ n, of }, read) => atLeast(n as number, read(of)) },
  partOf: { keys: ['n', 'of'], make: ({ n, of }, read) => partOf(n as number, read(of)) },
};

/** Reads a parsed stored form. A strategy that is made already passes through. */
export function readStrategy(stored: unknown, depth = 0): WinStrategy {
  if (isStrategy(stored)) return stored;
  checkLimit(depth, MAX_NESTING, 'levels of nested strategies');
  if (!isRecord(stored)) throwInvalid('A strategy', 'an object with a type', stored);
  const { type, ...options } = stored;
  const name = checkChoice(type, 'The type of a strategy', Object.keys(READERS));
  const reader = READERS[name];
  checkKeys(stored, name, ['type', ...reader.keys]);
  return reader.make(options, (part) => readStrategy(part, depth + 1));
}

/**
 * Reads what a strategy's `toJSON` wrote, as the object, its text or its bytes.
 *
 * @example
 * loadStrategy({ type: 'atLeast', n: 2, of: { type: 'anyLine' } });
 * @throws `invalid-data`, `too-large`
 */
export function loadStrategy(json: unknown): WinStrategy {
  return withErrorContext('Cannot load the strategy', () => readStrategy(parseJson(json)));
}
