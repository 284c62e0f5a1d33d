import { ReadonlyBoard } from '../board/board.js';
import { EMPTY, type Marks } from '../board/cells.js';
import { checkKeys, checkList, checkInteger } from '../internal/checks.js';
import { fail, describeValue } from '../errors.js';
import { checkLimit, MAX_PRIZES } from '../internal/limits.js';
import { Listeners } from '../internal/listeners.js';
import { deepFreeze } from '../internal/lists.js';
import { checkSeed, type Seed } from '../internal/random.js';
import { fewestMarks } from '../analysis/marks-to-win.js';
import type { WinStrategy } from '../strategies/strategy.js';
import { winsOf } from '../strategies/wins.js';
import { PLAYER, type BingoCard } from './card.js';
import { labelOf } from './formats.js';
import { Hall } from './hall.js';
import { checkOrder, shuffledOrder } from './order.js';
import { checkPrize } from './prize.js';
import { storeCards, storePrize } from './store.js';
import type { Bingo, BingoOptions, BingoSnapshot, Call, Claim, StoredBingoGame } from './types.js';

const NO_BINGOS: readonly Bingo[] = /* @__PURE__ */ Object.freeze([]);

/**
 * One draw, played on many cards. A call that throws has changed nothing. Methods are not bound.
 *
 * @example
 * const game = new BingoGame({ cards: dealCards(bingo75(), 100), win: anyLine() });
 * while (game.winners().length === 0) game.call();
 */
export class BingoGame {
  /** Every ball, in the order that it is drawn. @internal */
  private readonly order: readonly number[];
  /** @internal */
  private readonly hall: Hall;
  /** @internal */
  private readonly seed: Seed | undefined;
  /** @internal */
  private readonly hasListedBalls: boolean;
  /** Each call, with the value that `nextInOrder` had before it. @internal */
  private readonly history: { call: Call; nextInOrder: number }[] = [];
  /** The balls so far. A set keeps the order in which they were added. @internal */
  private readonly called = new Set<number>();
  /** Every ball before this place in `order` has been called. @internal */
  private nextInOrder = 0;
  /** For each prize, the bingos of the earliest call that had one. @internal */
  private readonly winnersByPrize: (readonly Bingo[])[];
  /** @internal */
  private readonly listeners = new Listeners();
  /** What has been worked out since the last change. @internal */
  private cache: { calls?: readonly number[]; snapshot?: BingoSnapshot } = {};

  /**
   * Sets up a game. A prize that some card has already won, or can never win, is refused.
   * @throws `invalid-rules`, `invalid-board`, `too-large`
   */
  constructor(options: BingoOptions);
  /** A saved game brings the order of its draw, and so needs no random numbers. @internal */
  // eslint-disable-next-line @typescript-eslint/unified-signatures -- only one is published
  constructor(options: BingoOptions, storedOrder: unknown);
  constructor(options: BingoOptions, storedOrder?: unknown) {
    const given = checkKeys(options, 'the options', ['cards', 'win', 'prizes', 'seed', 'balls']);
    this.seed = checkSeed(given.seed);
    this.hasListedBalls = given.balls !== undefined;
    this.hall = new Hall(given.cards, prizesIn(given), given.balls);
    this.order =
      storedOrder === undefined
        ? shuffledOrder(this.hall.balls, this.seed)
        : checkOrder(storedOrder, this.hall.balls, this.seed);
    this.winnersByPrize = this.hall.prizes.map(() => NO_BINGOS);
  }

  /** The cards. Elsewhere, a card is its index in this list. */
  get cards(): readonly BingoCard[] {
    return this.hall.cards;
  }

  /** How to win each prize. Elsewhere, a prize is its index in this list. */
  get prizes(): readonly WinStrategy[] {
    return this.hall.prizes;
  }

  /** The balls so far, oldest first. */
  get calls(): readonly number[] {
    return (this.cache.calls ??= Object.freeze([...this.called]));
  }

  /**
   * Draws a ball, or records one that was drawn elsewhere. Calling may go on after a win.
   * @throws `out-of-bounds`, `game-over`, `already-called`
   */
  call(ball?: number): Call {
    this.checkCanCall(ball);
    const { hall, nextInOrder } = this;
    const number = ball ?? this.draw();
    this.called.add(number);
    const bingos = this.markCards(number);
    const result = Object.freeze({ number, label: labelOf(number, hall.cards[0].format), bingos });
    this.history.push({ call: result, nextInOrder });
    this.changed();
    return result;
  }

  /** Takes back the last call, and says whether there was one. A drawn ball will be drawn again. */
  undo(): boolean {
    const last = this.history.pop();
    if (!last) return false;
    const call = this.called.size;
    this.hall.unmark(last.call.number, call);
    this.called.delete(last.call.number);
    this.nextInOrder = last.nextInOrder;
    for (const [prize, bingos] of this.winnersByPrize.entries()) {
      if (bingos.at(0)?.call === call) this.winnersByPrize[prize] = NO_BINGOS;
    }
    this.changed();
    return true;
  }

  /**
   * The bingos of the earliest call that completed a prize. More than one is a tie.
   * @throws `out-of-bounds`
   */
  winners(prize = 0): readonly Bingo[] {
    checkIndex(prize, 'prize', this.prizes);
    return this.winnersByPrize[prize];
  }

