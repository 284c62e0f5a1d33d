// Speaks the adapters' protocol to the Java adapter, with no runner in between.
import { spawnSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { join, relative } from 'node:path';
import { setUpJava } from '../../../src/grader/run/languages/java.js';
import { folder, write } from '../../support/cli.js';
import { readReplies, runTool, writeRequests } from './protocol.js';

export const callable = (name, parameters = [], rest = {}) => ({
  kind: 'function',
  name,
  parameters: parameters.map((each) => ({ name: each })),
  ...rest,
});

const newFolder = () => mkdtempSync(join(folder, 'java-'));
const put = (home, name, content) =>
  join(folder, write(join(relative(folder, home), name), content));

function setUp(callables, { glue } = {}) {
  const gluePath = glue && put(newFolder(), 'Glue.java', glue);
  return setUpJava({ callables, glue: gluePath, scratch: newFolder(), run: runTool });
}

/**
 * Gives a function that compiles a student's files, of which the first is the main one, and makes
 * the requests, each a list of steps. The adapter is compiled once, when it is first needed.
 */
export function adapterFor(callables, options) {
  let prepare;
  return async (files, requests = [], env = {}) => {
    prepare ??= await setUp(callables, options);
    const root = newFolder();
    const named = typeof files === 'string' ? { 'Game.java': files } : files;
    const paths = Object.entries(named).map(([name, text]) => put(root, name, text));
    const [main, ...others] = paths.filter((path) => path.endsWith('.java'));
    const { command } = await prepare({ main, others, root }, newFolder(), runTool);
    const run = spawnSync(command[0], command.slice(1), {
      cwd: root,
      input: writeRequests(requests),
      env: { ...process.env, ...env },
      encoding: 'utf8',
      timeout: 120_000,
    });
    if (run.status !== 0) throw new Error(`The adapter failed: ${run.stderr}${run.stdout}`);
    return readReplies(run.stdout);
  };
}
