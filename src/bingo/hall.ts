import { BLOCKED, EMPTY, type Marks } from '../board/cells.js';
import { checkList } from '../internal/checks.js';
import { fail } from '../errors.js';
import { checkLimit, MAX_CARDS } from '../internal/limits.js';
import { hasWon, type PatternMatcher } from '../strategies/matchers/matcher.js';
import type { WinStrategy } from '../strategies/strategy.js';
import { indexByBall, type BallIndex } from './ball-index.js';
import { ballsInPlay } from './balls.js';
import { checkCard, PLAYER, unplayedMarks, type BingoCard } from './card.js';
import { CellSets } from './cell-sets.js';
import { checkHallSize } from './deal.js';
import { isNumberCell } from './entries.js';
import { cardOfPlace, cellOfPlace } from './places.js';
import { checkWinnable, compilePrize, type CompiledPrize } from './prize.js';

/** Calls are counted from 1, so this is the number of no call. */
const NOT_WON = 0;

/** Cards whose free cells, and whose numbers that are not in play, are in the same places. */
export interface CardGroup {
  readonly firstCard: number;
  /** The hall's prizes, fitted to these cards. */
  readonly prizes: readonly CompiledPrize[];
}

/**
 * All the cards of a game, and the marks on them. A ball touches only the cards that hold it, and
 * on those only the patterns through its cell. `BingoGame` checks the calls and keeps the history.
 */
export class Hall {
  readonly cards: readonly BingoCard[];
  readonly prizes: readonly WinStrategy[];
  readonly balls: readonly number[];
  readonly groups: readonly CardGroup[];
  /** Counts changes, so that a copy of the marks can tell when it is out of date. */
  revision = 0;

  private readonly inPlay: ReadonlySet<number>;
  private readonly index: BallIndex;
  /** For each card, its index in `groups`. */
  private readonly groupOf: Int32Array;
  /** For each card, the cells that are free or have been called. */
  private readonly covered: CellSets;
  /** For each prize and card, the call that completed it, or `NOT_WON`. */
  private readonly wonAt: Int32Array[];

  constructor(givenCards: unknown, prizes: readonly WinStrategy[], givenBalls: unknown) {
    const cards = checkCards(givenCards);
    this.prizes = Object.freeze(prizes);
    this.balls = Object.freeze(ballsInPlay(cards, givenBalls));
    this.inPlay = new Set(this.balls);
    this.index = indexByBall(cards, this.balls);
    this.covered = freeCellsOf(cards);
    this.cards = Object.freeze(cards);
    this.wonAt = prizes.map(() => new Int32Array(cards.length).fill(NOT_WON));
    this.groupOf = new Int32Array(cards.length);
    this.groups = Object.freeze(this.groupCards());
  }

  isInPlay(ball: number): boolean {
    return this.inPlay.has(ball);
  }

  matcherOf(card: number, prize: number): PatternMatcher {
    return this.groups[this.groupOf[card]].prizes[prize].matcher;
  }

  /** The call that completed a prize on a card, or `null`. */
  callThatWon(card: number, prize: number): number | null {
    const call = this.wonAt[prize][card];
    return call === NOT_WON ? null : call;
  }

  /** A card as a board. A number that is not in play can never be marked, so it is `BLOCKED`. */
  marksOf(card: number, outOfPlayMark = BLOCKED): Marks {
    const { cells } = this.cards[card];
    const marks = unplayedMarks(this.cards[card]);
    for (let cell = 0; cell < marks.length; cell++) {
      if (marks[cell] !== EMPTY) continue;
      if (this.covered.has(card, cell)) marks[cell] = PLAYER;
      else if (!this.isInPlay(cells[cell])) marks[cell] = outOfPlayMark;
    }
    return marks;
  }

  /** Marks a ball as call number `call`. Returns, for each prize, the cards that it completed. */
  mark(ball: number, call: number): number[][] {
    const places = this.index.placesOf(ball);
    this.cover(places);
    this.revision++;
    return this.prizes.map((_, prize) => this.recordWinners(places, prize, call));
  }

