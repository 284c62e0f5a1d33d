import { BLOCKED, EMPTY, type Marks } from '../../board/marks.js';
import { range } from '../../internal/lists.js';
import { hasWon, type PatternMatcher } from '../../strategies/matcher.js';
import type { WinStrategy } from '../../strategies/strategy.js';
import { checkSuitBalls } from './admission.js';
import { BallIndex } from '../ball-index.js';
import type { Balls } from '../balls.js';
import { PLAYER, unplayedMarks, type BingoCard } from '../card/card.js';
import { CellSets, withRoomFor } from './cell-sets.js';
import { isNumberCell } from '../entries.js';
import { cardOfPlace, cellOfPlace } from '../places.js';
import { Roster } from '../roster.js';
import { haveSameLayout } from '../tickets.js';

/** Calls are counted from 1, so this is the number of no call. A new typed array is full of it. */
const INCOMPLETE = 0;

/**
 * The marks on all the cards of a game, and the call that completed each prize on each card. A ball
 * touches only the cards that hold it, and on those only the patterns through its cell. Who wins
 * is for the `Referee` to say.
 */
export class Hall {
  readonly roster: Roster;
  /** Counts changes, so that a copy of the marks can tell when it is out of date. */
  revision = 0;

  private readonly index: BallIndex;
  /** For each card, the cells that are free or have been called. */
  private readonly covered: CellSets;
  /** For each prize and card, the call that completed it, or `INCOMPLETE`. */
  private completedAt: Int32Array[];

  /** `cards` have passed `checkCards`. If there are none, `balls` has a format. */
  constructor(
    cards: readonly BingoCard[],
    readonly prizes: readonly WinStrategy[],
    readonly balls: Balls,
    isSaved?: boolean,
  ) {
    const { rows, cols } = balls.format ?? cards[0];
    this.index = new BallIndex(cards, balls.list);
    this.covered = freeCellsOf(cards, rows * cols);
    this.completedAt = prizes.map(() => new Int32Array(cards.length));
    this.roster = new Roster(prizes, balls);
    const { hasNumbersOutOfPlay } = this.index;
    this.roster.add({ cards, free: this.covered, hasNumbersOutOfPlay, isSaved });
  }

  /** Adds one card or more, and marks on them the balls in `callOf`, which gives each one's call. */
  add(cards: readonly BingoCard[], callOf: ReadonlyMap<number, number>): void {
    const { roster, covered, balls } = this;
    const firstCard = roster.cards.length;
    checkSuitBalls(cards, firstCard, balls);
    const free = freeCellsOf(cards, cards[0].cells.length);
    roster.add({ cards, free, hasNumbersOutOfPlay: balls.areListed });

    // Nothing from here on can fail.
    const total = roster.cards.length;
    this.completedAt = this.completedAt.map((calls) => withRoomFor(calls, total));
    covered.makeRoomFor(total);
    for (const i of range(cards.length)) covered.copyFrom(firstCard + i, free, i);
    this.catchUp(this.index.add(cards, firstCard), callOf);
  }

  matcherOf(card: number, prize: number): PatternMatcher {
    return this.roster.prizeOn(card, prize).matcher;
  }

  /** The call that completed a prize on a card, or `null`. It may be from before the card joined. */
  callThatCompleted(card: number, prize: number): number | null {
    const call = this.completedAt[prize][card];
    return call === INCOMPLETE ? null : call;
  }

  /** A card as a board. A number that is not in play can never be marked, so it is `BLOCKED`. */
  marksOf(card: number, outOfPlayMark = BLOCKED): Marks {
    const { covered, balls } = this;
    const { cards } = this.roster;
    const { cells } = cards[card];
    const marks = unplayedMarks(cards[card]);
    for (let cell = 0; cell < marks.length; cell++) {
      if (marks[cell] !== EMPTY) continue;
      if (covered.has(card, cell)) marks[cell] = PLAYER;
      else if (!balls.has(cells[cell])) marks[cell] = outOfPlayMark;
    }
    return marks;
  }

  /** Marks a ball as call number `call`. Returns, for each prize, the cards that it completed. */
  mark(ball: number, call: number): number[][] {
    this.revision++;
    return this.markPlaces(this.index.placesOf(ball), call);
  }

  /** Takes back the ball that was marked last. */
  unmark(ball: number, call: number): void {
    const { covered } = this;
    const places = this.index.placesOf(ball);
    for (let i = 0; i < places.length; i++) {
      covered.remove(cardOfPlace(places[i]), cellOfPlace(places[i]));
    }
    for (const completedAt of this.completedAt) {
      for (let i = 0; i < places.length; i++) {
        const card = cardOfPlace(places[i]);
        if (completedAt[card] === call) completedAt[card] = INCOMPLETE;
      }
    }
    this.revision++;
  }

  /** Marks the earlier calls on new cards in their order, so that `unmark` can take each one back. */
  private catchUp(
    placesByBall: ReadonlyMap<number, readonly number[]>,
    callOf: ReadonlyMap<number, number>,
  ): void {
    const missed = [];
    for (const [ball, places] of placesByBall) {
      const call = callOf.get(ball);
      if (call !== undefined) missed.push({ call, places });
    }
    missed.sort((a, b) => a.call - b.call);
    for (const { call, places } of missed) this.markPlaces(new Int32Array(places), call);
  }

  private markPlaces(places: Int32Array, call: number): number[][] {
    this.cover(places);
    return this.prizes.map((_, prize) => this.recordCompleted(places, prize, call));
  }

  private cover(places: Int32Array): void {
    const { covered } = this;
    for (let i = 0; i < places.length; i++) {
      covered.add(cardOfPlace(places[i]), cellOfPlace(places[i]));
    }
  }

  /** Records and returns the cards on which the marks just made in `places` complete a prize. */
  private recordCompleted(places: Int32Array, prize: number, call: number): number[] {
    const { covered, roster } = this;
    const onAllCards = roster.prizeOnAll(prize);
    const completedAt = this.completedAt[prize];
    const completed = [];
    for (let i = 0; i < places.length; i++) {
      const card = cardOfPlace(places[i]);
      if (completedAt[card] !== INCOMPLETE) continue;
      const cell = cellOfPlace(places[i]);
      const { matcher, needsSeveralPatterns, patternsByCell, starts } =
        onAllCards ?? roster.prizeOn(card, prize);
      // A new win must use the new mark, so only the patterns through its cell are tried.
      if (!covered.containsOneOf(card, patternsByCell, starts[cell], starts[cell + 1])) continue;
      // One pattern is not enough for a prize such as two lines, so the matcher decides those.
      if (needsSeveralPatterns && !hasWon(matcher, this.marksOf(card), PLAYER)) continue;
      completedAt[card] = call;
      completed.push(card);
    }
    return completed;
  }
}

/** For each card, its free spaces and blanks. */
function freeCellsOf(cards: readonly BingoCard[], cellsEach: number): CellSets {
  const free = new CellSets(cards.length, cellsEach);
  for (let card = 0; card < cards.length; card++) {
    const { cells } = cards[card];
    if (card > 0 && haveSameLayout(cards[card], cards[card - 1])) {
      free.copyFrom(card, free, card - 1);
      continue;
    }
    for (let cell = 0; cell < cells.length; cell++) {
      if (!isNumberCell(cells[cell])) free.add(card, cell);
    }
  }
  return free;
}
