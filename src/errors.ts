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
  | 'too-large';

const NAME = 'GridRulesError';

/** The one error that gridrules throws. A call that throws it has changed nothing. */
export class GridRulesError extends Error {
  /** The kind of fault. Unlike the message, it is the same in every release. */
  declare readonly code: ErrorCode;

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

/** Any value as short text for a message. Huge, deep and circular values are cut off. */
export function describeValue(value: unknown): string {
  if (typeof value === 'bigint') return `${value}n`;
  let text: string;
  try {
    let parts = 0;
    const shown: unknown =
      typeof value === 'object' || typeof value === 'string'
        ? JSON.stringify(value, (_, part: unknown) => (++parts > 80 ? fail('too-large', '') : part))
        : value;
    text = String(shown);
  } catch {
    return 'an object';
  }
  return text.length > 80 ? `${text.slice(0, 80)}…` : text;
}
