// The options of a bingo game, and the checks that its cards must pass to enter it.
import type { Size } from '../../board/cells.js';
import { describeValue, fail } from '../../errors.js';
import { checkFlag, checkKeys, checkLimit, checkList } from '../../internal/checks.js';
import { checkSeed, type Seed } from '../../internal/random.js';
import type { WinStrategy } from '../../strategies/strategy.js';
import { checkCard, isTicket, layoutOfCard, unplayedMarks, type BingoCard } from '../card/card.js';
import { checkHallSize, MAX_CARDS, sampleCards } from '../card/deal.js';
import { bingo90, checkFormat, type BingoFormat } from '../card/formats.js';
import { TICKET_BALLS } from '../card/tickets.js';
import { trimWord } from '../card/words.js';
import { Balls } from './draw.js';
import { checkFairOnTickets, checkPrize, checkWinnable, MAX_PRIZES } from './prize.js';

/**
 * The options of a new {@link BingoGame}. Give `win` or `prizes`, but not both. A `format` by itself
 * makes a caller, with no cards and no prize.
 */
export interface BingoOptions {
  /**
   * The cards in play, all of one size. With a `format` there may be none, for cards to join later. A
   * word is marked by its place in the list, so word cards must all come from the same words in the
   * same order.
   */
  readonly cards?: readonly BingoCard[] | undefined;
  /** How to win, when there is one prize. */
  readonly win?: WinStrategy | undefined;
  /** How to win each prize. Each is judged on its own, unless the game is `staged`. */
  readonly prizes?: readonly WinStrategy[] | undefined;
  /** Fixes the order of the draw. Without it, the order comes from `crypto.getRandomValues`. */
  readonly seed?: Seed | undefined;
  /**
   * The numbers in play. By default they are the format's. Cards with no format play 1 to 90 if they
   * are 90-ball tickets, and otherwise every number up to their highest.
   */
  readonly balls?: readonly number[] | undefined;
  /** Says which balls are in play, and the size of the cards. By default the cards say that. */
  readonly format?: BingoFormat | undefined;
  /** Only a card that claims a prize, with `claim`, can win it. */
  readonly claims?: boolean | undefined;
  /** The prizes are played in order. Each opens on the call after the one before it is won. */
  readonly staged?: boolean | undefined;
}

/** Checked `BingoOptions`. */
export interface Setup {
  readonly cards: BingoCard[];
  readonly prizes: readonly WinStrategy[];
  readonly seed: Seed | undefined;
  readonly balls: Balls;
  readonly format: BingoFormat | undefined;
  readonly claims: boolean;
  readonly staged: boolean;
}

const OPTION_KEYS = ['cards', 'win', 'prizes', 'seed', 'balls', 'format', 'claims', 'staged'];

/** A game that `isSaved` keeps the cards, prizes and balls that it was played with. */
export function checkOptions(options: unknown, isSaved = false): Setup {
  const given = checkKeys(options, 'the options', OPTION_KEYS);
  const seed = checkSeed(given.seed);
  const claims = checkFlag(given.claims, 'claims');
  const staged = checkFlag(given.staged, 'staged');
  const givenFormat = given.format === undefined ? undefined : checkFormat(given.format);
  const cards = given.cards === undefined ? [] : checkCards(given.cards, [], givenFormat);
  const areBallsStated = isSaved || given.balls !== undefined;
  const format = givenFormat ?? (areBallsStated ? undefined : impliedFormat(cards));
  const needsPrize = cards.length > 0 || claims || staged;
  const prizes = Object.freeze(prizesIn(given, needsPrize));
  if (cards.length === 0) checkEmptyRoom(format, prizes, isSaved);
  const balls = new Balls(cards, given.balls, format);
  if (format || !isSaved) checkSuitBalls(cards, 0, balls);
  return { cards, prizes, seed, balls, format, claims, staged };
}

/** Tickets play all 90 balls, even if they were read with no format and none of them holds the 90. */
function impliedFormat(cards: readonly BingoCard[]): BingoFormat | undefined {
  const isBareTicket = (card: BingoCard): boolean =>
    !card.format &&
    isTicket(card) &&
    card.cells.every((cell) => cell !== 0 && cell <= TICKET_BALLS);
  return cards.length > 0 && cards.every(isBareTicket) ? bingo90() : undefined;
}

