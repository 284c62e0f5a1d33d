// The balls of a game, and the order in which they are called.
import { describeValue, fail } from '../../errors.js';
import { checkInteger, checkLimit, checkList, throwInvalid } from '../../internal/checks.js';
import { range } from '../../internal/lists.js';
import { createRandom, shuffle, type Seed } from '../../internal/random.js';
import type { BingoCard } from '../card/card.js';
import { MAX_BALLS, type BingoFormat } from '../card/formats.js';
import { isNumberCell } from '../card/grid.js';
import { ballOfWord } from '../card/words.js';

/** The balls of a game. They are fixed when it begins. */
export class Balls {
  /** The numbers in play, ascending. */
  readonly list: readonly number[];
  /** Whether the user listed them. If not, they are those of the format or of the first cards. */
  readonly areListed: boolean;
  /** The format that says what each ball is called: the game's, or else its first card's. */
  readonly format: BingoFormat | undefined;
  private readonly set: ReadonlySet<number>;
  /** Every number from 1 to this is in play, which saves looking up those of most cards. */
  private readonly highestInRun: number = 0;

  constructor(cards: readonly BingoCard[], listed: unknown, format?: BingoFormat) {
    this.areListed = listed !== undefined;
    if (this.areListed) this.list = checkBalls(listed);
    else this.list = format ? range(format.balls, 1) : defaultBalls(cards);
    this.format = format ?? cards[0].format;
    this.set = new Set(this.list);
    while (this.set.has(this.highestInRun + 1)) this.highestInRun++;
    Object.freeze(this);
  }

  has(ball: number): boolean {
    return this.set.has(ball);
  }

  /** A number on a card that is not in play, if it has one. */
  strayOn({ format, cells }: BingoCard): number | undefined {
    if (format && format.balls <= this.highestInRun) return undefined;
    const isInRun = (value: number): boolean => value > 0 && value <= this.highestInRun;
    return cells.find((value) => isNumberCell(value) && !isInRun(value) && !this.has(value));
  }

  /** The number of a ball that is in play, given as that number or as its word. */
  check(ball: unknown): number {
    const words = this.format?.words;
    if (words && typeof ball === 'string') {
      const number = ballOfWord(ball, words);
      if (number !== undefined && this.has(number)) return number;
      fail('out-of-bounds', `${describeValue(ball)} is not one of the words in play.`);
    }
    const number = ball as number;
    if (!this.has(number)) {
      fail('out-of-bounds', `${describeValue(ball)} is not one of ${this.describe()}.`);
    }
    return number;
  }

  describe(): string {
    const { list } = this;
    return `the ${list.length} balls, which are numbers from ${list[0]} to ${describeValue(list.at(-1))}`;
  }
}

function checkBalls(given: unknown): number[] {
  const list = checkList(given, 'balls');
  checkLimit(list.length, MAX_BALLS, 'balls');
  const balls = Array.from(list, (ball) => checkInteger(ball, 'Each ball', 0));
  balls.sort((a, b) => a - b);
  const repeated = balls.find((ball, i) => i > 0 && ball === balls[i - 1]);
  if (repeated !== undefined) fail('invalid-rules', `The ball ${repeated} is listed twice.`);
  return balls;
}

/** The balls of the largest format or, if no card has a format, all up to the highest number. */
function defaultBalls(cards: readonly BingoCard[]): number[] {
  let highestInFormats = 0;
  let highestOnOtherCards = 0;
  let lowest = 1;
  for (const { format, cells } of cards) {
    if (format) {
      highestInFormats = Math.max(highestInFormats, format.balls);
    } else {
      highestOnOtherCards = Math.max(highestOnOtherCards, ...cells);
      if (cells.includes(0)) lowest = 0;
    }
  }
  if (highestInFormats > 0 && highestOnOtherCards > highestInFormats) {
    const card = cards.findIndex((each) => each.find(highestOnOtherCards) !== null);
    fail(
      'invalid-rules',
      `Card ${card} holds ${highestOnOtherCards}, but the other cards have ${highestInFormats} balls. Mend the card, or list the balls.`,
    );
  }
  const count = Math.max(highestInFormats, highestOnOtherCards) - lowest + 1;
  if (count <= MAX_BALLS) return range(count, lowest);

  // That would be too many balls, so only the numbers that are on a card are put in play.
  const numbers = new Set(cards.flatMap(({ cells }) => cells.filter(isNumberCell)));
  return checkBalls([...numbers]);
}

/** What a saved game says of its draw. Neither has been checked. */
export interface SavedDraw {
  readonly order: unknown;
  readonly calls: readonly unknown[];
}

/** The order in which a game's balls come out, and those that have been called so far. */
export class Draw {
  /** Every ball, in the order that it is drawn. */
  private readonly order: readonly number[];
  /** Each called ball and its call, counted from 1. A map keeps the order of its entries. */
  readonly callOf = new Map<number, number>();
  /** Every ball before this place in `order` has been called. */
  private next = 0;

  constructor(
    readonly balls: Balls,
    readonly seed: Seed | undefined,
    saved?: SavedDraw,
  ) {
    const first = saved ? knownOrder(saved, balls, seed) : new Set<number>();
    const others = balls.list.filter((ball) => !first.has(ball));
    this.order = Object.freeze([...first, ...shuffle(others, createRandom(seed, 'call'))]);
  }

  /** The number of calls so far, which is also the number of the latest. */
  get count(): number {
    return this.callOf.size;
  }

  get remaining(): number {
    return this.order.length - this.count;
  }

  /** Calls the given ball or, without one, the next in the order that has not been called. */
  take(given?: number | string): number {
    const named = given === undefined ? undefined : this.balls.check(given);
    if (this.remaining === 0) fail('game-over', `All ${this.count} balls have been called.`);
    if (named !== undefined) this.checkNotCalled(named);
    const ball = named ?? this.nextInOrder();
    this.callOf.set(ball, this.count + 1);
    return ball;
  }

  /** Takes back the ball that was called last. */
  putBack(ball: number): void {
    this.callOf.delete(ball);
    this.next = 0;
  }

  private nextInOrder(): number {
    while (this.callOf.has(this.order[this.next])) this.next++;
    return this.order[this.next];
  }

  private checkNotCalled(ball: number): void {
    const call = this.callOf.get(ball);
    if (call === undefined) return;
    const word = this.balls.format?.words?.[ball - 1];
    const name = word === undefined ? String(ball) : `${describeValue(word)}, ball ${ball},`;
    fail('already-called', `${name} was called already, as call ${call}.`);
  }
}

/**
 * The balls that a saved game draws first. With no seed they are its calls, so that one which is undone
 * is drawn again. If it has an `order`, they are all the balls.
 */
function knownOrder({ order, calls }: SavedDraw, balls: Balls, seed?: Seed): Set<number> {
  const isBall = (ball: unknown): ball is number => balls.has(ball as number);
  if (order === undefined) return new Set(seed === undefined ? calls.filter(isBall) : []);
  const list = checkList(order, 'order');
  const known = new Set(list.filter(isBall));
  const hasEachBallOnce = list.length === balls.list.length && known.size === list.length;
  if (seed !== undefined || !hasEachBallOnce) {
    throwInvalid('order', 'each ball once, in a game with no seed', list);
  }
  return known;
}
