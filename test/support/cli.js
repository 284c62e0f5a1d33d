// Runs the built command in a scratch folder.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { inject, test } from 'vitest';

export const CLI = resolve('dist/cli.js');
export const folder = mkdtempSync(join(inject('scratch'), 'files-'));

export const cli = (args, options) =>
  spawnSync(process.execPath, [CLI, ...args], {
    cwd: folder,
    encoding: 'utf8',
    maxBuffer: 1e8,
    ...options,
  });
export const read = (name) => readFileSync(join(folder, name), 'utf8');

export function write(name, content) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(
    join(folder, name),
    typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content),
  );
  return name;
}

/** A test that needs a program. Without it, the test says so and is skipped, except in CI. */
export function needing(program) {
  const isThere = process.env.CI || !spawnSync(program, ['--version']).error;
  return (name, run) =>
    isThere ? test(name, run) : test.skip(`${name} (skipped: ${program} is not installed)`, run);
}

/** Two in a row on 2×3, which has few cases. */
export const tiny = {
  format: 'gridrules/assignment',
  version: 1,
  games: [{ rows: 2, cols: 3, win: { type: 'inARow', k: 2, directions: ['row'] } }],
  marks: { empty: ' ', players: ['X', 'O'] },
  secondsPerCall: 1,
};
export const RIGHT_JS =
  "function checkWinner(board) { return board.find((r) => r[1] !== ' ' && (r[0] === r[1] || r[2] === r[1]))?.[1]; }";
