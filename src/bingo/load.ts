import { checkList, checkInteger, throwInvalid } from '../internal/checks.js';
import { checkLimit, MAX_PRIZES } from '../internal/limits.js';
import type { Seed } from '../internal/random.js';
import { readStoredObject, withErrorContext } from '../internal/stored.js';
import { BingoGame } from './game.js';
import { readCards, readPrize } from './store.js';
import type { BingoOptions } from './types.js';

/**
 * Opens a saved bingo game, given as the object or its text, by checking its cards and replaying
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
    const game = new BingoGame({
      cards: readCards(stored.cards),
      prizes: prizes.map(readPrize),
      seed,
      balls,
    });
    if (stored.order !== undefined) game.order = checkOrder(stored.order, game.order, seed);
    for (const [i, ball] of checkList(stored.calls, 'calls').entries()) {
      withErrorContext(`calls[${i}]`, () => game.call(checkInteger(ball, 'A ball', 0)));
    }
    return game;
  });
}

/** Checks the stored order of a draw. Only a game with no seed has one, as a seed fixes the order. */
function checkOrder(stored: unknown, balls: readonly number[], seed?: Seed): readonly number[] {
  const order = checkList(stored, 'order');
  const listed = new Set(order);
  const hasEachBallOnce = order.length === balls.length && balls.every((ball) => listed.has(ball));
  if (seed !== undefined || !hasEachBallOnce) {
    throwInvalid('order', 'each ball once, in a game with no seed', order);
  }
  return Object.freeze([...order] as number[]);
}
