// What earlier releases stored, and what their seeds dealt. The fixtures are never regenerated:
// if a test here fails, the code has broken a promise.
import { readFileSync } from 'node:fs';
import { coverAll, loadGame } from 'gridrules';
import * as bingo from 'gridrules/bingo';
import { testCases } from 'gridrules/grade';
import { expect, test } from 'vitest';
import { picture } from '../../support/helpers.js';

const fixture = (name) => JSON.parse(readFileSync(`test/release/fixtures/${name}.json`, 'utf8'));
/** The order of the balls to come is followed, but never written again. */
const withoutOrder = (saved) => ({ ...saved, order: undefined });

test.each([
  ['game-1', 'O...O/.*.../..X.#/...3.', 2, 'top ends'],
  ['game-from-position-1', '..../OO../XXX.', 2, '3 in a row'],
])('%s opens whole', (name, board, winner, win) => {
  const game = loadGame(fixture(name));
  expect([picture(game.board), game.winner, game.wins[0].name]).toEqual([board, winner, win]);
  expect(game.toJSON()).toEqual(fixture(name));
});

test.each([
  ['bingo-seeded-1', { card: 3, prize: 0, call: 3 }, 30],
  ['bingo-unseeded-1', { card: 1, prize: 0, call: 1 }, 73],
])('%s opens whole, and draws on', (name, winner, next) => {
  const game = bingo.loadBingoGame(fixture(name));
  expect(game.toJSON()).toEqual(withoutOrder(fixture(name)));
  expect([game.winners(), game.call().number]).toEqual([[winner], next]);
});

// Each entry also has the winners and the next balls of the release that saved it.
test.each(
  ['bingo-earlier-rules-1', 'bingo-callers-and-parts-1', 'bingo-bare-tickets-1'].flatMap(fixture),
)(
  '$name: it opens whole, also once it is saved again, and draws on',
  ({ saved, winners, next }) => {
    const game = bingo.loadBingoGame(saved);
    expect(game.toJSON()).toEqual(withoutOrder(saved));
    expect(bingo.loadBingoGame(game.toJSON()).snapshot()).toEqual(game.snapshot());
    expect(game.snapshot().winners).toEqual(winners);
    expect(next.map(() => game.call().number)).toEqual(next);
  },
);

test('a room that was saved under earlier rules still takes its newcomers', () => {
  const [tickets, , , words] = fixture('bingo-earlier-rules-1').map(({ saved }) => saved);
  const room = bingo.loadBingoGame(tickets);
  expect(room.addCards([room.cards[0]])).toEqual([2]);

  const pasted = ['ant\r', 'bee ', 'cat', 'dog', 'eel', 'fox'];
  const lesson = bingo.loadBingoGame({
    ...words,
    cards: [{ ...words.cards[0], format: { ...words.cards[0].format, words: pasted } }],
  });
  expect(lesson.addCards(bingo.dealCards(bingo.wordBingo(pasted, { rows: 2 }), 1))).toEqual([1]);
});

test('marked-ticket-stamp-1 opens whole, though a new ticket cannot play for a stamp', () => {
  const marked = bingo.loadMarkedCard(fixture('marked-ticket-stamp-1'));
  expect([marked.toJSON(), marked.snapshot().winners]).toEqual([
    fixture('marked-ticket-stamp-1'),
    [1],
  ]);
});

test('marked-cards-1 opens whole', () => {
  const stored = fixture('marked-cards-1');
  const [words, ticket] = stored.map((json) => bingo.loadMarkedCard(json));
  expect([words.toJSON(), ticket.toJSON()]).toEqual(stored);
  expect([words.card.heading.join(''), words.card.label({ row: 1, col: 1 })]).toEqual([
    'ZOO',
    'Keeper',
  ]);
  expect([words.snapshot().winners, words.toGo(2), words.toGo(3)]).toEqual([[1], 2, Infinity]);
  expect([ticket.card.format.ranges[8], ticket.toGo(1), ticket.toGo(2)]).toEqual([[81, 90], 2, 3]);
});

test('bingo-ticket-1, which 1.0.0 saved with wrong winners, opens whole with the right ones', () => {
  const game = bingo.loadBingoGame(fixture('bingo-ticket-1'));
  expect(game.toJSON()).toEqual(fixture('bingo-ticket-1'));
  expect(game.snapshot().winners).toEqual([[{ card: 0, prize: 0, call: 4 }], [], []]);
});

test('bingo-room-1 opens with its joins, claims, stages and ranges, and draws on', () => {
  const game = bingo.loadBingoGame(fixture('bingo-room-1'));
  expect(game.toJSON()).toEqual(fixture('bingo-room-1'));
  expect(game.snapshot().winners).toEqual([
    [{ card: 1, prize: 0, call: 26 }],
    [{ card: 2, prize: 1, call: 59 }],
    [{ card: 0, prize: 2, call: 60 }],
    [],
  ]);
  expect([game.stage, game.cards[2].format.ranges[8], game.call().number]).toEqual([
    3,
    [81, 90],
    31,
  ]);
});

test('bingo-words-1 opens with its heading and its free square', () => {
  const game = bingo.loadBingoGame(fixture('bingo-words-1'));
  const [card] = game.cards;
  expect(game.toJSON()).toEqual(fixture('bingo-words-1'));
  expect([card.heading.join(''), card.label({ row: 1, col: 1 })]).toEqual(['ABC', 'Gift']);
});

test('assignment-1 opens, with every key heeded', () => {
  const cases = testCases(fixture('assignment-1'));
  const seen = (pick) => [...new Set(cases.flatMap(pick))].sort();
  expect(seen((each) => [each.expected])).toEqual(['O', 'X', null, 'tie']);
  expect(seen((each) => each.args[0])).toEqual(['#', '*', 'O', 'X', null]);
  expect(
    seen((each) => `${each.function} ${each.args.length} ${each.args[0].length} ${each.hidden}`),
  ).toEqual(['other 5 16 true', 'winner 5 9 true', 'winner 5 9 undefined']);
});

test.each(fixture('seeded-deals'))(
  '$format with the seed $seed deals and calls as it always has',
  ({ format, args, seed, cards, calls }) => {
    const dealt = bingo.dealCards(bingo[format](...args), 1000, { seed });
    for (const [i, grid] of Object.entries(cards)) expect(dealt[i].numbers.join(' / ')).toBe(grid);
    const game = new bingo.BingoGame({ cards: [dealt[0]], win: coverAll(), seed });
    expect(
      calls
        .split(' ')
        .map(() => game.call().number)
        .join(' '),
    ).toBe(calls);
  },
);
