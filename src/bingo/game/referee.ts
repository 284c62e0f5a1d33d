import { Derived } from '../../internal/changes.js';
import { range } from '../../internal/lists.js';
import type { Hall } from './hall.js';
import type { Bingo } from './types.js';

/** Cards that joined between the same two calls: `firstCard` and those up to the next join's. */
export interface Join {
  readonly afterCall: number;
  readonly firstCard: number;
}

/** A prize that has been won. */
interface Award {
  readonly call: number;
  readonly cards: Set<number>;
  /** One for each of the cards. A claim that ties adds its own at the end. */
  readonly bingos: Bingo[];
  /** A frozen copy of `bingos`, in card order. */
  readonly winners: Derived<readonly Bingo[]>;
}

export const NO_BINGOS: readonly Bingo[] = /* @__PURE__ */ Object.freeze([]);

/**
 * Decides who wins each prize. A card's bingo dates from the first call on which three things hold:
 * the card is complete, it has joined the game, and the prize is open.
 */
export class Referee {
  /** Oldest first, with one entry at most for each call. */
  readonly joins: Join[] = [];
  private readonly awards: (Award | undefined)[];

  constructor(
    private readonly hall: Hall,
    /** Only the cards that claim can win. */
    readonly needsClaims: boolean,
    /** Each prize opens on the call after the one before it is won. */
    readonly isStaged: boolean,
  ) {
    this.awards = hall.prizes.map(() => undefined);
  }

  /** Takes the cards that a call completed, for each prize, and returns its bingos in card order. */
  judgeCall(call: number, completedByPrize: readonly number[][]): readonly Bingo[] {
    const bingosByPrize = this.openPrizes().map((prize) => {
      const cards = this.cardsWithNewBingo(prize, call, completedByPrize[prize]);
      if (cards.length === 0) return NO_BINGOS;
      const bingos = Object.freeze(cards.map((card) => Object.freeze({ card, prize, call })));
      if (!this.needsClaims && !this.awards[prize]) this.award(prize, call, bingos);
      return bingos;
    });
    // The bingos of one prize are in order already, and a large hall has thousands.
    if (bingosByPrize.length === 1) return bingosByPrize[0];
    return Object.freeze(bingosByPrize.flat().sort(byCard));
  }

  /**
   * The bingos that `judgeCall` gave for an earlier call, in card order. They are worked out again,
   * since to keep those of every call would take an object for each card and prize.
   */
  bingosOn(call: number): readonly Bingo[] {
    const prizes = range(this.awards.length).filter(
      (prize) => !this.isStaged || !this.wasWonBefore(prize, call),
    );
    const bingos: Bingo[] = [];
    for (let card = 0; card < this.hall.cards.length; card++) {
      for (const prize of prizes) {
        const isNew = this.callOfBingo(card, prize, call) === call;
        if (isNew) bingos.push(Object.freeze({ card, prize, call }));
      }
    }
    return Object.freeze(bingos);
  }

  /** Judges a claim, made after call `latest`, by a card that has not won the prize yet. */
  judgeClaim(card: number, prize: number, latest: number): 'won' | 'false' | 'late' {
    if (this.callOfBingo(card, prize, latest) === null) return 'false';
    if (this.wasWonBefore(prize, latest)) return 'late';
    this.award(prize, latest, [Object.freeze({ card, prize, call: latest })]);
    return 'won';
  }

  recordJoin(firstCard: number, afterCall: number): void {
    if (this.joins.at(-1)?.afterCall !== afterCall) this.joins.push({ afterCall, firstCard });
  }

  /** Takes back the latest call, with the prizes that were won on it. */
  undo(call: number): void {
    for (const [prize, award] of this.awards.entries()) {
      if (award?.call === call) this.awards[prize] = undefined;
    }
    // Cards that joined after the call stay, as if they had joined before it.
    const lastJoin = this.joins.at(-1);
    if (lastJoin?.afterCall === call) {
      this.joins.pop();
      this.recordJoin(lastJoin.firstCard, call - 1);
    }
  }

