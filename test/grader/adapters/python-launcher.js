// Speaks the launchers' protocol to the Python launcher, with no grader in between.
import { spawnSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { join, relative } from 'node:path';
import { setUpPythonLauncher } from '../../../src/grader/run/languages/python.js';
import { folder, write } from '../../support/cli.js';
import { runTool } from './protocol.js';

const EVENT_START = '\u001egridrules ';

export const setUp = (packages) =>
  setUpPythonLauncher({ packages, scratch: mkdtempSync(join(folder, 'scratch-')), run: runTool });
const prepare = await setUp([]);

/**
 * Runs a program, whose first file is the main one, until it ends or has used all of the inputs.
 * In `transcript`, each wait is `<line>` or `<click>`. `end` is the event that ended the run.
 */
export async function launch(files, inputs = [], seed = 1, extraEnv = {}) {
  const root = mkdtempSync(join(folder, 'student-'));
  const named = typeof files === 'string' ? { 'game.py': files } : files;
  const [main, ...others] = Object.entries(named).map(([name, text]) =>
    join(folder, write(join(relative(folder, root), name), text)),
  );
  const { command, env } = await prepare({ main, others, root });
  const lines = inputs.map((input) => (typeof input === 'string' ? input : JSON.stringify(input)));
  const { stdout, stderr } = spawnSync(command[0], command.slice(1), {
    cwd: root,
    env: { ...process.env, ...env, ...extraEnv, GRIDRULES_SEED: String(seed) },
    input: lines.map((line) => `${line}\n`).join(''),
    encoding: 'utf8',
    maxBuffer: Infinity,
    timeout: 60_000,
  });
  if (stderr !== '') throw new Error(`The launcher failed: ${stderr}`);
  return { root, ...readEvents(stdout) };
}

function readEvents(output) {
  const run = { transcript: '', drawings: [], end: undefined };
  for (const part of output.split(EVENT_START).slice(1)) {
    const length = part.indexOf('\n');
    const event = JSON.parse(part.slice(0, length));
    if (event.event === 'waits') run.transcript += `<${event.for}>`;
    else if (event.event === 'drew') run.drawings.push(event);
    else if (event.event !== 'started') run.end = `${event.event}: ${event.text}`;
    run.transcript += part.slice(length + 1);
  }
  return run;
}
