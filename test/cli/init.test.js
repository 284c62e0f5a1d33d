import { mkdtempSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { readTree } from '../../src/grader/run/files.js';
import { cli, folder } from '../support/cli.js';

const textsIn = (path) =>
  Array.from(readTree(pathToFileURL(path)), ([name, content]) => [name, String(content)]);

test('init copies every folder of examples/assignments, and suggests a command', () => {
  expect(cli(['init', '--out', 'all']).stdout).toContain('Try it: gridrules grade all/tic-tac-toe');
  expect(readdirSync(join(folder, 'all'))).toContain('minimax');
  expect(textsIn(join(folder, 'all'))).toEqual(textsIn('examples/assignments'));
});

test('the command finds its adapters, and grades a starter', () => {
  cli(['init', 'tic-tac-toe']);
  const args = ['tic-tac-toe/assignment.json', 'tic-tac-toe/checker.js', '--format', 'json'];
  const { score, error } = JSON.parse(cli(['grade', ...args]).stdout);
  expect([score, error]).toEqual([0, undefined]);
});

test.each(['gridrules', '"gridrules"', "'gridrules'"])(
  'it suggests npx if npm names it as %s',
  (script) => {
    const env = { ...process.env, npm_lifecycle_script: script };
    const { stdout } = cli(['init', 'bingo', '--out', mkdtempSync(join(folder, 'npx-'))], { env });
    expect(stdout).toContain('Try it: npx gridrules grade');
  },
);
