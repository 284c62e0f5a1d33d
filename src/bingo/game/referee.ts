import { range } from '../../internal/lists.js';
import type { Hall } from './hall.js';
import { Joins } from '../joins.js';
import type { Bingo } from './types.js';

/** A prize that has been won. It is sealed, so that Vue's `readonly` lets `winners` be filled in. */
interface Award {
  readonly call: number;
  readonly cards: Set<number>;
  /** One for each of the cards. A claim that ties adds its own at the end. */
  readonly bingos: Bingo[];
  /** A frozen copy of `bingos` in card order, made when it is first asked for. */
  winners: readonly Bingo[] | undefined;
}

const NO_BINGOS: readonly Bingo[] = /* @__PURE__ */ Object.freeze([]);

/**
 * Decides who wins each prize. A card's bingo dates from the first call on which three things hold:
 * the card is complete, it has joined the game, and the prize is open.
 */
export class Referee {
  readonly joins = new Joins();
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

  /** In a staged game, the first prize that has not been won. */
  get stage(): number | null {
    const stage = this.isStaged ? this.awards.indexOf(undefined) : -1;
    return stage === -1 ? null : stage;
  }

  winners(prize: number): readonly Bingo[] {
    const award = this.awards[prize];
    if (!award) return NO_BINGOS;
    // Sorting in place leaves little to do after the next claim.
    award.winners ??= Object.freeze([...award.bingos.sort(byCard)]);
    return award.winners;
  }

  /** The call from which a card's bingo dates, or `null` if it has none by call `latest`. */
  callOfBingo(card: number, prize: number, latest: number): number | null {
    const completed = this.hall.callThatCompleted(card, prize);
    if (completed === null) return null;
    const call = Math.max(completed, this.joins.callsBefore(card) + 1, this.openingCall(prize));
    return call <= latest ? call : null;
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

  hasWon(card: number, prize: number): boolean {
    return this.awards[prize]?.cards.has(card) ?? false;
  }

  /** Judges a claim, made after call `latest`, by a card that has not won the prize yet. */
  claim(card: number, prize: number, latest: number): 'won' | 'false' | 'late' {
    if (this.callOfBingo(card, prize, latest) === null) return 'false';
    const earlier = this.awards[prize];
    if (earlier && earlier.call < latest) return 'late';
    this.award(prize, latest, [Object.freeze({ card, prize, call: latest })]);
    return 'won';
  }

  /** Takes back the latest call, with the prizes that were won on it. */
  undo(call: number): void {
    for (const [prize, award] of this.awards.entries()) {
      if (award?.call === call) this.awards[prize] = undefined;
    }
    this.joins.undo(call);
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
    const hasJustOpened = call > 1 && this.openingCall(prize) === call;
    const firstWaiting = hasJustOpened ? 0 : this.joins.firstNewCardAt(call);
    if (firstWaiting === undefined) return completed;
    const waiting = range(hall.roster.cards.length - firstWaiting, firstWaiting);
    return [
      ...completed.filter((card) => card < firstWaiting),
      ...waiting.filter((card) => hall.callThatCompleted(card, prize) !== null),
    ];
  }

  /** Adds winners to a prize. Any that it has already won on the same call. */
  private award(prize: number, call: number, newBingos: readonly Bingo[]): void {
    const cards = this.awards[prize]?.cards ?? new Set<number>();
    const bingos = this.awards[prize]?.bingos ?? [];
    for (const bingo of newBingos) {
      cards.add(bingo.card);
      bingos.push(bingo);
    }
    // A new object, so that Vue sees the change.
    this.awards[prize] = Object.seal({ call, cards, bingos, winners: undefined });
  }
}

function byCard(a: Bingo, b: Bingo): number {
  return a.card - b.card;
}
