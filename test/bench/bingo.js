import assert from 'node:assert';
import { anyLine, inARow, postageStamp } from 'gridrules';
import { bingo75, BingoGame, dealCards, odds } from 'gridrules/bingo';
import { held, race, table, time } from './measure.js';

const CALLS = 40;
const SIDE = 5;
const CELLS = 25;
const CENTRE = 12;
const BALLS_PER_COLUMN = 15;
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

/** For each cell, the lines through it as bit masks. */
const MASKS_THROUGH = Array.from({ length: CELLS }, (_, cell) =>
  Int32Array.from(
    LINES.filter((line) => line.includes(cell)),
    (line) => line.reduce((mask, each) => mask | (1 << each), 0),
  ),
);
/** Stands in for the marks of a card that has won. */
const WON = -1;

/** Sets a cell's bit in a card's marks, and says whether that gives the card its first line. */
function markCell(marks, card, cell) {
  if (marks[card] === WON) return false;
  const bits = marks[card] | (1 << cell);
  marks[card] = bits;
  const masks = MASKS_THROUGH[cell];
  for (let i = 0; i < masks.length; i++) {
    if ((bits & masks[i]) === masks[i]) {
      marks[card] = WON;
      return true;
    }
  }
  return false;
}

/** Counts the new winners among the cards that hold the ball in one cell, a card at a time. */
function scanBytes(numbers, ball, marks, cell) {
  let bingos = 0;
  for (let card = 0; card < numbers.length; card++) {
    if (numbers[card] === ball && markCell(marks, card, cell)) bingos++;
  }
  return bingos;
}

/** The same, with four cards in each 32-bit word (SWAR). The cards must be a multiple of four. */
function scanWords(numbers, ball, marks, cell) {
  const words = new Int32Array(numbers.buffer, numbers.byteOffset, numbers.length / 4);
  const ballInEachByte = ball * 0x01010101;
  let bingos = 0;
  for (let word = 0; word < words.length; word++) {
    // A byte that matches becomes 0. All are below 128, so adding 127 sets the top bit of the rest.
    let matches = ~((words[word] ^ ballInEachByte) + 0x7f7f7f7f) & 0x80808080;
    while (matches !== 0) {
      const bit = 31 - Math.clz32(matches);
      matches ^= 1 << bit;
      if (markCell(marks, 4 * word + (bit >> 3), cell)) bingos++;
    }
  }
  return bingos;
}

/**
 * Written for 75-ball lines alone. One flat array holds cell 0 of every card, then cell 1, and so
 * on, and a call scans only the five cells of the ball's column.
 */
function scanColumns(grids, calls, scan) {
  const count = grids.length;
  const numbers = new Uint8Array(CELLS * count);
  for (let card = 0; card < count; card++) {
    const grid = grids[card];
    for (let cell = 0; cell < CELLS; cell++) numbers[cell * count + card] = grid[cell];
  }
  const marks = new Int32Array(count).fill(1 << CENTRE);
  let bingos = 0;
  for (const ball of calls) {
    const col = Math.floor((ball - 1) / BALLS_PER_COLUMN);
    for (let cell = col; cell < CELLS; cell += SIDE) {
      bingos += scan(numbers.subarray(cell * count, (cell + 1) * count), ball, marks, cell);
    }
  }
  return bingos;
}

const deal = (count) => dealCards(bingo75(), count, { seed: 1 });
const cards = deal(100_000);
const grids = cards.map((card) => card.toJSON().flat());
const numbers = grids.map((grid) => grid.map((entry) => (entry === 'free' ? 0 : entry)));
const { game, bingos } = play(cards);
const times = race({
  ours: () => play(cards),
  scan: () => assert.equal(lookThrough(grids, game.calls), bingos),
  bytes: () => assert.equal(scanColumns(numbers, game.calls, scanBytes), bingos),
  words: () => assert.equal(scanColumns(numbers, game.calls, scanWords), bingos),
});
table('100,000 cards, set-up and 40 calls', [
  ['', 'Milliseconds', '÷ gridrules'],
  ['gridrules', times.ours, 1],
  ['Looking through every card', times.scan, times.scan / times.ours],
  ["A flat array, scanning the ball's column", times.bytes, times.bytes / times.ours],
  ['The same, four cards at a time', times.words, times.words / times.ours],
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