  /** Takes back the ball that was marked last. */
  unmark(ball: number, call: number): void {
    const { covered } = this;
    const places = this.index.placesOf(ball);
    for (let i = 0; i < places.length; i++) {
      covered.remove(cardOfPlace(places[i]), cellOfPlace(places[i]));
    }
    for (const wonAt of this.wonAt) {
      for (let i = 0; i < places.length; i++) {
        const card = cardOfPlace(places[i]);
        if (wonAt[card] === call) wonAt[card] = NOT_WON;
      }
    }
    this.revision++;
  }

  private cover(places: Int32Array): void {
    const { covered } = this;
    for (let i = 0; i < places.length; i++) {
      covered.add(cardOfPlace(places[i]), cellOfPlace(places[i]));
    }
  }

  /** Records and returns the cards that have won a prize by the marks just made in `places`. */
  private recordWinners(places: Int32Array, prize: number, call: number): number[] {
    const { covered, groups, groupOf } = this;
    const { needsSeveralPatterns, dependsOnFreeCells } = this.prizes[prize];
    const forAllCards = dependsOnFreeCells ? undefined : groups[0].prizes[prize];
    const wonAt = this.wonAt[prize];
    const winners = [];
    for (let i = 0; i < places.length; i++) {
      const card = cardOfPlace(places[i]);
      if (wonAt[card] !== NOT_WON) continue;
      const cell = cellOfPlace(places[i]);
      const { matcher, patternsByCell, starts } =
        forAllCards ?? groups[groupOf[card]].prizes[prize];
      // A new win must use the new mark, so only the patterns through its cell are tried.
      if (!covered.containsOneOf(card, patternsByCell, starts[cell], starts[cell + 1])) continue;
      // One pattern is not enough for a prize such as two lines, so the matcher decides those.
      if (needsSeveralPatterns && !hasWon(matcher, this.marksOf(card), PLAYER)) continue;
      wonAt[card] = call;
      winners.push(card);
    }
    return winners;
  }

  /** Groups the cards and fills in `groupOf`, so that prizes are compiled once for each group. */
  private groupCards(): CardGroup[] {
    const { cards, covered, groupOf } = this;
    const { hasNumbersOutOfPlay } = this.index;
    const groups: CardGroup[] = [];
    const groupByKey = new Map<number | string, number>();
    for (let card = 0; card < cards.length; card++) {
      // Nothing has been called yet, so the covered cells are the free ones.
      const key = hasNumbersOutOfPlay ? this.marksOf(card).join() : covered.keyOf(card);
      let group = groupByKey.get(key);
      if (group === undefined) {
        group = groups.length;
        groupByKey.set(key, group);
        groups.push(this.createGroup(card, groups.at(0)));
      }
      groupOf[card] = group;
    }
    return groups;
  }

  private createGroup(firstCard: number, firstGroup: CardGroup | undefined): CardGroup {
    const card = this.cards[firstCard];
    const prizes = this.prizes.map((prize, i) => {
      // 90-ball tickets nearly all differ in their blanks, but most prizes do not depend on those.
      const compiled =
        firstGroup && !prize.dependsOnFreeCells
          ? firstGroup.prizes[i]
          : compilePrize(prize, card, unplayedMarks(card));
      checkWinnable(prize, compiled.matcher, this.marksOf(firstCard), `Card ${firstCard}`);
      return compiled;
    });
    return { firstCard, prizes };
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

/** For each card, its free spaces and blanks. */
function freeCellsOf(cards: readonly BingoCard[]): CellSets {
  const free = new CellSets(cards.length, cards[0].cells.length);
  for (let card = 0; card < cards.length; card++) {
    const { cells, format } = cards[card];
    // A format fixes the free spaces of its cards, but not the blanks of 90-ball tickets.
    if (card > 0 && format && !format.tickets && format === cards[card - 1].format) {
      free.copyFrom(card, free, card - 1);
      continue;
    }
    for (let cell = 0; cell < cells.length; cell++) {
      if (!isNumberCell(cells[cell])) free.add(card, cell);
    }
  }
  return free;
}
