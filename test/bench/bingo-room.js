// How joins, claims that tie, and deals of word cards grow with the number of cards.
import assert from 'node:assert';
import * as core from 'gridrules';
import * as bingo from 'gridrules/bingo';
import { race, table } from './measure.js';

const CALLS = 40;

/** Adds cards one at a time to a game that has had 20 calls, with 20 more calls spread among them. */
function joinOneByOne(count, cardAt) {
  const game = new bingo.BingoGame({ format, win: core.anyLine(), seed: 1 });
  for (let n = 0; n < CALLS / 2; n++) game.call();
  for (let i = 0; i < count; i++) {
    game.addCards(cardAt(game.cardCount));
    game.snapshot();
    if (i % (count / (CALLS / 2)) === 0) game.call();
  }
  assert.equal(game.cardCount, count);
}

/** Every card has a bingo on the same call, and the game is read after each of their claims. */
function claimOneByOne(count, read) {
  const cards = Array(count).fill(bingo.BingoCard.from([[1]]));
  const game = new bingo.BingoGame({ cards, win: core.anyRow(), claims: true, staged: true });
  game.call(1);
  for (let i = 0; i < count; i++) {
    // A prime step visits every card, out of order.
    game.claim((i * 7919) % count);
    read(game);
  }
  assert.equal(game.winners().length, count);
}

const format = bingo.bingo75();

const dealt = bingo.dealCards(format, 10_000, { seed: 1 });
const dealAt = (start) => bingo.dealCards(format, 1, { seed: 1, start });

growth('Milliseconds for joins and claims, one at a time', {
  'Joins, dealt beforehand': (count) => joinOneByOne(count, (i) => [dealt[i]]),
  'Joins, each dealt with `start`': (count) => joinOneByOne(count, dealAt),
  'Claims, each with `snapshot()`': (count) => claimOneByOne(count, (game) => game.snapshot()),
  'Claims, each with `winners()`': (count) => claimOneByOne(count, (game) => game.winners()),
});

const words = Array.from({ length: 75 }, (_, i) => `word ${i}`);
const atMost = [
  { words: words.slice(0, 15), count: 5 },
  { words: words.slice(10, 20), count: 4 },
];
const dealWords = (options) => (count) =>
  bingo.dealCards(bingo.wordBingo(words), count, { seed: 1, ...options });

growth('Milliseconds to deal cards from 75 words', {
  Plain: dealWords({}),
  '`even`': dealWords({ even: true }),
  '`atMost`, with two limits that overlap': dealWords({ atMost }),
  Both: dealWords({ even: true, atMost }),
});

/** Prints how the time of each job grows from 1,000 cards to 10,000. */
function growth(title, jobs) {
  const rows = Object.entries(jobs).map(([name, job]) => {
    const { few, many } = race({ few: () => job(1000), many: () => job(10_000) }, 15);
    return [name, few, many, many / few];
  });
  table(title, [['Cards', '1,000', '10,000', 'Ratio'], ...rows]);
}
