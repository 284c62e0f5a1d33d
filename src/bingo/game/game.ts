import type { ReadonlyBoard } from '../../board/board.js';
import { describeValue, fail } from '../../errors.js';
import { Derived, Listeners } from '../../internal/changes.js';
import { checkInteger } from '../../internal/checks.js';
import { deepFreeze, range } from '../../internal/lists.js';
import { fewestMarks } from '../../strategies/marks-to-win.js';
import type { WinStrategy } from '../../strategies/strategy.js';
import { winsOf } from '../../strategies/wins.js';
import { checkCards } from './admission.js';
import { CardBoard } from '../card-board.js';
import { PLAYER, type BingoCard } from '../card/card.js';
import { labelOf } from '../card/formats.js';
import { setUpGame, type GameParts, type SavedDraw } from '../setup.js';
import { storeGame } from '../store.js';
import type { Bingo, BingoOptions, BingoSnapshot, Call, Claim, StoredBingoGame } from './types.js';

/**
 * One draw, played on many cards. A method that throws has changed nothing. Methods are not bound.
 *
 * @example
 * const game = new BingoGame({ cards: dealCards(bingo75(), 100), win: anyLine() });
 * while (game.winners().length === 0) game.call();
 */
export class BingoGame {
  /** @internal */
  private readonly parts: GameParts;
  /** The calls so far. @internal */
  private readonly history: Call[] = [];
  /** @internal */
  private readonly listeners = new Listeners();
  /** Counts changes. @internal */
  private revision = 0;
  /** Counts only the changes to the list of cards. @internal */
  private cardsRevision = 0;
  /** @internal */
  private readonly currentCards = new Derived<readonly BingoCard[]>();
  /** @internal */
  private readonly currentCalls = new Derived<readonly number[]>();
  /** @internal */
  private readonly currentSnapshot = new Derived<BingoSnapshot>();

  /**
   * Sets up a game. A prize that some card has already won, or can never win, is refused.
   * @throws `invalid-rules`, `invalid-board`, `too-large`
   */
  constructor(options: BingoOptions);
  /** @internal */
  // eslint-disable-next-line @typescript-eslint/unified-signatures -- only one is published
  constructor(options: BingoOptions, saved: SavedDraw);
  constructor(options: BingoOptions, saved?: SavedDraw) {
    this.parts = setUpGame(options, saved);
  }

  /** The cards. Elsewhere, a card is its index in this list. */
  get cards(): readonly BingoCard[] {
    const { roster } = this.parts.hall;
    return this.currentCards.at(this.cardsRevision, () => Object.freeze([...roster.cards]));
  }

  /** How to win each prize. Elsewhere, a prize is its index in this list. */
  get prizes(): readonly WinStrategy[] {
    return this.parts.hall.prizes;
  }

  /** The balls so far, oldest first. */
  get calls(): readonly number[] {
    const { callOf } = this.parts.draw;
    return this.currentCalls.at(this.revision, () => Object.freeze([...callOf.keys()]));
  }

  /** The prize that a staged game is playing for. It is `null` once all are won, or with no stages. */
  get stage(): number | null {
    return this.parts.referee.stage;
  }

  /**
   * Lets cards join, and returns their indexes. The earlier calls are marked on them, but they can
   * win only from the next call on, so no past winner changes. `undo` does not remove them.
   * @throws `invalid-rules`, `invalid-board`, `too-large`
   */
  addCards(cards: readonly BingoCard[]): number[] {
    const { format, hall, draw, referee } = this.parts;
    const checked = checkCards(cards, hall.roster.cards, format);
    if (checked.length === 0) return [];
    const firstCard = hall.roster.cards.length;
    hall.add(checked, draw.callOf);
    referee.joins.record(firstCard, draw.count);
    this.cardsRevision++;
    this.changed();
    return range(checked.length, firstCard);
  }

