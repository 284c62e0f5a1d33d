import { describeValue, fail } from '../../errors.js';
import { checkList, throwInvalid } from '../../internal/checks.js';
import { createRandom, shuffle, type Seed } from '../../internal/random.js';
import type { Balls } from '../balls.js';

/** The order in which a game's balls come out, and those that have been called so far. */
export class Draw {
  /** Every ball, in the order that it is drawn. */
  readonly order: readonly number[];
  /** Each called ball and its call, counted from 1. A map keeps the order of its entries. */
  readonly callOf = new Map<number, number>();
  /** Every ball before this place in `order` has been called. */
  private next = 0;
  /** For each call, the value that `next` had before it. */
  private readonly nextBefore: number[] = [];

  /** A saved game with no seed brings its order, and so needs no random numbers. */
  constructor(
    private readonly balls: Balls,
    readonly seed: Seed | undefined,
    storedOrder: unknown,
  ) {
    this.order = Object.freeze(
      storedOrder === undefined
        ? shuffle([...balls.list], createRandom(seed, 'call'))
        : checkOrder(storedOrder, balls.list, seed),
    );
  }

  /** The number of calls so far, which is also the number of the latest. */
  get count(): number {
    return this.callOf.size;
  }

  /** Calls the given ball or, without one, the next in the order that has not been called. */
  take(given?: number): number {
    this.checkCanTake(given);
    this.nextBefore.push(this.next);
    const ball = given ?? this.nextInOrder();
    this.callOf.set(ball, this.count + 1);
    return ball;
  }

  /** Takes back the ball that was called last. */
  putBack(ball: number): void {
    this.callOf.delete(ball);
    this.next = this.nextBefore.pop() ?? 0;
  }

  private nextInOrder(): number {
    while (this.callOf.has(this.order[this.next])) this.next++;
    return this.order[this.next];
  }

  private checkCanTake(ball: number | undefined): void {
    const { balls } = this;
    const words = balls.format?.words;
    if (ball !== undefined && !balls.has(ball)) {
      const hint = words ? ' A word is called as words.indexOf(word) + 1.' : '';
      fail('out-of-bounds', `${describeValue(ball)} is not one of ${balls.describe()}.${hint}`);
    }
    if (this.count === this.order.length) {
      fail('game-over', `All ${this.count} balls have been called.`);
    }
    if (ball !== undefined && this.callOf.has(ball)) {
      const word = words?.[ball - 1];
      const name = word === undefined ? String(ball) : `${describeValue(word)}, ball ${ball},`;
      fail(
        'already-called',
        `${name} was called already, as call ${String(this.callOf.get(ball))}.`,
      );
    }
  }
}

/** Checks the stored order of a draw. Only a game with no seed has one, as a seed fixes the order. */
function checkOrder(stored: unknown, balls: readonly number[], seed?: Seed): number[] {
  const order = checkList(stored, 'order');
  const listed = new Set(order);
  const hasEachBallOnce = order.length === balls.length && balls.every((ball) => listed.has(ball));
  if (seed !== undefined || !hasEachBallOnce) {
    throwInvalid('order', 'each ball once, in a game with no seed', order);
  }
  return [...order] as number[];
}
