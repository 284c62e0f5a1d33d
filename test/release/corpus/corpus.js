// Other people's data with known answers. It is read in place, from GRIDRULES_CORPUS.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';

const folder = process.env.GRIDRULES_CORPUS;

export const read = (path) => readFileSync(join(folder, path), 'utf8');
export const linesOf = (path) => read(path).trim().split(/\r?\n/);

export function corpusTest(name, run) {
  if (folder) test(name, run);
  else test.skip(`${name} (skipped: GRIDRULES_CORPUS is not set)`, run);
}
