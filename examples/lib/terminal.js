// What the examples share for the command line.
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';

/** Prints an error, and ends the program. */
export function quit(message) {
  console.log(`Error: ${message}`);
  process.exit(1);
}

/** Standard input, a line at a time. `readLine` gives null once the input has ended. */
export function openInput() {
  const input = createInterface({ input: process.stdin });
  // Unlike `input.question`, the iterator keeps the lines that arrive before they are asked for.
  const lines = input[Symbol.asyncIterator]();
  return {
    async readLine(prompt) {
      process.stdout.write(prompt);
      const { value, done } = await lines.next();
      return done ? null : value.trim();
    },
    close: () => input.close(),
  };
}

/** The values of the command line's flags. An unknown flag ends the program. */
export function readFlags(options) {
  try {
    return parseArgs({ options }).values;
  } catch (error) {
    return quit(error.message);
  }
}
