// Speaks the adapters' protocol to the Python adapter, with no runner in between.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync } from 'node:fs';
import { join, relative } from 'node:path';
import { folder, write } from '../../support/cli.js';
import { readReplies, writeRequests } from './protocol.js';

/** Set this to try the adapter on another version of Python. */
const PYTHON = process.env.GRIDRULES_TEST_PYTHON ?? 'python3';
cpSync('src/grader/adapters/python', join(folder, 'adapter'), { recursive: true });
const LAUNCHER = join(folder, write('launch.py', 'from adapter.main import main\nmain()'));

export const callable = (name, parameters = [], rest = {}) => ({
  kind: 'function',
  name,
  parameters: parameters.map((each) => (typeof each === 'string' ? { name: each } : each)),
  ...rest,
});

/**
 * Loads a student's files, of which the first is the main one, and makes the requests, each a list
 * of steps. It gives the outcomes, the notes, and each other line's text under its first word.
 */
export function runAdapter(files, callables, requests, { glue, env, symbols = [] } = {}) {
  const home = relative(folder, mkdtempSync(join(folder, 'run-')));
  const put = (name, content) => join(folder, write(join(home, name), content));
  const named = typeof files === 'string' ? { 'game.py': files } : files;
  const paths = Object.entries(named).map(([name, text]) => put(join('student', name), text));
  const settings = { callables, symbols, imports: [], needsNumpy: false };
  if (glue) settings.glue = put('glue.py', glue);
  const root = join(folder, home, 'student');
  const sources = paths.filter((path) => path.endsWith('.py'));
  const run = spawnSync(PYTHON, [LAUNCHER, put('settings.json', settings), root, ...sources], {
    cwd: root,
    input: writeRequests(requests),
    env: { ...process.env, OPENBLAS_NUM_THREADS: '1', ...env },
    encoding: 'utf8',
    timeout: 120_000,
  });
  if (run.status !== 0) throw new Error(`The adapter failed: ${run.stderr}${run.stdout}`);
  return readReplies(run.stdout);
}