  /**
   * Verifies a claim, or tells how far a card has to go.
   * @throws `out-of-bounds`; `too-large` if `toGo` needs too long a search
   */
  check(card: number, prize = 0): Claim {
    // Reading the live board is what lets a reactive proxy see that a claim depends on the calls.
    const { marks, cols } = this.board(card);
    checkIndex(prize, 'prize', this.prizes);
    const { hall } = this;
    const matcher = hall.matcherOf(card, prize);
    const call = hall.callThatWon(card, prize);
    return {
      won: call !== null,
      wins: winsOf(matcher, marks, PLAYER, cols),
      call,
      toGo: fewestMarks(matcher, hall.marksOf(card), PLAYER, cols),
    };
  }

  /**
   * A card as a live board. Called numbers are player 1's, and free spaces and blanks are `FREE`.
   * @throws `out-of-bounds`
   */
  board(card: number): ReadonlyBoard {
    checkIndex(card, 'card', this.cards);
    return new CardBoard(this.hall, card);
  }

  /** The game as frozen plain data. It is the same object until the game changes. */
  snapshot(): BingoSnapshot {
    return (this.cache.snapshot ??= deepFreeze({
      calls: this.calls,
      last: this.history.at(-1)?.call ?? null,
      winners: [...this.winnersByPrize],
      remaining: this.order.length - this.called.size,
      canUndo: this.called.size > 0,
    }));
  }

  /** Calls `listener` after each change, as `Game` does, and returns the function that stops that. */
  subscribe(listener: () => void): () => void {
    return this.listeners.add(listener);
  }

  /** The stored form, which `loadBingoGame` reads. It fixes the balls still to come. */
  toJSON(): StoredBingoGame {
    const { hall, seed } = this;
    return {
      format: 'gridrules/bingo',
      version: 1,
      cards: storeCards(hall.cards),
      prizes: hall.prizes.map((prize) => storePrize(prize, hall)),
      ...(this.hasListedBalls ? { balls: [...hall.balls] } : {}),
      ...(seed === undefined ? { order: [...this.order] } : { seed }),
      calls: [...this.calls],
    };
  }

  /** @internal */
  private checkCanCall(ball: number | undefined): void {
    const { hall, called } = this;
    const { balls } = hall;
    if (ball !== undefined && !hall.isInPlay(ball)) {
      fail(
        'out-of-bounds',
        `${describeValue(ball)} is not one of the ${balls.length} balls, which are numbers from ${balls[0]} to ${describeValue(balls.at(-1))}.`,
      );
    }
    if (called.size === balls.length) {
      fail('game-over', `All ${called.size} balls have been called.`);
    }
    if (ball !== undefined && called.has(ball)) {
      const call = this.calls.indexOf(ball) + 1;
      fail('already-called', `${ball} was called already, as call ${call}.`);
    }
  }

  /** The next ball in the order, skipping any that the user has called by number. @internal */
  private draw(): number {
    while (this.called.has(this.order[this.nextInOrder])) this.nextInOrder++;
    return this.order[this.nextInOrder];
  }

  /** Marks the latest ball, and returns its bingos in the order of the cards. @internal */
  private markCards(ball: number): readonly Bingo[] {
    const call = this.called.size;
    const cardsByPrize = this.hall.mark(ball, call);
    const bingosByPrize = cardsByPrize.map((cards, prize) =>
      Object.freeze(cards.map((card) => Object.freeze({ card, prize, call }))),
    );
    for (const [prize, bingos] of bingosByPrize.entries()) {
      if (this.winnersByPrize[prize].length === 0) this.winnersByPrize[prize] = bingos;
    }
    // The bingos of one prize are in order already, and a large hall has thousands.
    if (bingosByPrize.length === 1) return bingosByPrize[0];
    return Object.freeze(bingosByPrize.flat().sort((a, b) => a.card - b.card));
  }

  /** @internal */
  private changed(): void {
    this.cache = {};
    this.listeners.notify();
  }
}

/** A board that reads its marks from the hall whenever they have changed. */
class CardBoard extends ReadonlyBoard {
  constructor(
    private readonly hall: Hall,
    private readonly card: number,
  ) {
    super(hall.cards[card], hall.marksOf(card, EMPTY));
    this.revision = hall.revision;
  }

  override get marks(): Marks {
    if (this.revision !== this.hall.revision) {
      this.store = this.hall.marksOf(this.card, EMPTY);
      this.revision = this.hall.revision;
    }
    return this.store;
  }
}

function checkIndex(index: unknown, name: string, list: readonly unknown[]): void {
  checkInteger(index, name, 0, list.length - 1, 'out-of-bounds');
}

function prizesIn({ win, prizes }: Record<string, unknown>): WinStrategy[] {
  if (prizes === undefined) return [checkPrize(win, 'win')];
  if (win !== undefined) fail('invalid-rules', 'Give win or prizes, but not both.');
  const list = checkList(prizes, 'prizes');
  if (list.length === 0) fail('invalid-rules', 'prizes is empty: a game needs at least one.');
  checkLimit(list.length, MAX_PRIZES, 'prizes');
  return Array.from(list, (prize) => checkPrize(prize, 'Each prize'));
}
