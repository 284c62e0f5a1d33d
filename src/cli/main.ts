#!/usr/bin/env node
import { constants } from 'node:os';
import { version } from '../../package.json';
import { GridRulesError } from '../errors.js';
import { printable } from '../internal/text.js';
import { choiceOf, type Command } from './arguments.js';
import { cases } from './commands/cases.js';
import { grade } from './commands/grade.js';
import { init } from './commands/init.js';
import { judge } from './commands/judge.js';
import { pack } from './commands/pack.js';
import { messageOf, UsageError } from '../runner/errors.js';

const COMMANDS: Record<string, Command> = { init, grade, cases, pack, judge };

const HELP = `gridrules COMMAND [options]

Grades students' win checkers for tic-tac-toe, k in a row, connect four and bingo.

${Object.entries(COMMANDS)
  .map(([name, { summary }]) => `  ${name.padEnd(6)} ${summary}`)
  .join('\n')}

"gridrules COMMAND --help" has more. To begin, try: gridrules init tic-tac-toe

Exit codes: 0 done, whatever the score; 1 an impossible board; 2 a wrong argument or input file;
3 the grader itself failed, as when a language is not installed.

Grading is not a sandbox: submissions run with your rights.`;

async function main(args: string[]): Promise<number> {
  const isHelp = (arg: string): boolean => arg === '--help' || arg === '-h';
  const [name = 'help', ...rest] =
    args[0] === 'help' && args.length > 1 ? [args[1], '--help'] : args;
  if (name === '--version') console.log(version);
  else if (name === 'help' || isHelp(name)) console.log(`Usage: ${HELP}`);
  else {
    const command = choiceOf(COMMANDS, name, 'command');
    if (!rest.some(isHelp)) return command.run(rest);
    console.log(`Usage: ${command.help}`);
  }
  return args.length === 0 ? 2 : 0;
}

// Exiting, where a signal would just kill, lets the commands clean up.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  if (process.argv[2] === 'grade')
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
}
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? 0 : 3),
);

process.exitCode = await main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(printable(`gridrules: ${messageOf(error)}`));
  return error instanceof UsageError || error instanceof GridRulesError ? 2 : 3;
});
