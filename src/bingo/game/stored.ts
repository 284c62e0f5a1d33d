import { fail } from '../../errors.js';
import { checkInteger, checkKeys, checkLimit, checkList } from '../../internal/checks.js';
import { groupBy } from '../../internal/lists.js';
import { readStoredObject, withErrorContext } from '../../internal/stored.js';
import type { BingoCard } from '../card/card.js';
import { readFormat } from '../card/formats.js';
import { BingoGame } from './game.js';
import type { Join } from '../joins.js';
import { MAX_PRIZES } from './prize.js';
import { readCards } from '../stored-cards.js';
import { readPrize } from '../stored-prizes.js';
import type { Bingo, BingoOptions } from './types.js';

const KEYS = [
  'cardFormat',
  'cards',
  'prizes',
  'staged',
  'balls',
  'seed',
  'order',
  'calls',
  'joins',
  'claims',
];

/**
 * Opens a saved bingo game, given as the object, its text or its bytes, by checking its cards and
 * replaying its calls, joins and claims.
 *
 * @example
 * const copy = loadBingoGame(JSON.stringify(game));
 * @throws `invalid-data`, `too-large`
 */
export function loadBingoGame(json: unknown): BingoGame {
  return withErrorContext('Cannot load the bingo game', () => {
    const stored = readStoredObject(json, 'gridrules/bingo', KEYS);
    const options = readOptions(stored);
    const balls = checkList(stored.calls, 'calls');
    const joins = readJoins(stored.joins, options.cards.length, balls.length);
    const firstCards = options.cards.slice(0, joins.at(0)?.firstCard);
    const joinersByCall = groupJoiners(options.cards, joins);
    const claimsByCall = groupBy(readClaims(stored.claims, balls.length), ({ call }) => call);

    const game = new BingoGame({ ...options, cards: firstCards }, { order: stored.order });
    game.addCards(joinersByCall.get(0) ?? []);
    for (const [i, ball] of balls.entries()) {
      withErrorContext(`calls[${i}]`, () => game.call(checkInteger(ball, 'A ball', 0)));
      game.addCards(joinersByCall.get(i + 1) ?? []);
      for (const claim of claimsByCall.get(i + 1) ?? []) replayClaim(game, claim);
    }
    return game;
  });
}

function readOptions(stored: Record<string, unknown>): BingoOptions {
  const prizes = checkList(stored.prizes, 'prizes');
  checkLimit(prizes.length, MAX_PRIZES, 'prizes');
  // The game's constructor checks these.
  const { seed, balls, staged } = stored as Partial<BingoOptions>;
  return {
    format: stored.cardFormat === undefined ? undefined : readFormat(stored.cardFormat),
    cards: readCards(stored.cards),
    prizes: prizes.map(readPrize),
    claims: stored.claims !== undefined,
    staged,
    seed,
    balls,
  };
}

/** Each join must be later than the one before it, and have one card or more. */
function readJoins(stored: unknown, cards: number, calls: number): Join[] {
  const joins: Join[] = [];
  const lastCard = cards - 1;
  let earliestCall = 0;
  let nextCard = 0;
  for (const [i, item] of checkList(stored ?? [], 'joins').entries()) {
    const name = `joins[${i}]`;
    const join = checkKeys(item, name, ['afterCall', 'firstCard']);
    if (earliestCall > calls || nextCard > lastCard) {
      fail('invalid-data', `${name} is one too many for ${cards} cards and ${calls} calls.`);
    }
    const afterCall = checkInteger(join.afterCall, `${name}.afterCall`, earliestCall, calls);
    const firstCard = checkInteger(join.firstCard, `${name}.firstCard`, nextCard, lastCard);
    joins.push({ afterCall, firstCard });
    earliestCall = afterCall + 1;
    nextCard = firstCard + 1;
  }
  return joins;
}

/** The cards that joined after each call. */
function groupJoiners(
  cards: readonly BingoCard[],
  joins: readonly Join[],
): Map<number, BingoCard[]> {
  const joinersByCall = new Map<number, BingoCard[]>();
  for (const [i, { afterCall, firstCard }] of joins.entries()) {
    const end = joins.at(i + 1)?.firstCard ?? cards.length;
    joinersByCall.set(afterCall, cards.slice(firstCard, end));
  }
  return joinersByCall;
}

function readClaims(stored: unknown, calls: number): Bingo[] {
  return Array.from(checkList(stored === undefined ? [] : stored, 'claims'), (item, i) => {
    const { card, prize, call } = checkKeys(item, `claims[${i}]`, ['card', 'prize', 'call']);
    return {
      card: checkInteger(card, `claims[${i}].card`, 0),
      prize: checkInteger(prize, `claims[${i}].prize`, 0),
      call: checkInteger(call, `claims[${i}].call`, 1, calls),
    };
  });
}

function replayClaim(game: BingoGame, { card, prize, call }: Bingo): void {
  withErrorContext(`Card ${card}'s claim to prize ${prize}, on call ${call}`, () => {
    const verdict = game.claim(card, prize);
    if (verdict !== 'won') fail('invalid-data', `It is a ${verdict} claim.`);
  });
}
