// Checks the options of a bingo game, and makes its parts.
import { fail } from '../errors.js';
import { checkFlag, checkKeys, checkLimit, checkList } from '../internal/checks.js';
import { checkSeed } from '../internal/random.js';
import type { WinStrategy } from '../strategies/strategy.js';
import { checkCards, checkSuitBalls } from './game/admission.js';
import { Balls } from './balls.js';
import { unplayedMarks } from './card/card.js';
import { Draw } from './game/draw.js';
import { checkFormat, type BingoFormat } from './card/formats.js';
import { Hall } from './game/hall.js';
import { checkPrize, checkWinnable, MAX_PRIZES } from './game/prize.js';
import { Referee } from './game/referee.js';
import { sampleCards } from './card/deal.js';
import { layoutOfCard } from './tickets.js';

export interface GameParts {
  /** The format, if the options gave one. */
  readonly format: BingoFormat | undefined;
  readonly hall: Hall;
  readonly draw: Draw;
  readonly referee: Referee;
}

/** What a saved game brings besides its options. */
export interface SavedDraw {
  readonly order: unknown;
}

const OPTION_KEYS = ['cards', 'win', 'prizes', 'seed', 'balls', 'format', 'claims', 'staged'];

export function setUpGame(options: unknown, saved?: SavedDraw): GameParts {
  const given = checkKeys(options, 'the options', OPTION_KEYS);
  const seed = checkSeed(given.seed);
  const needsClaims = checkFlag(given.claims, 'claims');
  const isStaged = checkFlag(given.staged, 'staged');
  const prizes = Object.freeze(prizesIn(given));
  const format = given.format === undefined ? undefined : checkFormat(given.format);
  const cards = checkCards(given.cards, [], format);
  if (cards.length === 0) checkEmptyRoom(format, prizes);
  const balls = new Balls(cards, given.balls, format);
  if (format) checkSuitBalls(cards, 0, balls);

  const hall = new Hall(cards, prizes, balls, saved !== undefined);
  const draw = new Draw(balls, seed, saved?.order);
  return { format, hall, draw, referee: new Referee(hall, needsClaims, isStaged) };
}

function prizesIn({ win, prizes }: Record<string, unknown>): WinStrategy[] {
  if (prizes === undefined) return [checkPrize(win, 'win')];
  if (win !== undefined) fail('invalid-rules', 'Give win or prizes, but not both.');
  const list = checkList(prizes, 'prizes');
  if (list.length === 0) fail('invalid-rules', 'prizes is empty: a game needs at least one.');
  checkLimit(list.length, MAX_PRIZES, 'prizes');
  return Array.from(list, (prize) => checkPrize(prize, 'Each prize'));
}

/** A prize that does not suit the format is refused now, and not when the first player joins. */
function checkEmptyRoom(format: BingoFormat | undefined, prizes: readonly WinStrategy[]): void {
  if (!format) {
    fail('invalid-rules', 'cards is empty: a game needs at least one, or else a format.');
  }
  const [card] = sampleCards(format);
  for (const prize of prizes) {
    const matcher = prize.matcherOn(layoutOfCard(card));
    // Tickets differ in their blanks, so one of them says nothing about the others.
    if (format.tickets) continue;
    checkWinnable(prize, matcher, unplayedMarks(card), 'A card of this format');
  }
}
