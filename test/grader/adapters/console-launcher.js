// Speaks the launchers' protocol to a console program, with no grader in between.
import { spawn } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { join, relative } from 'node:path';
import { folder, write } from '../../support/cli.js';
import { runTool } from './protocol.js';

const EVENT_START = '\u001egridrules ';

const newFolder = () => mkdtempSync(join(folder, 'launcher-'));

/**
 * Gives a function that prepares one source, or several by name with the main one first. That gives
 * a function that plays the program.
 */
export async function preparerFor(setUpLauncher, mainName) {
  const prepare = await setUpLauncher({ packages: [], scratch: newFolder(), run: runTool });
  return async (files) => {
    const root = newFolder();
    const named = typeof files === 'string' ? { [mainName]: files } : files;
    const [main, ...others] = Object.entries(named).map(([name, text]) =>
      join(folder, write(join(relative(folder, root), name), text)),
    );
    const { command } = await prepare({ main, others, root }, newFolder(), runTool);
    return (inputs = [], seed = 1) => play(command, root, [...inputs], seed);
  };
}

/** Types a line at each wait, until none is left. It gives the output, with events in brackets. */
async function play([program, ...args], cwd, inputs, seed) {
  const env = { ...process.env, GRIDRULES_SEED: String(seed) };
  const child = spawn(program, args, { cwd, env, timeout: 60_000 });
  let transcript = '';
  let unread = '';
  for await (const chunk of child.stdout.setEncoding('utf8')) {
    unread += chunk;
    for (let found; (found = new RegExp(`${EVENT_START}(.*)\n`).exec(unread));) {
      const { event, text } = JSON.parse(found[1]);
      transcript += unread.slice(0, found.index);
      unread = unread.slice(found.index + found[0].length);
      if (event !== 'started') transcript += text ? `<${event}: ${text}>` : `<${event}>`;
      if (event !== 'waits') continue;
      if (inputs.length > 0) child.stdin.write(`${inputs.shift()}\n`);
      else child.kill();
    }
  }
  return (transcript + unread).replaceAll('\r\n', '\n');
}
