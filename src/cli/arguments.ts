import { parseArgs, type ParseArgsConfig } from 'node:util';
import { messageOf, UsageError } from '../runner/errors.js';

/** One of the `gridrules` commands. `run` gives its exit code. */
export interface Command {
  readonly summary: string;
  readonly help: string;
  run(args: string[]): number | Promise<number>;
}

/** Parses a command's arguments. `names` are its positional ones, the optional in [brackets]. */
export function readArguments<T extends NonNullable<ParseArgsConfig['options']>>(
  args: string[],
  names: string[],
  options: T,
) {
  let parsed;
  try {
    parsed = parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new UsageError(messageOf(error).replace(/\. To specify a positional.*/s, '.'));
  }
  const { positionals } = parsed;
  if (positionals.length > names.length)
    throw new UsageError(`There is one argument too many: "${positionals[names.length]}".`);
  const missing = names.at(positionals.length);
  if (missing && !missing.startsWith('[')) throw new UsageError(`${missing} is missing.`);
  return parsed;
}

export function wholeFlag(text: string | undefined, flag: string): number | undefined {
  if (text !== undefined && !/^[1-9]\d{0,8}$/.test(text))
    throw new UsageError(`--${flag} must be a whole number from 1 up, not "${text}".`);
  return text === undefined ? undefined : Number(text);
}

export function choiceOf<T>(table: Readonly<Record<string, T>>, name: string, what: string): T {
  if (Object.hasOwn(table, name)) return table[name];
  throw new UsageError(
    `There is no ${what} "${name}". Choose from: ${Object.keys(table).join(', ')}.`,
  );
}
