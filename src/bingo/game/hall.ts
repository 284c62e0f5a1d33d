import { BLOCKED, EMPTY, type Marks } from '../../board/marks.js';
import { hasWon, type PatternMatcher } from '../../strategies/matcher.js';
import type { WinStrategy } from '../../strategies/strategy.js';
import {
  haveSameLayout,
  isTicket,
  layoutOfCard,
  PLAYER,
  unplayedMarks,
  type BingoCard,
} from '../card/card.js';
import type { Balls } from './draw.js';
import {
  checkFairOnTickets,
  checkNotWon,
  checkWinnable,
  prizeCompiler,
  type CompiledPrize,
  type PrizeCompiler,
} from './prize.js';
import { BallIndex, cardAt, cellAt, CellSets, placeOf, withRoomFor } from './tables.js';

/** Calls are counted from 1, so this is the number of no call. A new typed array is full of it. */
const INCOMPLETE = 0;

/**
 * What cards have in common if their free cells, and their numbers that are not in play, are in the
 * same places. Prizes are compiled and checked once for each such group.
 */
interface Group {
  /** A list of just one set: the free cells. */
  readonly free: CellSets;
  readonly prizes: readonly CompiledPrize[];
}

/**
 * The cards of a game, the marks on them, and the call that completed each prize on each. A ball
 * touches only the cards that hold it, and on those only the patterns through its cell. Who wins
 * is for the `Referee` to say.
 */
export class Hall {
  /** Only `add` changes it. */
  cards: BingoCard[] = [];
  /** For each card, its group. */
  private groupOf: Group[] = [];
  private readonly groupByKey = new Map<string, Group>();
  /** Each compiled prize that is the same in every group. A call then need not look the groups up. */
  private commonPrizes: readonly (CompiledPrize | undefined)[] = [];
  private readonly compilers: readonly PrizeCompiler[];
  private readonly index: BallIndex;
  /** For each card, the cells that are free or have been called. */
  private readonly covered: CellSets;
  /** For each prize and card, the call that completed it, or `INCOMPLETE`. */
  private completedAt: Int32Array[];

  /**
   * `cards` is a list from `checkCards`. If there are none, `balls` has a format. A game that `isSaved`
   * must load as it was played, so it keeps even a prize that does not suit its tickets.
   */
  constructor(
    cards: BingoCard[],
    readonly prizes: readonly WinStrategy[],
    private readonly balls: Balls,
    private readonly isSaved = false,
  ) {
    const { rows, cols } = balls.format ?? cards[0];
    this.compilers = prizes.map(prizeCompiler);
    this.index = new BallIndex(balls, cards.length * rows * cols);
    this.covered = new CellSets(0, rows * cols);
    this.completedAt = prizes.map(() => new Int32Array(0));
    // Vue wraps no sealed object in a proxy, which would slow every access.
    Object.seal(this);
    this.add(cards, new Map());
  }

  /**
   * Adds all the cards, or none if one of them does not suit a prize. It marks on them the balls in
   * `callOf`, which gives each one's call.
   */
  add(cards: BingoCard[], callOf: ReadonlyMap<number, number>): void {
    const groups = this.findGroups(cards);

    // Nothing from here on can fail.
    const firstCard = this.cards.length;
    const total = firstCard + cards.length;
    this.cards = appended(this.cards, cards);
    this.groupOf = appended(this.groupOf, groups);
    this.completedAt = this.completedAt.map((calls) => withRoomFor(calls, total));
    this.covered.makeRoomFor(total);
    for (let card = firstCard; card < total; card++) this.enter(card, callOf);
  }

  /** Marks a ball as call number `call`. Returns, for each prize, the cards that it completed. */
  mark(ball: number, call: number): number[][] {
    return this.markPlaces(this.index.placesOf(ball), call);
  }

  /** Takes back the ball that was marked last. */
  unmark(ball: number, call: number): void {
    const places = this.index.placesOf(ball);
    for (let i = 0; i < places.length; i++) {
      const card = cardAt(places[i]);
      this.covered.remove(card, cellAt(places[i]));
      for (const completedAt of this.completedAt) {
        if (completedAt[card] === call) completedAt[card] = INCOMPLETE;
      }
    }
  }

  /** The call that completed a prize on a card, or `null`. It may be from before the card joined. */
  callThatCompleted(card: number, prize: number): number | null {
    const call = this.completedAt[prize][card];
    return call === INCOMPLETE ? null : call;
  }

  matcherOf(card: number, prize: number): PatternMatcher {
    return this.groupOf[card].prizes[prize].matcher;
  }

