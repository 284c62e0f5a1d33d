// What the examples share for the command line.
import { parseArgs } from 'node:util';

export function quit(message) {
  console.log(`Error: ${message}`);
  process.exit(1);
}

export function readFlags(options) {
  try {
    return parseArgs({ options }).values;
  } catch (error) {
    return quit(error.message);
  }
}
