// A seed gives the same cards and balls in every release, so these values may never change.
import { anyLine } from 'gridrules';
import {
  bingo30,
  bingo75,
  bingo80,
  bingo90,
  BingoGame,
  dealCards,
  wordBingo,
} from 'gridrules/bingo';
import { expect, test } from 'vitest';

test.each([
  ['75-ball', bingo75, '10,24,40,60,75/4,29,36,55,72/2,20,free,53,65/3,28,44,50,66/1,22,39,56,62'],
  ['30-ball', bingo30, '1,16,26/2,15,25/8,20,24'],
  ['80-ball', bingo80, '2,36,51,62/3,27,43,63/9,28,46,68/18,34,57,67'],
  ['90-ball', bingo90, '8,,,,41,53,,72,84/,12,27,,,55,68,,85/,17,,39,44,,,75,87'],
  ['word', () => wordBingo([...'abcdef'], { rows: 2 }), '4,6/1,5'],
])('%s card 7 of the seed "friday"', (_, makeFormat, numbers) => {
  const cards = dealCards(makeFormat(), 8, { seed: 'friday' });
  expect([cards.length, cards[7].numbers.join('/')]).toEqual([8, numbers]);
});

const atMost = [{ words: ['a', 'b', 'c'], count: 2 }];

test.each([
  [{ even: true }, '3,1/4,6'],
  [{ atMost }, '5,7/1,3'],
  [{ even: true, atMost }, '7,6/1,3'],
])('word card 7 of the seed "friday" with %j', (options, numbers) => {
  const cards = dealCards(wordBingo([...'abcdefg'], { rows: 2 }), 8, {
    seed: 'friday',
    ...options,
  });
  expect(cards[7].numbers.join('/')).toBe(numbers);
});

test('the first balls of the seed 7', () => {
  const game = new BingoGame({ cards: dealCards(bingo75(), 1), win: anyLine(), seed: 7 });
  expect(Array.from({ length: 6 }, () => game.call().number)).toEqual([64, 63, 21, 40, 12, 52]);
});