  /** A card as a board. A number that is not in play can never be marked, and gets `strayMark`. */
  marksOf(card: number, strayMark = BLOCKED): Marks {
    const marks = this.startingMarks(this.cards[card], strayMark);
    for (let cell = 0; cell < marks.length; cell++) {
      if (marks[cell] === EMPTY && this.covered.has(card, cell)) marks[cell] = PLAYER;
    }
    return marks;
  }

  private markPlaces(places: Int32Array, call: number): number[][] {
    return this.prizes.map((_, prize) => this.markFor(places, prize, call));
  }

  /**
   * Marks places, and records and returns the cards on which that completes a prize. The next prize
   * makes the same marks again, which for one prize is quicker than a loop of their own.
   */
  private markFor(places: Int32Array, prize: number, call: number): number[] {
    const { covered, groupOf } = this;
    const onAllCards = this.commonPrizes[prize];
    const completedAt = this.completedAt[prize];
    const completed = [];
    for (let i = 0; i < places.length; i++) {
      const card = cardAt(places[i]);
      const cell = cellAt(places[i]);
      covered.add(card, cell);
      const { matcher, needsSeveralPatterns, patternsByCell, starts } =
        onAllCards ?? groupOf[card].prizes[prize];
      // A new win must use the new mark, so only the patterns through its cell are tried.
      if (!covered.containsOneOf(card, patternsByCell, starts[cell], starts[cell + 1])) continue;
      if (completedAt[card] !== INCOMPLETE) continue;
      // One pattern is not enough for a prize such as two lines, so the matcher decides those.
      if (needsSeveralPatterns && !hasWon(matcher, this.marksOf(card), PLAYER)) continue;
      completedAt[card] = call;
      completed.push(card);
    }
    return completed;
  }

  private enter(card: number, callOf: ReadonlyMap<number, number>): void {
    this.index.add(card, this.cards[card].cells);
    this.covered.copyFrom(card, this.groupOf[card].free, 0);
    if (callOf.size > 0) this.catchUp(card, callOf);
  }

  /** Marks the earlier calls on a new card in their order, so that `unmark` can take each one back. */
  private catchUp(card: number, callOf: ReadonlyMap<number, number>): void {
    const missed = [];
    for (const [cell, ball] of this.cards[card].cells.entries()) {
      const call = callOf.get(ball);
      if (call !== undefined) missed.push({ cell, call });
    }
    for (const { cell, call } of missed.sort((a, b) => a.call - b.call)) {
      this.markPlaces(Int32Array.of(placeOf(card, cell)), call);
    }
  }

  /** The group of each new card. */
  private findGroups(cards: readonly BingoCard[]): Group[] {
    const { balls } = this;
    const hasStrays = balls.areListed && cards.some((card) => balls.strayOn(card) !== undefined);
    const groups = Array<Group>(cards.length);
    for (let i = 0; i < cards.length; i++) {
      const isLikeLast = i > 0 && !hasStrays && haveSameLayout(cards[i], cards[i - 1]);
      groups[i] = isLikeLast ? groups[i - 1] : this.findGroup(cards[i], this.cards.length + i);
    }
    return groups;
  }

  /** A card's group, which is made if the card is the first of its kind. */
  private findGroup(card: BingoCard, number: number): Group {
    const marks = this.startingMarks(card, BLOCKED);
    const key = `${isTicket(card)} ${marks.join('')}`;
    const known = this.groupByKey.get(key);
    if (known) return known;

    const layout = layoutOfCard(card);
    const isOldTicket = layout.blanks && this.isSaved && this.cards.length === 0;
    const check = isOldTicket ? checkNotWon : checkWinnable;
    const prizes = this.prizes.map((prize, i) => {
      if (layout.blanks && !this.isSaved) checkFairOnTickets(prize);
      const compiled = this.compilers[i](layout);
      check(prize, compiled.matcher, marks, `Card ${number}`);
      return compiled;
    });
    const common = this.groupByKey.size === 0 ? prizes : this.commonPrizes;
    this.commonPrizes = common.map((each, i) => (each === prizes[i] ? each : undefined));
    const free = new CellSets(1, marks.length);
    for (const cell of layout.free) free.add(0, cell);
    const group = { free, prizes };
    this.groupByKey.set(key, group);
    return group;
  }

  private startingMarks(card: BingoCard, strayMark: number): Marks {
    const marks = unplayedMarks(card);
    if (!this.balls.areListed) return marks;
    return marks.map((mark, cell) =>
      mark === EMPTY && !this.balls.has(card.cells[cell]) ? strayMark : mark,
    );
  }
}

/** The list with more items at its end. The first may be a million, so their own list is kept. */
function appended<T>(list: T[], items: T[]): T[] {
  if (list.length === 0) return items;
  for (const item of items) list.push(item);
  return list;
}
