// What every command has: a way to read its arguments, and the exit codes.
import { once } from 'node:events';
import { parseArgs, type ParseArgsConfig } from 'node:util';
import { messageOf, UsageError } from '../grader/run/errors.js';

export const EXIT_DONE = 0;
export const EXIT_BELOW_MINIMUM = 1;
export const EXIT_WRONG_INPUT = 2;
export const EXIT_GRADER_FAILED = 3;

/** How to write a command that can be pasted. One that was started through npx is not on the PATH. */
export const COMMAND_NAME = /^["']?gridrules\b/.test(process.env.npm_lifecycle_script ?? '')
  ? 'npx gridrules'
  : 'gridrules';

/** One of the `gridrules` commands. `run` gives its exit code. */
export interface Command {
  readonly summary: string;
  readonly help: string;
  run(args: string[]): number | Promise<number>;
}

/** Writes to standard output, and waits if the reader is behind, so that memory does not fill. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

/** The arguments do not have the form that the command takes. */
export class ArgumentsError extends UsageError {}

type Options = NonNullable<ParseArgsConfig['options']>;

/**
 * Parses a command's arguments. `names` lists the positional ones as its help writes them, with
 * the optional ones in square brackets.
 */
export function readArguments<T extends Options>(args: string[], names: string[], options: T) {
  const parsed = parseOptions(args, options);
  checkPositionals(parsed.positionals, names);
  return parsed;
}

function parseOptions<T extends Options>(args: string[], options: T) {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    // After an unknown option, Node adds advice about "--" that does not help with a typing error.
    throw new ArgumentsError(messageOf(error).replace(/\. To specify a positional.*/s, '.'));
  }
}

function checkPositionals(given: string[], names: string[]): void {
  if (given.length > names.length) {
    throw new ArgumentsError(`There is one argument too many: "${given[names.length]}".`);
  }
  if (given.length === names.length) return;
  const firstMissing = names[given.length];
  const isOptional = firstMissing.startsWith('[');
  if (!isOptional) throw new ArgumentsError(`${firstMissing} is missing.`);
}

/** From one to nine digits, with no leading zero. */
const POSITIVE_INTEGER = /^[1-9]\d{0,8}$/;

/** Reads the value of a flag that takes a whole number, if the flag was given. */
export function wholeFlag(text: string | undefined, flag: string): number | undefined {
  if (text === undefined) return undefined;
  if (!POSITIVE_INTEGER.test(text)) {
    throw new UsageError(`--${flag} must be a whole number from 1 up, not "${text}".`);
  }
  return Number(text);
}

const DECIMAL = /^(?:\d+\.?\d*|\.\d+)$/;

/** Reads the value of a flag that takes a number from 0 to 1, if the flag was given. */
export function fractionFlag(text: string | undefined, flag: string): number | undefined {
  if (text === undefined) return undefined;
  if (!DECIMAL.test(text) || Number(text) > 1) {
    throw new UsageError(`--${flag} must be a number from 0 to 1, such as 0.8, not "${text}".`);
  }
  return Number(text);
}

/** Looks up a name that the user typed. `what` is the word for it in an error, such as "format". */
export function choiceOf<T>(table: Readonly<Record<string, T>>, name: string, what: string): T {
  if (Object.hasOwn(table, name)) return table[name];
  throw new UsageError(
    `There is no ${what} "${name}". Choose from: ${Object.keys(table).join(', ')}.`,
  );
}
