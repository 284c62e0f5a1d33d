import assert from 'node:assert';
import { anyLine, inARow, postageStamp } from 'gridrules';
import { bingo75, BingoGame, dealCards, odds } from 'gridrules/bingo';
import { held, race, table, time } from './measure.js';

const CALLS = 40;
const five = [0, 1, 2, 3, 4];
const LINES = [
  ...five.map((r) => five.map((c) => 5 * r + c)),
  ...five.map((c) => five.map((r) => 5 * r + c)),
  five.map((i) => 6 * i),
  five.map((i) => 4 * i + 4),
];

function play(cards) {
  const game = new BingoGame({ cards, win: anyLine(), seed: 1 });
  let bingos = 0;
  for (let n = 0; n < CALLS; n++) bingos += game.call().bingos.length;
  return { game, bingos };
}

/** Looks through every card on each call, and checks the lines of those that hold the ball. */
function lookThrough(grids, calls) {
  const cards = grids.map((numbers) => ({
    numbers,
    marked: numbers.map((entry) => entry === 'free'),
    won: false,
  }));
  let bingos = 0;
  for (const ball of calls) {
    for (const card of cards) {
      const cell = card.numbers.indexOf(ball);
      if (cell < 0) continue;
      card.marked[cell] = true;
      if (card.won || !LINES.some((line) => line.every((each) => card.marked[each]))) continue;
      card.won = true;
      bingos++;
    }
  }
  return bingos;
}

/** The same, as tight as it goes: small integers only, and marks as bits. */
function lookThroughTuned(grids, calls) {
  const masks = LINES.map((line) => line.reduce((mask, cell) => mask | (1 << cell), 0));
  const marks = new Int32Array(grids.length).fill(1 << 12);
  const won = new Uint8Array(grids.length);
  for (const ball of calls) {
    for (let card = 0; card < grids.length; card++) {
      let cell = 0;
      while (cell < 25 && grids[card][cell] !== ball) cell++;
      if (cell === 25) continue;
      const bits = (marks[card] |= 1 << cell);
      for (const mask of masks) if ((bits & mask) === mask) won[card] = 1;
    }
  }
  return won.reduce((sum, each) => sum + each);
}

const deal = (count) => dealCards(bingo75(), count, { seed: 1 });
const cards = deal(100_000);
const grids = cards.map((card) => card.toJSON().flat());
const numbers = grids.map((grid) => grid.map((entry) => (entry === 'free' ? 0 : entry)));
const { game, bingos } = play(cards);
const times = race({
  ours: () => play(cards),
  scan: () => assert.equal(lookThrough(grids, game.calls), bingos),
  tuned: () => assert.equal(lookThroughTuned(numbers, game.calls), bingos),
});
table('100,000 cards, set-up and 40 calls', [
  ['', 'Milliseconds', '÷ gridrules'],
  ['gridrules', times.ours, 1],
  ['Looking through every card', times.scan, times.scan / times.ours],
  ['The same, hand-tuned with bit masks', times.tuned, times.tuned / times.ours],
]);

const million = deal(1_000_000);
const grown = race({ small: () => play(cards), large: () => play(million) }, 3);
const [small, large] = [100_000, 1_000_000].map((count) => held(() => play(deal(count))));
table('Ten times the cards', [
  ['', '100,000', '1,000,000', 'Ratio'],
  ['Milliseconds', grown.small, grown.large, grown.large / grown.small],
  ['MB, cards included', small / 1e6, large / 1e6, large / small],
]);

const seven = bingo75({ heading: 'BINGOLO' });
table('Exact odds', [
  ['Card and strategy', 'Milliseconds'],
  ['5×5, any line', time(() => odds(bingo75(), anyLine()))],
  ['7×7, postage stamp', time(() => odds(seven, postageStamp()))],
  ['7×7, 5 in a row', time(() => odds(seven, inARow(5)))],
]);
