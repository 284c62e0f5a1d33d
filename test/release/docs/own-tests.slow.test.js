// Runs the guide's examples for vitest, pytest and JUnit, on a right checker and on a faulty one.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { blocksOf, isOwnTestBlock } from '../../support/blocks.js';
import { CLI } from '../../support/cli.js';
import { JUNIT, needingRunner, PYTEST } from '../../support/test-runners.js';

const blocks = blocksOf('docs/grading.md');
const [vitest, pytest, junit] = blocks.filter(isOwnTestBlock).map(({ code }) => code);
const packing = blocks.map(({ code }) => code).filter((code) => /pack (pytest|junit)/.test(code));
const SOLUTIONS = 'test/release/examples/assignments/solutions/win-checker';

/** Gives a function that saves a student's file, and runs a script beside it. */
function workplace(name, vitestFile = vitest) {
  // Inside the checkout, "gridrules" is the build.
  mkdirSync('.cache', { recursive: true });
  const cwd = resolve(mkdtempSync('.cache/own-tests-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  symlinkSync(PYTEST, join(cwd, 'pytest'));
  symlinkSync(JUNIT, join(cwd, 'junit.jar'));
  writeFileSync(join(cwd, 'checker.test.js'), vitestFile);
  const PATH = [cwd, resolve('node_modules/.bin'), process.env.PATH].join(delimiter);
  return (source, script) => {
    writeFileSync(join(cwd, name), source);
    const args = ['-ec', script.replaceAll('npx gridrules', '"$0" "$1"'), process.execPath, CLI];
    const { status, stdout, stderr } = spawnSync('sh', args, {
      cwd,
      env: { PATH },
      encoding: 'utf8',
    });
    return { status, output: stdout + stderr };
  };
}

const PASSES = { status: 0 };
const failsWith = (words) => ({ status: 1, output: expect.stringMatching(words) });

test('the guide begins with a vitest file of 15 lines at most', () => {
  expect(blocks[0].code).toBe(vitest);
  expect(vitest.trim().split('\n').length).toBeLessThanOrEqual(15);
});

test.each([
  ['guide', vitest],
  ['README', blocksOf('README.md').find(isOwnTestBlock).code],
])('the vitest file of the %s tells right work from faulty', (_, file) => {
  const right = `export function checkWinner(board) {
    for (const [down, right] of [[0, 1], [1, 0], [1, 1], [1, -1]])
      for (const [r, row] of board.entries())
        for (const [c, mark] of row.entries())
          if (mark && [1, 2, 3].every((n) => board[r + n * down]?.[c + n * right] === mark)) return mark;
  }`;
  const run = workplace('checker.js', file);
  expect(run(right, 'vitest run --root .')).toMatchObject(PASSES);
  expect(run(right.replace(', [1, -1]', ''), 'vitest run --root .')).toEqual(
    failsWith(/run down to the left: Player/),
  );
});

for (const [runner, name, script, from, to] of [
  ['pytest', 'checker.py', pytest, ', (1, -1)', ''],
  ['junit', 'Checker.java', junit, ', {1, -1}', ''],
]) {
  needingRunner(runner)(`the commands for ${runner} tell right work from faulty`, () => {
    const right = readFileSync(join(SOLUTIONS, name), 'utf8');
    const run = workplace(name);
    expect(run(right, [...packing, script].join(''))).toMatchObject(PASSES);
    expect(run(right.replace(from, to), script)).toEqual(
      failsWith(/On this board[^]*has completed "4 in a row"/),
    );
  });
}
