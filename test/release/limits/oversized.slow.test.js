import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

function inSmallHeap(script, ...args) {
  const command = ['--max-old-space-size=256', `test/release/limits/${script}`, ...args];
  return JSON.parse(execFileSync(process.execPath, command));
}

test('every input past a limit is refused as too large, under a 256 MB heap', () => {
  const endings = inSmallHeap('oversized.js');
  expect(endings.filter(({ code }) => code !== 'too-large')).toEqual([]);
  expect(endings.length).toBeGreaterThan(30);
});

test('the longest matches on the largest board play, save and load, under a 256 MB heap', () => {
  expect(inSmallHeap('longest-match.js')).toEqual([
    [10_000, 'draw', 'game-over', 0],
    [20_000, 'playing', 'too-large', 0],
  ]);
});

test.each([
  ['the largest board', 2000],
  ['a million moves, saved', 1_000_000],
  ['a million marks, drawn', true],
  ['half a million cards', 500_000],
  ['cards, saved', 100_000],
  ['every prize', 75],
  ['cards, printed', 5000],
  ['fifty games, listed', 50],
  ['fifty games, graded', 50],
])('%s: it fits in a 256 MB heap', (job, result) => {
  expect(inSmallHeap('largest.js', job)).toBe(result);
});
