// Bingo card generators.
import { bingo30, bingo75, bingo80, bingo90, dealCards, wordBingo } from 'gridrules/bingo';
import { gradeFunction, testCases } from 'gridrules/grade';
import { expect, test } from 'vitest';
import { assignment, card, line } from './assignments.js';
import { makeCard } from './solutions.js';

const cards = (format, more) =>
  assignment([], {
    function: 'make_card',
    returns: 'card',
    card: format.toJSON(),
    marks: { free: 0 },
    ...more,
  });
const standard = cards(bingo75());
const below = (n) => Math.floor(n * Math.random());

test('a right generator gets exactly 1, under any seed, and is run once for all the games', () => {
  const games = [card({ type: 'anyLine' }), card({ type: 'corners' })];
  for (let seed = 0; seed < 20; seed++) {
    expect(gradeFunction(cards(bingo75(), { seed, games }), () => makeCard()).score).toBe(1);
  }
  expect(testCases(cards(bingo75(), { games }))).toHaveLength(300);
});

test.each([
  ['80-ball', bingo80()],
  ['30-ball', bingo30()],
  ['90-ball', bingo90()],
  ['a format with few cards', bingo75({ heading: 'AB', ballsPerColumn: 3 })],
  ['a format with many numbers', bingo75({ ballsPerColumn: 200 })],
  ['words', wordBingo([...'abcdeghijklm'], { rows: 3 })],
])('a right generator of %s gets exactly 1', (_, format) => {
  const write = (entry) => (entry === 'free' ? 0 : (format.words?.[entry - 1] ?? entry));
  const deal = () =>
    dealCards(format, 1, { seed: Math.random() })[0].numbers.map((row) => row.map(write));
  expect(gradeFunction(cards(format), deal).score).toBe(1);
});

const withRepeats = () => makeCard().map((row, r) => (r === 4 ? row.with(0, 1 + below(15)) : row));

test.each([
  [
    'never picks the top of a range',
    () => makeCard((col) => 15 * col + 1 + below(14)),
    'every number',
    '15, 30, 45, 60, 75',
  ],
  [
    'goes one past a range',
    () => makeCard((col) => 15 * col + 1 + below(col === 4 ? 16 : 15)),
    'valid cards',
    'holds 76',
  ],
  ['may repeat a number', withRepeats, 'valid cards', 'and so does row'],
])('a generator that %s loses part of its marks', (_, generate, kind, words) => {
  const { score, categories } = gradeFunction(standard, generate);
  const failed = categories.filter(({ failure }) => failure);
  expect(failed.map(({ name, failure }) => [name.split(': ')[1], failure.message])).toEqual([
    [kind, expect.stringContaining(words)],
  ]);
  expect(score).toBeGreaterThan(0.4);
  expect(score).toBeLessThan(0.8);
});

const fixed = makeCard();

test.each([
  ['one fixed card', () => fixed],
  ['no free space', () => makeCard().map((row) => row.map((number) => number || 33))],
  ['numbers in the wrong columns', () => makeCard().map((row) => row.toReversed())],
  ['too few rows', () => makeCard().slice(1)],
  ['an empty list', () => []],
  ['a huge grid', () => Array(50).fill(Array(50).fill(1))],
  ['nothing', () => undefined],
])('%s earns nothing', (_, generate) => {
  const { score, couldNotRun } = gradeFunction(standard, generate);
  expect([score, couldNotRun]).toEqual([0, undefined]);
});

const columnsOf = (rows) => rows.map((_, col) => rows.map((row) => row[col]));
const withCells = (write) => makeCard().map((row) => row.map(write));

test.each([
  ['one list', () => makeCard().flat()],
  ['a list of columns', () => columnsOf(makeCard())],
  [
    'columns by letter',
    () => Object.fromEntries(columnsOf(makeCard()).map((col, i) => ['BINGO'[i], col])),
  ],
  ['text', () => makeCard().join('\n')],
  ['cells such as "B7"', () => withCells((number, col) => number && 'BINGO'[col] + number)],
  ['another mark in the free space', () => withCells((number) => number || 'FREE')],
  ['an object of its own', () => ({ rows: makeCard(), print() {} })],
])('a card as %s could not be run, even beside a task that earns marks', (_, generate) => {
  const tasks = [{ function: 'make_card' }, { function: 'is_full', returns: 'full' }];
  const both = cards(bingo75(), { games: [line(3, 3, 3)], tasks });
  const isFull = (board) => !board.flat().includes(0);
  const { score, couldNotRun } = gradeFunction(both, { makeCard: generate, isFull });
  expect([score, couldNotRun]).toEqual([0.5, expect.stringMatching(/another form.*\n.*"glue"/)]);
});
