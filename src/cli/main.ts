#!/usr/bin/env node
import { version } from '../../package.json';
import { GridRulesError } from '../errors.js';
import { messageOf, UsageError } from '../grader/run/errors.js';
import { printable } from '../internal/text.js';
import { cases } from './cases.js';
import {
  ArgumentsError,
  choiceOf,
  EXIT_DONE,
  EXIT_GRADER_FAILED,
  EXIT_WRONG_INPUT,
  type Command,
} from './command.js';
import { grade } from './grade.js';
import { init } from './init.js';
import { judge } from './judge.js';
import { pack } from './pack.js';

const COMMANDS: Record<string, Command> = { init, grade, cases, pack, judge };

const NAME_WIDTH = 6;
const SUMMARIES = Object.entries(COMMANDS).map(
  ([name, { summary }]) => `  ${name.padEnd(NAME_WIDTH)} ${summary}`,
);

const HELP = `gridrules COMMAND [options]

Grades students' functions, classes and whole games of tic-tac-toe, connect four, gomoku and bingo.

${SUMMARIES.join('\n')}

"gridrules COMMAND --help" has more. To begin, try: gridrules init tic-tac-toe

Exit codes: 0 done; 1 an impossible board, an illegal move, or a score below --min-score;
2 a wrong argument or input file; 3 the grader itself failed, as when a language is not installed.

Grading is not a sandbox: submissions run with your rights.`;

function isHelpFlag(arg: string): boolean {
  return arg === '--help' || arg === '-h';
}

/** Does what the arguments ask, and gives the exit code. */
async function main(args: string[]): Promise<number> {
  if (args.length === 0) {
    console.log(`Usage: ${HELP}`);
    return EXIT_WRONG_INPUT;
  }
  const [name, ...rest] = args;
  // "gridrules help grade" means "gridrules grade --help".
  if (name === 'help' && rest.length > 0) return runCommand(rest[0], ['--help']);
  return runCommand(name, rest);
}

async function runCommand(name: string, args: string[]): Promise<number> {
  if (name === '--version') {
    console.log(version);
    return EXIT_DONE;
  }
  if (name === 'help' || isHelpFlag(name)) {
    console.log(`Usage: ${HELP}`);
    return EXIT_DONE;
  }
  const command = choiceOf(COMMANDS, name, 'command');
  if (args.some(isHelpFlag)) {
    console.log(`Usage: ${command.help}`);
    return EXIT_DONE;
  }
  try {
    return await command.run(args);
  } catch (error) {
    if (!(error instanceof ArgumentsError)) throw error;
    const [usage] = command.help.split('\n');
    throw new UsageError(`${error.message}\nUsage: ${usage}\n"gridrules ${name} --help" has more.`);
  }
}

function exitOnOutputError(error: NodeJS.ErrnoException): void {
  // EPIPE means that the reader has had enough, as in "gridrules cases FILE | head".
  process.exit(error.code === 'EPIPE' ? EXIT_DONE : EXIT_GRADER_FAILED);
}

process.stdout.on('error', exitOnOutputError);

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  console.error(printable(`gridrules: ${messageOf(error)}`));
  const isWrongInput = error instanceof UsageError || error instanceof GridRulesError;
  process.exitCode = isWrongInput ? EXIT_WRONG_INPUT : EXIT_GRADER_FAILED;
}
