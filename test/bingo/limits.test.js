import { anyRow } from 'gridrules';
import {
  bingo30,
  bingo75,
  BingoCard,
  BingoGame,
  dealCards,
  loadBingoGame,
  simulate,
  wordBingo,
} from 'gridrules/bingo';
import { expect, test } from 'vitest';

const cards = () => dealCards(bingo30(), 2, { seed: 1 });
const start = (change) => new BingoGame({ cards: cards(), win: anyRow(), ...change });
const load = (change) => loadBingoGame({ ...start().toJSON(), ...change });
const largest = () => bingo75({ heading: 'A'.repeat(32), ballsPerColumn: 32 });
// Lengths are checked before contents, so a list of holes is enough.
const holes = (length) => Object.assign([], { length });

test.each([
  ['cells on a card: 1089', () => bingo75({ heading: 'A'.repeat(33) })],
  ['cells on a card: 1089', () => BingoCard.from(Array(33).fill(Array(33).fill(1)))],
  ['characters in a heading: 10241', () => bingo75({ heading: 'A'.repeat(10_241) })],
  ['balls: 1000005', () => bingo75({ ballsPerColumn: 200_001 })],
  ['words: 1000001', () => wordBingo(holes(1_000_001))],
  ['characters in a word: 100001', () => wordBingo(['a'.repeat(100_001)])],
  ['cards: 1000001', () => dealCards(bingo75(), 1_000_001)],
  ['cells on all the cards: 51200000', () => dealCards(largest(), 50_000)],
  [
    'cells on all the cards: 51200000',
    () => start({ cards: Array(50_000).fill(dealCards(largest(), 1)[0]) }),
  ],
  ['cards: 1000001', () => start({ cards: holes(1_000_001) })],
  ['balls: 1000001', () => start({ balls: holes(1_000_001) })],
  ['prizes: 101', () => start({ win: undefined, prizes: holes(101) })],
  ['prizes: 101', () => load({ prizes: holes(101) })],
  ['cards: 1000001', () => load({ cards: [{ numbers: [[[1]]] }, { numbers: holes(1_000_000) }] })],
  [
    'cards times games: 1000000002',
    () => simulate({ cards: cards(), win: anyRow(), games: 500_000_001 }),
  ],
])('too many %s', (what, run) => {
  expect(run).toRefuse('too-large', `Too many ${what},`);
});
