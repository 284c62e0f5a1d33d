/** What went wrong, for programs. The manual's page on errors says when each is thrown. */
export type ErrorCode =
  | 'invalid-rules'
  | 'invalid-board'
  | 'invalid-data'
  | 'out-of-bounds'
  | 'occupied'
  | 'floating'
  | 'column-full'
  | 'already-called'
  | 'game-over'
  | 'wrong-turn'
  | 'forbidden'
  | 'invalid-move'
  | 'too-large';

const NAME = 'GridRulesError';

/** The one error that gridrules throws. A call that throws it has changed nothing. */
export class GridRulesError extends Error {
  /** The kind of fault. Unlike the message, it is the same in every release. */
  readonly code: ErrorCode;

  /** Makes an error with a code for programs and a message for people. */
  constructor(code: ErrorCode, message: string) {
    super(message);
    this.name = NAME;
    this.code = code;
  }

  /**
   * `import` and `require` load separate copies of this class, and `instanceof` should accept both.
   * @internal
   */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return (value as Error | undefined)?.name === NAME;
  }
}

export function fail(code: ErrorCode, message: string): never {
  throw new GridRulesError(code, message);
}

const MAX_DESCRIPTION_LENGTH = 80;

/** Any value as short text for a message. Huge, deep and circular values are cut off. */
export function describeValue(value: unknown): string {
  if (typeof value === 'bigint') return `${value}n`;
  try {
    const text = toText(value);
    return text.length > MAX_DESCRIPTION_LENGTH
      ? `${text.slice(0, MAX_DESCRIPTION_LENGTH)}…`
      : text;
  } catch {
    return 'an object';
  }
}

function toText(value: unknown): string {
  const isJson = ['object', 'string'].includes(typeof value);
  if (!isJson) return String(value);
  // Each part takes a character at least, so a value with more parts than that is not worth writing.
  let partCount = 0;
  const countPart = (_key: string, part: unknown): unknown => {
    partCount++;
    if (partCount > MAX_DESCRIPTION_LENGTH) throw new RangeError('The value has too many parts.');
    return part;
  };
  // A `toJSON` method can make this undefined.
  const json = JSON.stringify(value, countPart) as string | undefined;
  return json ?? 'undefined';
}
