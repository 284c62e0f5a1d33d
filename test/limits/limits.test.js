import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as limits from '../../src/internal/limits.js';

test('every input past a limit is refused as too large, under a 256 MB heap', () => {
  const endings = JSON.parse(
    execFileSync(process.execPath, ['--max-old-space-size=256', 'test/limits/oversized.js']),
  );
  expect(endings.filter(({ code }) => code !== 'too-large')).toEqual([]);
  expect(endings.length).toBeGreaterThan(30);
});

test('the manual states every limit', () => {
  const table = readFileSync('docs/errors-and-limits.md', 'utf8');
  const stated = (limit) =>
    new RegExp(`\\| [^|]*(?<![\\d,])${limit.toLocaleString('en')}(?![\\d]|,\\d)`).test(table);
  expect(
    Object.entries(limits).filter(([, limit]) => typeof limit === 'number' && !stated(limit)),
  ).toEqual([]);
});