  /** In a staged game, the first prize that has not been won. */
  get stage(): number | null {
    const stage = this.isStaged ? this.awards.indexOf(undefined) : -1;
    return stage === -1 ? null : stage;
  }

  /** A prize that was won on call `latest` can still be shared, so the stage may be ahead of this. */
  prizeToClaim(latest: number): number | null {
    const prizes = range(this.awards.length);
    const candidates = this.isStaged ? prizes : prizes.slice(0, 1);
    return candidates.find((prize) => !this.wasWonBefore(prize, latest)) ?? null;
  }

  hasWon(card: number, prize: number): boolean {
    return this.awards[prize]?.cards.has(card) ?? false;
  }

  countWinners(prize: number): number {
    return this.awards[prize]?.bingos.length ?? 0;
  }

  winners(prize: number): readonly Bingo[] {
    return this.winnersSoFar(prize)();
  }

  /** A function that lists a prize's winners as they are now, however much later it is called. */
  winnersSoFar(prize: number): () => readonly Bingo[] {
    const award = this.awards[prize];
    if (!award) return () => NO_BINGOS;
    const count = award.bingos.length;
    return () => award.winners.at(count, (earlier) => inCardOrder(award.bingos, count, earlier));
  }

  /** The call from which a card's bingo dates, or `null` if it has none by call `latest`. */
  callOfBingo(card: number, prize: number, latest: number): number | null {
    const completed = this.hall.callThatCompleted(card, prize);
    if (completed === null) return null;
    const callsMissed = this.joins.findLast(({ firstCard }) => firstCard <= card)?.afterCall ?? 0;
    const call = Math.max(completed, callsMissed + 1, this.openingCall(prize));
    return call <= latest ? call : null;
  }

  private wasWonBefore(prize: number, call: number): boolean {
    const award = this.awards[prize];
    return award !== undefined && award.call < call;
  }

  /** Without stages, a prize stays open after it is won: later bingos on it are still reported. */
  private openPrizes(): number[] {
    if (!this.isStaged) return range(this.awards.length);
    const { stage } = this;
    return stage === null ? [] : [stage];
  }

  private openingCall(prize: number): number {
    if (!this.isStaged || prize === 0) return 1;
    const previous = this.awards[prize - 1];
    return previous ? previous.call + 1 : Infinity;
  }

  /** The cards that the call completed, and those that were complete already and had to wait. */
  private cardsWithNewBingo(prize: number, call: number, completed: number[]): number[] {
    const { hall } = this;
    const lastJoin = this.joins.at(-1);
    const firstNewCard = lastJoin?.afterCall === call - 1 ? lastJoin.firstCard : undefined;
    const hasJustOpened = call > 1 && this.openingCall(prize) === call;
    const firstWaiting = hasJustOpened ? 0 : firstNewCard;
    if (firstWaiting === undefined) return completed;
    const waiting = range(hall.cards.length - firstWaiting, firstWaiting);
    return [
      ...completed.filter((card) => card < firstWaiting),
      ...waiting.filter((card) => hall.callThatCompleted(card, prize) !== null),
    ];
  }

  /** Adds winners to a prize. Any that it has already won on the same call. */
  private award(prize: number, call: number, bingos: readonly Bingo[]): void {
    this.awards[prize] ??= { call, cards: new Set(), bingos: [], winners: new Derived() };
    const award = this.awards[prize];
    for (const bingo of bingos) {
      award.cards.add(bingo.card);
      award.bingos.push(bingo);
    }
  }
}

/** The first `count` bingos, sorted. After one more claim, its bingo is put into the `earlier` result. */
function inCardOrder(bingos: Bingo[], count: number, earlier?: readonly Bingo[]): readonly Bingo[] {
  if (earlier?.length !== count - 1) return Object.freeze(bingos.slice(0, count).sort(byCard));
  const newest = bingos[count - 1];
  // A binary search for its place.
  let low = 0;
  let high = earlier.length;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (earlier[middle].card < newest.card) low = middle + 1;
    else high = middle;
  }
  const sorted = [...earlier];
  sorted.splice(low, 0, newest);
  return Object.freeze(sorted);
}

function byCard(a: Bingo, b: Bingo): number {
  return a.card - b.card;
}
