// The checks that cards must pass to enter a game.
import type { Size } from '../../board/cells.js';
import { describeValue, fail } from '../../errors.js';
import { checkLimit, checkList } from '../../internal/checks.js';
import type { Balls } from '../balls.js';
import { checkCard, type BingoCard } from '../card/card.js';
import { checkHallSize, MAX_CARDS } from '../card/deal.js';
import { isNumberCell } from '../entries.js';
import type { BingoFormat } from '../card/formats.js';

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
  for (const [i, { format, cells }] of cards.entries()) {
    const isFormatChecked = i > 0 && format === cards[i - 1].format;
    if (!isFormatChecked) checkSameWords(format?.words, balls.format?.words, firstCard + i);
    if (balls.areListed) continue;
    const stray = cells.find((value) => isNumberCell(value) && !balls.has(value));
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
  const i = onCard.findIndex((word, place) => word !== inGame[place]);
  if (i !== -1) {
    fail(
      'invalid-rules',
      `Card ${card} is from another list of words: ${describeValue(onCard[i])} is not word ${i + 1} of the game's list.`,
    );
  }
}
