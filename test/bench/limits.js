import { execFileSync } from 'node:child_process';
import { table } from './measure.js';

const endings = JSON.parse(
  execFileSync(process.execPath, ['--max-old-space-size=256', 'test/release/limits/oversized.js']),
);
const slowest = endings.toSorted((a, b) => b.ms - a.ms).slice(0, 5);
table(`The slowest of ${endings.length} refusals, under a 256 MB heap`, [
  ['Input', 'Code', 'ms'],
  ...slowest.map(({ name, code, ms }) => [name, code, ms]),
]);
