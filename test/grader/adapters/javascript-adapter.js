// Drives the JavaScript adapter with request lines, as the runner does.
import { spawn } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setUpJavaScript } from '../../../src/grader/run/languages/javascript.js';
import { folder, write } from '../../support/cli.js';
import { writeRequests } from './protocol.js';

export const callable = (kind, name, ...parameters) => ({
  kind,
  name,
  className: kind === 'method' ? 'Board' : undefined,
  parameters: parameters.map((parameter) => ({ name: parameter })),
});

function readReplies(output) {
  const result = { notes: [], outcomes: [] };
  for (const [, word, rest] of output.matchAll(/^@gridrules (\S+) (.*)$/gm)) {
    if (word === 'note') result.notes.push(rest);
    else if (word === 'ready') result.facts = JSON.parse(rest);
    else if (rest.startsWith('= ')) result.outcomes.push({ value: JSON.parse(rest.slice(2)) });
    else if (rest.startsWith(': ')) result.outcomes.push(JSON.parse(rest.slice(2)));
    else result[word] = rest;
  }
  return result;
}

let runCount = 0;

/** `files` is one source, or several by name with the main one first. A request is a list of steps. */
export async function runAdapter(files, requests, options = {}) {
  const { callables = [callable('function', 'check_winner', 'board')] } = options;
  const name = `run-${runCount++}`;
  const root = join(folder, name, 'student');
  const [main, ...others] = Object.entries(files.length ? { 'main.js': files } : files)
    .map(([file, source]) => join(folder, write(`${name}/student/${file}`, source)))
    .filter((path) => /\.[cm]?js$/.test(path));
  const glue = options.glue && join(folder, write(`${name}/glue.js`, options.glue));
  const scratch = mkdtempSync(join(folder, 'scratch-'));
  const prepare = await setUpJavaScript({ callables, glue, scratch });
  const { command } = await prepare({ main, others, root }, join(folder, name));

  const child = spawn(command[0], command.slice(1), {
    cwd: root,
    env: { ...process.env, ...options.env },
    stdio: ['ignore', 'ignore', 'inherit', 'pipe', 'pipe'],
    timeout: 60_000,
  });
  // An adapter that stops early never reads its requests.
  child.stdio[3].on('error', () => {}).end(writeRequests(requests));
  return readReplies(await text(child.stdio[4]));
}
