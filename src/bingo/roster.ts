import { BLOCKED, EMPTY, type Marks } from '../board/marks.js';
import type { WinStrategy } from '../strategies/strategy.js';
import type { Balls } from './balls.js';
import { unplayedMarks, type BingoCard } from './card/card.js';
import { withRoomFor, type CellSets } from './game/cell-sets.js';
import { checkNotWon, checkWinnable, PrizeCompiler, type CompiledPrize } from './game/prize.js';
import { haveSameLayout, isTicket, layoutOfCard } from './tickets.js';

/**
 * Cards whose free cells, and whose numbers that are not in play, are in the same places. Prizes
 * are compiled and checked once for each group, which is the list of those compiled prizes.
 */
type Group = readonly CompiledPrize[];

/** Cards that are about to enter a game. */
export interface Batch {
  readonly cards: readonly BingoCard[];
  /** For each card, its free spaces and blanks. */
  readonly free: CellSets;
  /** Whether some card may have a number that is not in play. */
  readonly hasNumbersOutOfPlay: boolean;
  /**
   * Set for the cards of a saved game. A save may come from rules that counted a ticket's columns as
   * lines and its blanks as corners, and so hold a prize that a ticket cannot win. It must still load.
   */
  readonly isSaved?: boolean | undefined;
}

/** The cards of a game, and each prize as it is compiled for each card. */
export class Roster {
  cards: BingoCard[] = [];
  /** For each card, its index in `groups`. */
  private groupOf: Int32Array = new Int32Array(0);
  private readonly groups: Group[] = [];
  private readonly cardGroupByKey = new Map<number | string, number>();
  private readonly ticketGroupByKey = new Map<number | string, number>();
  private readonly compilers: readonly PrizeCompiler[];

  constructor(
    private readonly prizes: readonly WinStrategy[],
    private readonly balls: Balls,
  ) {
    this.compilers = prizes.map((prize) => new PrizeCompiler(prize));
    // Vue wraps no sealed object in a proxy, so the cards stay the very objects that were given.
    Object.seal(this);
  }

  /** Adds all the cards, or none if one of them has won a prize already or can never win it. */
  add(batch: Batch): void {
    const { cards, hasNumbersOutOfPlay } = batch;
    const firstCard = this.cards.length;
    this.groupOf = withRoomFor(this.groupOf, firstCard + cards.length);
    const { groupOf } = this;
    let group = 0;
    for (let i = 0; i < cards.length; i++) {
      const isLikeLast = i > 0 && !hasNumbersOutOfPlay && haveSameLayout(cards[i], cards[i - 1]);
      if (!isLikeLast) group = this.findGroup(batch, i);
      groupOf[firstCard + i] = group;
    }
    // `findGroup` may throw, so the cards go in only once they have all passed. The first batch may
    // be a million cards, which are much quicker to copy than to push.
    if (firstCard === 0) this.cards = cards.slice();
    else for (const card of cards) this.cards.push(card);
  }

  prizeOn(card: number, prize: number): CompiledPrize {
    return this.groups[this.groupOf[card]][prize];
  }

  /** The compiled prize, if it is the same for every card. */
  prizeOnAll(prize: number): CompiledPrize | undefined {
    return this.compilers[prize].onlyResult;
  }

  /** The first card of each group. */
  distinctCards(): BingoCard[] {
    const firstOfGroup = new Map<number, BingoCard>();
    for (const [i, card] of this.cards.entries()) {
      if (!firstOfGroup.has(this.groupOf[i])) firstOfGroup.set(this.groupOf[i], card);
    }
    return [...firstOfGroup.values()];
  }

  /** The group of card `i` of a batch, which is made if the card is the first of its kind. */
  private findGroup({ cards, free, hasNumbersOutOfPlay, isSaved }: Batch, i: number): number {
    const card = cards[i];
    const groupByKey = isTicket(card) ? this.ticketGroupByKey : this.cardGroupByKey;
    const key = hasNumbersOutOfPlay ? this.startingMarks(card).join() : free.keyOf(i);
    let group = groupByKey.get(key);
    if (group === undefined) {
      group = this.groups.length;
      this.groups.push(this.createGroup(card, `Card ${this.cards.length + i}`, isSaved));
      groupByKey.set(key, group);
    }
    return group;
  }

  private createGroup(card: BingoCard, cardName: string, isSaved = false): Group {
    const layout = layoutOfCard(card);
    const marks = this.startingMarks(card);
    const check = isSaved && layout.blanks ? checkNotWon : checkWinnable;
    return this.prizes.map((prize, i) => {
      const compiled = this.compilers[i].compile(layout);
      check(prize, compiled.matcher, marks, cardName);
      return compiled;
    });
  }

  /** A card as a board before any call. A number that is not in play can never be marked. */
  private startingMarks(card: BingoCard): Marks {
    const isOutOfPlay = (cell: number): boolean => !this.balls.has(card.cells[cell]);
    return unplayedMarks(card).map((mark, cell) =>
      mark === EMPTY && isOutOfPlay(cell) ? BLOCKED : mark,
    );
  }
}
