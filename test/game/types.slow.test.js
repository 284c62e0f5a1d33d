// The build's types, in the settings and the mixtures that test/release/package does not compile.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const MIXED = `
import * as esm from 'gridrules';
import cjs = require('gridrules');

new esm.Game({ ...cjs.ticTacToe(), win: esm.anyOf(cjs.anyRow()) }, { board: cjs.parseBoard('') });
new cjs.Game({ ...esm.ticTacToe(), win: cjs.anyOf(esm.anyRow()) }, { board: esm.parseBoard('') });
esm.positionKey(new cjs.Game(esm.cube()));
`;

test('the types hold under exactOptionalPropertyTypes, and across the two builds', () => {
  // Inside the checkout, "gridrules" is the build.
  mkdirSync('.cache', { recursive: true });
  const folder = mkdtempSync('.cache/types-');
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync('test/release/package/types.ts', join(folder, 'types.mts'));
  writeFileSync(join(folder, 'mixed.mts'), MIXED);
  const compilerOptions = {
    strict: true,
    exactOptionalPropertyTypes: true,
    noEmit: true,
    module: 'node16',
    lib: ['es2022'],
    types: [],
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  const args = ['node_modules/typescript/bin/tsc', '--project', folder];
  const { stdout, status } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect([stdout, status]).toEqual(['', 0]);
});
