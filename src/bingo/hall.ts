import { BLOCKED, EMPTY, type Marks } from '../board/cells.js';
import { checkList } from '../internal/checks.js';
import { fail } from '../errors.js';
import { checkLimit, MAX_CARDS } from '../internal/limits.js';
import { hasWon, type PatternMatcher } from '../strategies/matchers/matcher.js';
import type { WinStrategy } from '../strategies/strategy.js';
import { ballsInPlay, indexByBall, SHIFT, type Holders } from './balls.js';
import { checkCard, marksOn, type BingoCard } from './card.js';
import { checkHallSize } from './deal.js';
import { checkWinnable, coversAny, targetOf, wordsFor, type Target } from './prize.js';

/** Cards whose free cells, and whose numbers that are not in play, are in the same places. */
export interface Group {
  /** The first of those cards. */
  readonly card: number;
  /** One for each prize. */
  readonly targets: readonly Target[];
}

/**
 * The marks on every card, one bit a cell. A ball touches only the cards that hold it, and of
 * those only the patterns through its cell. It keeps no history and checks no call.
 */
export class Hall {
  readonly cards: readonly BingoCard[];
  readonly prizes: readonly WinStrategy[];
  readonly balls: readonly number[];
  readonly groups: Group[] = [];
  /** Counts changes, for whatever is worked out from the marks. */
  revision = 0;

  private readonly inPlay: ReadonlySet<number>;
  private readonly holders: Holders;
  private readonly groupOf: Int32Array;
  private readonly words: number;
  private readonly bits: Int32Array;
  /** For each prize and card, the call that completed it, or 0. */
  private readonly wonAt: Int32Array[];

  constructor(given: unknown, prizes: readonly WinStrategy[], balls: unknown) {
    const cards = checkCards(given);
    this.prizes = Object.freeze(prizes);
    this.balls = Object.freeze(ballsInPlay(cards, balls));
    this.inPlay = new Set(this.balls);
    this.holders = indexByBall(cards, this.balls);
    this.words = wordsFor(cards[0].cells.length);
    this.bits = freeBits(cards, this.words);
    this.cards = Object.freeze(cards);
    this.groupOf = new Int32Array(cards.length);
    this.wonAt = prizes.map(() => new Int32Array(cards.length));
    this.formGroups();
    Object.freeze(this.groups);
  }

  has(ball: unknown): ball is number {
    return this.inPlay.has(ball as number);
  }

  matcherOf(card: number, prize: number): PatternMatcher {
    return this.groups[this.groupOf[card]].targets[prize].matcher;
  }

  /** The call that completed a prize on a card, or 0. */
  callThatWon(card: number, prize: number): number {
    return this.wonAt[prize][card];
  }

  /** A card as a board. A number that is not in play gets the mark `stray`. */
  marksOf(card: number, stray = BLOCKED): Marks {
    const { bits, words } = this;
    const marks = marksOn(this.cards[card], (number) => (this.has(number) ? EMPTY : stray));
    for (let cell = 0; cell < marks.length; cell++) {
      if (marks[cell] === EMPTY) marks[cell] = (bits[card * words + (cell >> 5)] >>> cell) & 1;
    }
    return marks;
  }

  /** Marks a ball as call number `call`. Gives, for each prize, the cards that it completed. */
  mark(ball: number, call: number): number[][] {
    const places = this.holders.of(ball);
    this.flip(places);
    return this.prizes.map((_, prize) => this.newWinners(places, prize, call));
  }

  /** Takes back the ball that was marked last. */
  unmark(ball: number, call: number): void {
    const places = this.holders.of(ball);
    this.flip(places);
    for (const wonAt of this.wonAt) {
      for (const place of places) if (wonAt[place >> SHIFT] === call) wonAt[place >> SHIFT] = 0;
    }
  }

  private flip(places: Int32Array): void {
    const { bits, words } = this;
    for (let i = 0; i < places.length; i++) {
      const cell = places[i] & ((1 << SHIFT) - 1);
      bits[(places[i] >> SHIFT) * words + (cell >> 5)] ^= 1 << cell;
    }
    this.revision++;
  }

  private newWinners(places: Int32Array, prize: number, call: number): number[] {
    const { bits, words, groups, groupOf } = this;
    const { needsSeveralPatterns, dependsOnFreeCells } = this.prizes[prize];
    const shared = dependsOnFreeCells ? undefined : groups[0].targets[prize];
    const wonAt = this.wonAt[prize];
    const winners = [];
    for (let i = 0; i < places.length; i++) {
      const card = places[i] >> SHIFT;
      const target = shared ?? groups[groupOf[card]].targets[prize];
      if (!coversAny(target, places[i] & ((1 << SHIFT) - 1), bits, card * words, words)) continue;
      if (
        wonAt[card] !== 0 ||
        (needsSeveralPatterns && !hasWon(target.matcher, this.marksOf(card), 1))
      )
        continue;
      wonAt[card] = call;
      winners.push(card);
    }
    return winners;
  }

  private formGroups(): void {
    const { cards, prizes, groups, groupOf, bits, words } = this;
    const bitsTellApart = words === 1 && !this.holders.hasStrays;
    const known = new Map<number | string, number>();
    for (let card = 0; card < cards.length; card++) {
      const key = bitsTellApart ? bits[card] : this.marksOf(card).join();
      const group = known.get(key);
      groupOf[card] = group ?? groups.length;
      if (group !== undefined) continue;
      known.set(key, groups.length);
      const targets = prizes.map((prize, i) => {
        // 90-ball tickets nearly all differ in their blanks, but most prizes do not care.
        const target =
          card > 0 && !prize.dependsOnFreeCells
            ? groups[0].targets[i]
            : targetOf(prize, cards[card], marksOn(cards[card]));
        checkWinnable(prize, target.matcher, this.marksOf(card), `Card ${card}`);
        return target;
      });
      groups.push({ card, targets });
    }
  }
}

function checkCards(given: unknown): BingoCard[] {
  const list = checkList(given, 'cards');
  if (list.length === 0) fail('invalid-rules', 'cards is empty: a game needs at least one.');
  checkLimit(list.length, MAX_CARDS, 'cards');
  const { rows, cols } = checkCard(list[0]);
  checkHallSize(list.length, rows * cols);
  const cards = [...list] as BingoCard[];
  for (let i = 0; i < cards.length; i++) {
    const card = checkCard(cards[i]);
    if (card.rows !== rows || card.cols !== cols) {
      fail(
        'invalid-rules',
        `Card ${i} is ${card.rows}×${card.cols}, but card 0 is ${rows}×${cols}.`,
      );
    }
  }
  return cards;
}

function freeBits(cards: readonly BingoCard[], words: number): Int32Array {
  const bits = new Int32Array(cards.length * words);
  for (let card = 0; card < cards.length; card++) {
    const { cells, format } = cards[card];
    if (card > 0 && format && format === cards[card - 1].format && !format.tickets) {
      for (let at = card * words; at < (card + 1) * words; at++) bits[at] = bits[at - words];
    } else {
      for (let cell = 0; cell < cells.length; cell++)
        if (cells[cell] < 0) bits[card * words + (cell >> 5)] |= 1 << cell;
    }
  }
  return bits;
}