function prizesIn({ win, prizes }: Record<string, unknown>, needsPrize: boolean): WinStrategy[] {
  if (prizes === undefined) return win !== undefined || needsPrize ? [checkPrize(win, 'win')] : [];
  if (win !== undefined) fail('invalid-rules', 'Give win or prizes, but not both.');
  const list = checkList(prizes, 'prizes');
  if (list.length === 0 && needsPrize) {
    fail('invalid-rules', 'prizes is empty: a game needs at least one.');
  }
  checkLimit(list.length, MAX_PRIZES, 'prizes');
  return Array.from(list, (prize) => checkPrize(prize, 'Each prize'));
}

/** A prize that does not suit the format is refused now, and not when the first player joins. */
function checkEmptyRoom(
  format: BingoFormat | undefined,
  prizes: readonly WinStrategy[],
  isSaved: boolean,
): void {
  if (!format) {
    fail('invalid-rules', 'cards is empty: a game needs at least one, or else a format.');
  }
  const [card] = sampleCards(format);
  for (const prize of prizes) {
    if (format.tickets && !isSaved) checkFairOnTickets(prize);
    const matcher = prize.matcherOn(layoutOfCard(card));
    // Tickets differ in their blanks, so one of them says nothing about the others.
    if (format.tickets) continue;
    checkWinnable(prize, matcher, unplayedMarks(card), 'A card of this format');
  }
}

/**
 * Returns a copy of a list of cards of one size: that of the `format`, or else of the first card in
 * the game. `earlier` are the cards that are in the game already.
 */
export function checkCards(
  given: unknown,
  earlier: readonly BingoCard[],
  format: BingoFormat | undefined,
): BingoCard[] {
  const list = checkList(given, 'cards');
  if (list.length === 0) return [];
  const total = earlier.length + list.length;
  checkLimit(total, MAX_CARDS, 'cards');
  const size = format ?? earlier.at(0) ?? checkCard(list[0]);
  checkHallSize(total, size.rows * size.cols);
  const cards = [...list] as BingoCard[];
  for (let i = 0; i < cards.length; i++) {
    const card = checkCard(cards[i]);
    if (card.rows !== size.rows || card.cols !== size.cols) {
      const model = format ? "the game's format" : 'card 0';
      fail(
        'invalid-rules',
        `Card ${earlier.length + i} is ${describeSize(card)}, but ${model} is ${describeSize(size)}.`,
      );
    }
  }
  return cards;
}

function describeSize({ rows, cols }: Size): string {
  return `${rows}×${cols}`;
}

/**
 * Refuses cards that were made for other balls than the game's. A game whose balls the user listed
 * may leave numbers out on purpose. `firstCard` is the index that the first of `cards` will have.
 */
export function checkSuitBalls(cards: readonly BingoCard[], firstCard: number, balls: Balls): void {
  for (let i = 0; i < cards.length; i++) {
    const { format } = cards[i];
    const isFormatChecked = i > 0 && format === cards[i - 1].format;
    if (!isFormatChecked) checkSameWords(format?.words, balls.format?.words, firstCard + i);
    const stray = balls.areListed ? undefined : balls.strayOn(cards[i]);
    if (stray !== undefined) {
      fail(
        'invalid-rules',
        `Card ${firstCard + i} holds ${stray}, which is not one of ${balls.describe()}.`,
      );
    }
  }
}

type Words = readonly string[] | undefined;

/** A word is called by its place in the list, so on a card from another list the wrong one is marked. */
function checkSameWords(onCard: Words, inGame: Words, card: number): void {
  if (onCard === inGame) return;
  if (!onCard) fail('invalid-rules', `Card ${card} has numbers, but the game calls words.`);
  if (!inGame) fail('invalid-rules', `Card ${card} has words, but the game calls numbers.`);
  // The words of a saved game may not have been trimmed.
  const i = onCard.findIndex((word, place) => trimWord(word) !== trimWord(inGame.at(place) ?? ''));
  if (i !== -1) {
    fail(
      'invalid-rules',
      `Card ${card} is from another list of words: ${describeValue(onCard[i])} is not word ${i + 1} of the game's list.`,
    );
  }
}