  /**
   * Draws a ball, or records one that was drawn elsewhere. Calling may go on after a win.
   * @throws `out-of-bounds`, `game-over`, `already-called`
   */
  call(ball?: number): Call {
    const { hall, draw, referee } = this.parts;
    const number = draw.take(ball);
    const bingos = referee.judgeCall(draw.count, hall.mark(number, draw.count));
    const result = Object.freeze({ number, label: labelOf(number, hall.balls.format), bingos });
    this.history.push(result);
    this.changed();
    return result;
  }

  /**
   * Takes back the last call with its claims, and says whether there was one. A drawn ball will be
   * drawn again.
   */
  undo(): boolean {
    const { hall, draw, referee } = this.parts;
    const last = this.history.pop();
    if (!last) return false;
    hall.unmark(last.number, draw.count);
    referee.undo(draw.count);
    draw.putBack(last.number);
    this.changed();
    return true;
  }

  /**
   * Claims a prize for a card, in a game with `claims: true`. The claim is `'false'` if the card has
   * no bingo, and `'late'` if another card claimed the prize on an earlier call. Claims on the same
   * call tie. Only a card's first good claim changes the game.
   * @throws `out-of-bounds`; `invalid-rules` if the game takes no claims
   */
  claim(card: number, prize = 0): 'won' | 'false' | 'late' {
    const { draw, referee } = this.parts;
    if (!referee.needsClaims) {
      fail(
        'invalid-rules',
        'This game finds its own winners. Make it with claims: true, or verify the card with check.',
      );
    }
    this.checkCard(card);
    this.checkPrize(prize);
    if (referee.hasWon(card, prize)) return 'won';
    const verdict = referee.claim(card, prize, draw.count);
    if (verdict === 'won') this.changed();
    return verdict;
  }

  /**
   * The bingos of the earliest call that had one for a prize or, with `claims: true`, the good
   * claims. More than one is a tie.
   * @throws `out-of-bounds`
   */
  winners(prize = 0): readonly Bingo[] {
    this.checkPrize(prize);
    return this.parts.referee.winners(prize);
  }

  /**
   * Verifies a card, or tells how far it has to go. It changes nothing.
   * @throws `out-of-bounds`; `too-large` if `toGo` needs too long a search
   */
  check(card: number, prize = 0): Claim {
    // Reading the live board is what lets a reactive proxy see that a claim depends on the calls.
    const { marks, cols } = this.board(card);
    this.checkPrize(prize);
    const { hall, draw, referee } = this.parts;
    const matcher = hall.matcherOf(card, prize);
    const call = referee.callOfBingo(card, prize, draw.count);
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
    this.checkCard(card);
    return new CardBoard(this.parts.hall, card);
  }

  /** The game as frozen plain data. It is the same object until the game changes. */
  snapshot(): BingoSnapshot {
    return this.currentSnapshot.at(this.revision, () => this.takeSnapshot());
  }

  /** Calls `listener` after each change, as `Game` does, and returns the function that stops that. */
  subscribe(listener: () => void): () => void {
    return this.listeners.add(listener);
  }

  /** The stored form, which `loadBingoGame` reads. It fixes the balls still to come. */
  toJSON(): StoredBingoGame {
    return storeGame(this.parts);
  }

  /** @internal */
  private checkCard(card: number): void {
    const count = this.parts.hall.roster.cards.length;
    if (count === 0) {
      fail('out-of-bounds', `There is no card ${describeValue(card)}: none has joined.`);
    }
    checkInteger(card, 'card', 0, count - 1, 'out-of-bounds');
  }

  /** @internal */
  private checkPrize(prize: number): void {
    checkInteger(prize, 'prize', 0, this.prizes.length - 1, 'out-of-bounds');
  }

  /** @internal */
  private takeSnapshot(): BingoSnapshot {
    const { draw, referee } = this.parts;
    return deepFreeze({
      calls: this.calls,
      last: this.history.at(-1) ?? null,
      winners: this.prizes.map((_, prize) => referee.winners(prize)),
      remaining: draw.order.length - draw.count,
      canUndo: draw.count > 0,
      ...(referee.isStaged ? { stage: referee.stage } : {}),
    });
  }

  /** @internal */
  private changed(): void {
    this.revision++;
    this.listeners.notify();
  }
}
