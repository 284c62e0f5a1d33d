import { fail } from '../errors.js';
import { checkInteger, checkKeys, checkLimit } from '../internal/checks.js';
import { listOf } from '../internal/lists.js';
import { createCasualRandom, type Random, type Seed } from '../internal/random.js';
import type { WinStrategy } from '../strategies/strategy.js';
import { checkCards } from './game/admission.js';
import { Balls } from './balls.js';
import type { BingoCard } from './card/card.js';
import { Hall } from './game/hall.js';
import type { Odds } from './odds.js';
import { checkPrize } from './game/prize.js';

/** Limit: cards times games in one call of `simulate`. */
const MAX_SIMULATED_CARDS = 1_000_000_000;

/** The options of {@link simulate}. */
export interface SimulateOptions {
  /** The cards in the hall. Every game uses the same ones. */
  readonly cards: readonly BingoCard[];
  /** How to win. */
  readonly win: WinStrategy;
  /** How many games to play. */
  readonly games: number;
  /** Makes the result repeatable. */
  readonly seed?: Seed | undefined;
  /** The numbers in play, as for a `BingoGame`. */
  readonly balls?: readonly number[] | undefined;
}

/** How soon the first win in a hall came, over many games. */
export interface Simulation extends Odds {
  /** The standard error of `mean`. That of a chance p is √(p(1 − p) / games). */
  readonly standardError: number;
  /** The share of games in which two or more cards won on the same call. */
  readonly tieChance: number;
}

/**
 * Plays many games on a hall of cards. Cards share one draw, so their wins are not independent,
 * and 1 − (1 − p)ⁿ from `odds` would overstate the chance.
 *
 * @example
 * simulate({ cards: dealCards(bingo75(), 50), win: anyLine(), games: 10_000 }).byCall[20]; // about 0.66
 * @throws `invalid-rules`, `invalid-board`, `too-large`
 */
export function simulate(options: SimulateOptions): Simulation {
  const given = checkKeys(options, 'the options', ['cards', 'win', 'games', 'seed', 'balls']);
  const games = checkInteger(given.games, 'games');
  const random = createCasualRandom(given.seed, 'simulate');
  const win = checkPrize(given.win, 'win');
  const cards = checkCards(given.cards, [], undefined);
  if (cards.length === 0) fail('invalid-rules', 'cards is empty: a game needs at least one.');
  checkLimit(games * cards.length, MAX_SIMULATED_CARDS, 'cards times games');
  const hall = new Hall(cards, [win], new Balls(cards, given.balls));

  const balls = [...hall.balls.list];
  const gamesByLength = listOf(balls.length + 1, () => 0);
  let ties = 0;
  for (let game = 0; game < games; game++) {
    const { calls, winners } = playUntilWin(hall, balls, random);
    gamesByLength[calls]++;
    if (winners > 1) ties++;
  }
  return { ...summarise(gamesByLength, games), tieChance: ties / games };
}

/** Plays one game and then clears the hall, which is quicker than setting up a new one. */
function playUntilWin(
  hall: Hall,
  balls: number[],
  random: Random,
): { calls: number; winners: number } {
  let calls = 0;
  let winners = 0;
  while (winners === 0) {
    // One step of a Fisher–Yates shuffle: the called balls gather at the front of the list.
    const pick = calls + random(balls.length - calls);
    const ball = balls[pick];
    balls[pick] = balls[calls];
    balls[calls] = ball;
    calls++;
    const [winningCards] = hall.mark(ball, calls);
    winners = winningCards.length;
  }
  for (let call = calls; call > 0; call--) hall.unmark(balls[call - 1], call);
  return { calls, winners };
}

/** `gamesByLength[n]` is the number of games that ended on call n. */
function summarise(gamesByLength: readonly number[], games: number): Omit<Simulation, 'tieChance'> {
  const byCall = [];
  let ended = 0;
  for (const count of gamesByLength) {
    ended += count;
    byCall.push(ended / games);
  }
  const mean = gamesByLength.reduce((sum, count, calls) => sum + count * calls, 0) / games;
  const squares = gamesByLength.reduce((sum, count, calls) => sum + count * (calls - mean) ** 2, 0);
  const sampleVariance = squares / Math.max(1, games - 1);
  return { byCall, mean, standardError: Math.sqrt(sampleVariance / games) };
}
