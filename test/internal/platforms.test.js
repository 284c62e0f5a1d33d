// React Native has neither a global crypto nor Intl.Segmenter.
import { anyLine } from 'gridrules';
import { bingo75, BingoGame, dealCards, loadBingoGame, simulate } from 'gridrules/bingo';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { createCasualRandom } from '../../src/internal/random.js';
import { graphemesOf } from '../../src/internal/text.js';

afterEach(() => vi.unstubAllGlobals());

const deal = () => dealCards(bingo75(), 2, { seed: 1 });
const win = anyLine();

describe.each([[undefined], [{}]])('when crypto is %j', (crypto) => {
  test('a seed gives the same cards and calls', () => {
    const play = () => {
      const game = new BingoGame({ cards: deal(), win, seed: 2 });
      game.call();
      return loadBingoGame(game.toJSON()).toJSON();
    };
    const expected = play();
    vi.stubGlobal('crypto', crypto);
    expect(play()).toEqual(expected);
  });

  test('a game that was saved with its order loads, and goes on with it', () => {
    const order = Array.from({ length: 75 }, (_, i) => 75 - i);
    const saved = { ...new BingoGame({ cards: deal(), win }).toJSON(), order };
    vi.stubGlobal('crypto', crypto);
    expect(loadBingoGame(saved).call().number).toBe(75);
  });

  test('choices that need no secrecy are still made', () => {
    vi.stubGlobal('crypto', crypto);
    const random = createCasualRandom(undefined, 'test');
    expect(new Set(Array.from({ length: 200 }, () => random(3)))).toEqual(new Set([0, 1, 2]));
    expect(simulate({ cards: deal(), win, games: 5 }).byCall[75]).toBe(1);
  });

  test('a deal or a draw with no seed never falls back to numbers that could be predicted', () => {
    vi.stubGlobal('crypto', crypto);
    expect(() => dealCards(bingo75(), 1)).toThrow(TypeError);
    expect(() => new BingoGame({ cards: deal(), win })).toThrow(TypeError);
  });
});

test('text is split into characters without Intl', () => {
  const characters = [
    'B',
    'e\u0301',
    '宾',
    '한'.normalize('NFD'),
    '\r\n',
    '🇫🇷',
    '🇩🇪',
    '👍🏽',
    '👨‍👩‍👧',
    '❤️',
    '1️⃣',
    '\n',
  ];
  vi.stubGlobal('Intl', undefined);
  expect(graphemesOf(characters.join(''))).toEqual(characters);
});

test.each([
  ['Hindi', 'क्ष त्रि क ख़ स्त्री'],
  ['Bengali', 'ক্ষ বি ঙ্গো ক খ'],
  ['Tamil', 'பி ங் கோ க ச'],
  ['Thai', 'กำ ข บิ โ น้ำ'],
  ['Burmese', 'မြ န် မ ာ စ'],
  ['half-width Japanese', 'ﾋﾞ ﾝ ｺﾞ ｹﾞ ﾑ'],
])('a heading in %s has five letters, also once it is saved', (_, spaced) => {
  const letters = spaced.split(' ');
  const cards = dealCards(bingo75({ heading: letters.join('') }), 1, { seed: 1 });
  const saved = JSON.stringify(new BingoGame({ cards, win, seed: 1 }));
  expect(loadBingoGame(saved).cards[0].heading).toEqual(letters);
});
