// `cases`, as a grader in another language reads it.
import { readFileSync } from 'node:fs';
import { bingo75 } from 'gridrules/bingo';
import { expect, test } from 'vitest';
import { cli, tiny, write } from '../support/cli.js';

const casesOf = (assignment, ...flags) =>
  cli(['cases', write('assignment.json', assignment), ...flags])
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const fixture = (name) => readFileSync(`test/release/fixtures/assignment-${name}-1.json`, 'utf8');

test.each(['tasks', 'class', 'cards', 'program', 'window'])(
  'every case of the %s assignment says why it is there, without pointing at a drawing',
  (name) => {
    const reasons = new Set(casesOf(fixture(name)).map(({ why }) => why));
    expect(
      [...reasons].filter((why) => !/^[A-Z].{15,}\.$/.test(why) || /shown in|undefined/.test(why)),
    ).toEqual([]);
  },
);

test('the reason has the kind of case, and why the answer is right', () => {
  expect(casesOf(tiny).find(({ id }) => id === '1-rows-1')).toMatchObject({
    why: 'Wins from left to right: Player "X" has completed "2 in a row".',
    returns: 'winner',
    expected: 'X',
  });
});

test('a card task has its format, and no right answer', () => {
  const card = bingo75({ free: [] }).toJSON();
  const [first] = casesOf({ ...tiny, games: [], returns: 'card', card });
  expect(first).toMatchObject({ card, accepted: [] });
  expect(Object.keys(first).filter((key) => ['expected', 'throws'].includes(key))).toEqual([]);
});

test('a task that must not change its board says so', () => {
  const tasks = [{ function: 'put', returns: 'board', pure: true }, { function: 'won' }];
  const flags = casesOf({ ...tiny, tasks }).map((each) => `${each.function} ${each.pure}`);
  expect([...new Set(flags)]).toEqual(['put true', 'won undefined']);
});

test.each([
  ['functions', {}, ({ args }) => args[0].flat().filter((cell) => cell !== ' ').length],
  [
    'a whole program',
    { program: { move: '{row} {col}', says: { win: 'won' } } },
    ({ input }) => input.length,
  ],
])('--per-kind keeps the smallest cases of each kind, for %s', (_, keys, sizeOf) => {
  const assignment = {
    ...tiny,
    games: [tiny.games[0], { ...tiny.games[0], name: 'again' }],
    ...keys,
  };
  const [all, few] = [casesOf(assignment), casesOf(assignment, '--per-kind', '2')];
  const sizes = (cases, name) =>
    cases
      .filter(({ category }) => category === name)
      .map(sizeOf)
      .sort((a, b) => a - b);
  for (const name of new Set(all.map(({ category }) => category))) {
    expect(sizes(few, name)).toEqual(sizes(all, name).slice(0, 2));
  }
  expect(few).toEqual(all.filter(({ id }) => few.some((each) => each.id === id)));
  expect(few.length).toBeLessThan(all.length);
});
