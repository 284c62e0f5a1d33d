import { checkList, checkInteger } from '../internal/checks.js';
import { checkLimit, MAX_PRIZES } from '../internal/limits.js';
import { readStoredObject, withErrorContext } from '../internal/stored.js';
import { BingoGame } from './game.js';
import { readCards, readPrize } from './store.js';
import type { BingoOptions } from './types.js';

/**
 * Opens a saved bingo game, given as the object, its text or its bytes, by checking its cards and replaying
 * its calls.
 *
 * @example
 * const copy = loadBingoGame(JSON.stringify(game));
 * @throws `invalid-data`, `too-large`
 */
export function loadBingoGame(json: unknown): BingoGame {
  return withErrorContext('Cannot load the bingo game', () => {
    const stored = readStoredObject(json, 'gridrules/bingo', [
      'cards',
      'prizes',
      'balls',
      'seed',
      'order',
      'calls',
    ]);
    const prizes = checkList(stored.prizes, 'prizes');
    checkLimit(prizes.length, MAX_PRIZES, 'prizes');
    const { seed, balls } = stored as Partial<BingoOptions>;
    const cards = readCards(stored.cards);
    const game = new BingoGame({ cards, prizes: prizes.map(readPrize), seed, balls }, stored.order);
    for (const [i, ball] of checkList(stored.calls, 'calls').entries()) {
      withErrorContext(`calls[${i}]`, () => game.call(checkInteger(ball, 'A ball', 0)));
    }
    return game;
  });
}
