// What every stored format shares: JSON text, a format name and a version, and one error code.
import { describeValue, fail, GridRulesError } from '../errors.js';
import { checkKeys, checkLimit, isRecord, throwInvalid } from './checks.js';
import { asBytes, decode } from './text.js';

/** Limit: characters in the JSON of a saved game or strategy. */
export const MAX_STORED_TEXT = 200_000_000;

/** Limit: levels of nesting in stored JSON. */
export const MAX_STORED_DEPTH = 100;

/** Runs a reader, and turns any error of ours but `too-large` into `invalid-data` that says where. */
export function withErrorContext<T>(where: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof GridRulesError) || error.code === 'too-large') throw error;
    fail('invalid-data', `${where}: ${error.message}`);
  }
}

const DECODE_FIRST =
  'Decode them in their own encoding, as with new TextDecoder("utf-16").decode(bytes), and pass the text.';
const BYTE_ORDER_MARK = /^\uFEFF/;

/** Parses JSON, as text or as the bytes of a file. Anything else is taken to be parsed already. */
export function parseJson(json: unknown): unknown {
  if (typeof json === 'string') return parseText(json);
  const bytes = asBytes(json);
  if (!bytes) return json;
  checkLimit(bytes.length, MAX_STORED_TEXT, 'bytes of JSON');
  return parseText(decode(bytes, 'UTF-8', DECODE_FIRST));
}

function parseText(json: string): unknown {
  checkLimit(json.length, MAX_STORED_TEXT, 'characters of JSON');
  checkDepth(json);
  try {
    return JSON.parse(json.replace(BYTE_ORDER_MARK, ''));
  } catch (error) {
    const { message } = error as Error;
    fail('invalid-data', `${locateSyntaxError(json, message)} is not JSON. ${message}`);
  }
}

const EXCERPT_LENGTH = 60;
const MAX_LINES_COUNTED = 1_000_000;

/** Names the line at fault. Engines give the position only in their message, and some not at all. */
function locateSyntaxError(json: string, message: string): string {
  const position = /position (\d+)/.exec(message)?.[1];
  if (position === undefined) return describeValue(json);
  const lines = json.slice(0, Number(position) + 1).split('\n', MAX_LINES_COUNTED);
  const excerpt = lines[lines.length - 1].slice(-EXCERPT_LENGTH);
  return `Line ${lines.length}, ${describeValue(excerpt)},`;
}

/** Refuses deep nesting first, since `JSON.parse` spends gigabytes on a text of nothing but brackets. */
function checkDepth(json: string): void {
  let depth = 0;
  let inString = false;
  for (let i = 0; i < json.length; i++) {
    const char = json[i];
    if (char === '\\') {
      i++; // The next character is escaped.
    } else if (char === '"') {
      inString = !inString;
    } else if (!inString && (char === ']' || char === '}')) {
      depth--;
    } else if (!inString && (char === '[' || char === '{')) {
      depth++;
      checkLimit(depth, MAX_STORED_DEPTH, 'levels of JSON');
    }
  }
}

/** Checks a stored value's `format`, `version` and keys, in the order that gives the best message. */
export function readStoredObject(
  json: unknown,
  format: string,
  keys: readonly string[],
): Record<string, unknown> {
  const data = parseJson(json);
  if (!isRecord(data)) throwInvalid('It', 'an object', data);
  if (data.format !== undefined && data.format !== format) {
    throwInvalid('format', describeValue(format), data.format);
  }
  if (typeof data.version === 'number' && data.version > 1) {
    fail('invalid-data', `It has version ${data.version}, which needs a later gridrules.`);
  }
  checkKeys(data, 'the top level', ['format', 'version', ...keys]);
  if (data.format !== format) throwInvalid('format', describeValue(format), data.format);
  if (data.version !== 1) throwInvalid('version', '1', data.version);
  return data;
}

/** Deep equality, for stored forms, whose keys are always in the same order. */
export function isSameData(a: object, b: object): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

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
