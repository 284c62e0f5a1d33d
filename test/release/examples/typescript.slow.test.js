// Compiles examples/typescript as its readers are told to, and runs the result.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';

// Inside the checkout, "gridrules" is the build.
mkdirSync('.cache', { recursive: true });
const outDir = mkdtempSync('.cache/examples-');
afterAll(() => rmSync(outDir, { recursive: true }));

const run = (name) => execFileSync(process.execPath, [join(outDir, name)], { encoding: 'utf8' });

let compiler;
beforeAll(() => {
  const args = ['--project', 'examples/typescript', '--strict', '--outDir', outDir];
  compiler = spawnSync(process.execPath, ['node_modules/typescript/bin/tsc', ...args], {
    encoding: 'utf8',
  });
});

test('the TypeScript examples compile strictly against the build', () => {
  expect(compiler).toMatchObject({ status: 0, stdout: '' });
  expect(readdirSync(outDir)).toEqual(['bingo.js', 'custom-strategy.js']);
});

test('custom-strategy marks the four corners of the winning rectangle', () => {
  const output = run('custom-strategy.js');
  expect(output.match(/\[X\]/g)).toHaveLength(4);
  expect(output).toContain('Player 1 wins with a rectangle.');
});

test('bingo refuses a false claim and awards three prizes, in the same way on each run', () => {
  const output = run('bingo.js');
  expect(output).toMatch(/claims one line on call 1: the ticket is not complete\.\nAlan joins/);
  const won = [...output.matchAll(/claims (.*) on call \d+: it is good/g)].map(([, name]) => name);
  expect([...new Set(won)]).toEqual(['one line', 'two lines', 'full house']);
  expect(run('bingo.js')).toBe(output);
});
