import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

test('every input past a limit is refused as too large, under a 256 MB heap', () => {
  const endings = JSON.parse(
    execFileSync(process.execPath, [
      '--max-old-space-size=256',
      'test/release/limits/oversized.js',
    ]),
  );
  expect(endings.filter(({ code }) => code !== 'too-large')).toEqual([]);
  expect(endings.length).toBeGreaterThan(30);
});

test('the longest matches on the largest board play, save and load, under a 256 MB heap', () => {
  const standings = JSON.parse(
    execFileSync(process.execPath, [
      '--max-old-space-size=256',
      'test/release/limits/longest-match.js',
    ]),
  );
  expect(standings).toEqual([
    [10_000, 'draw', 'game-over', 0],
    [20_000, 'playing', 'too-large', 0],
  ]);
});
