import { ReadonlyBoard } from '../../board/board.js';
import { EMPTY, type Marks } from '../../board/marks.js';
import { describeValue, fail } from '../../errors.js';
import { Derived, Listeners } from '../../internal/changes.js';
import { checkInteger } from '../../internal/checks.js';
import { lazy, range } from '../../internal/lists.js';
import { withErrorContext } from '../../internal/stored.js';
import { fewestMarks } from '../../strategies/marks-to-win.js';
import type { WinStrategy } from '../../strategies/strategy.js';
import { winsOf } from '../../strategies/wins.js';
import { layoutOfCard, PLAYER, type BingoCard } from '../card/card.js';
import { labelOf, type BingoFormat } from '../card/formats.js';
import { Draw, type SavedDraw } from './draw.js';
import { Hall } from './hall.js';
import { checkCards, checkOptions, checkSuitBalls, type BingoOptions } from './options.js';
import { NO_BINGOS, Referee } from './referee.js';
import { readGame, storeGame, type StoredBingoGame } from './stored.js';
import type { Bingo, BingoSnapshot, Call, Claim } from './types.js';

/** A snapshot with a larger tie lists its winners only when they are read. */
const MAX_WINNERS_LISTED_AT_ONCE = 100;

/**
 * One draw, played on many cards. A method that throws has changed nothing. Methods are not bound.
 *
 * @example
 * const game = new BingoGame({ cards: dealCards(bingo75(), 100), win: anyLine() });
 * while (game.winners().length === 0) game.call();
 */
export class BingoGame {
  /** The format, if the options gave or implied one. @internal */
  private readonly format: BingoFormat | undefined;
  /** @internal */
  private readonly draw: Draw;
  /** @internal */
  private readonly hall: Hall;
  /** @internal */
  private readonly referee: Referee;
  /** The latest call, as everyone may see it. @internal */
  private last: Call | null = null;
  /** @internal */
  private readonly listeners = new Listeners();
  /** Counts changes. @internal */
  private revision = 0;
  /** The number of cards. A reactive proxy cannot see into the hall, so it watches this. @internal */
  private cardTotal: number;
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
    const isSaved = saved !== undefined;
    const { format, cards, prizes, balls, seed, claims, staged } = checkOptions(options, isSaved);
    this.format = format;
    this.hall = new Hall(cards, prizes, balls, isSaved);
    this.draw = new Draw(balls, seed, saved);
    this.referee = new Referee(this.hall, claims, staged);
    this.cardTotal = cards.length;
  }

  /** The cards. Elsewhere, a card is its index in this list, which is made anew after cards join. */
  get cards(): readonly BingoCard[] {
    return this.currentCards.at(this.cardTotal, () => Object.freeze([...this.hall.cards]));
  }

  /** The number of cards, without making the list of them. */
  get cardCount(): number {
    return this.cardTotal;
  }

  /** How to win each prize. Elsewhere, a prize is its index in this list. */
  get prizes(): readonly WinStrategy[] {
    return this.hall.prizes;
  }

  /** The balls so far, oldest first. */
  get calls(): readonly number[] {
    const { callOf } = this.draw;
    return this.currentCalls.at(this.revision, () => Object.freeze([...callOf.keys()]));
  }

  /** The prize that a staged game is playing for. It is `null` once all are won, or with no stages. */
  get stage(): number | null {
    return this.referee.stage;
  }

  /**
   * The prize that a claim is now for. In a staged game it is the first that was not won on an
   * earlier call, and otherwise it is prize 0. It is `null` once no claim can win it.
   */
  get prizeToClaim(): number | null {
    return this.referee.prizeToClaim(this.draw.count);
  }

  /**
   * Lets cards join, and returns their indexes. The earlier calls are marked on them, but they can win
   * only from the next call on, so no past winner changes. The whole list is refused if any card:
   *
   * - has a different size from the others;
   * - holds a number that is not in play, unless you listed the `balls` yourself;
   * - comes from another list of words, or the same words in another order;
   * - has won a prize before any call, or can never win it.
   *
   * @throws `invalid-rules`, `invalid-board`, `too-large`
   */
  addCards(cards: readonly BingoCard[]): number[] {
    const { format, hall, draw, referee } = this;
    const checked = checkCards(cards, hall.cards, format);
    if (checked.length === 0) return [];
    if (hall.prizes.length === 0) {
      fail('invalid-rules', 'This game only calls. For cards to join, make it with win or prizes.');
    }
    const firstCard = this.cardTotal;
    checkSuitBalls(checked, firstCard, draw.balls);
    hall.add(checked, draw.callOf);
    referee.recordJoin(firstCard, draw.count);
    this.cardTotal += checked.length;
    this.changed();
    return range(checked.length, firstCard);
  }

  /**
   * Draws a ball, or records one that was drawn elsewhere, as its number or its word. Calling may go
   * on after a win.
   * @throws `out-of-bounds`, `game-over`, `already-called`
   */
  call(ball?: number | string): Call {
    const { hall, draw, referee } = this;
    const number = draw.take(ball);
    const completed = hall.mark(number, draw.count);
    const bingos = referee.judgeCall(draw.count, completed);
    const result = this.describeCall(number, bingos);
    // Players who must spot their own bingo are not told of it.
    this.last = referee.needsClaims ? this.describeCall(number, NO_BINGOS) : result;
    this.changed();
    return result;
  }

  /**
   * What the caller says for a ball, called or not: `B-7`, a word, or just the number.
   * @throws `out-of-bounds`
   */
  label(ball: number): string {
    const { balls } = this.draw;
    return labelOf(balls.check(ball), balls.format);
  }

  /**
   * Takes back the last call with its claims, and says whether there was one. A drawn ball will be
   * drawn again. No card is removed: one that joined after the call takes part in the next.
   */
  undo(): boolean {
    const { hall, draw, referee } = this;
    if (!this.last) return false;
    hall.unmark(this.last.number, draw.count);
    referee.undo(draw.count);
    draw.putBack(this.last.number);
    this.last = this.findLastCall();
    this.changed();
    return true;
  }

  /**
   * Claims a prize for a card, in a game with `claims: true`. The claim is `'false'` if the card has no
   * bingo, and `'late'` if another card claimed the prize on an earlier call. Claims on the same call
   * tie. A winner who claims again gets `'won'` again, and nothing changes.
   *
   * `card` is an index, so the printed "Card 1" is usually card 0. `prize` is `prizeToClaim` by default
   * or, once that is `null`, the last prize that it was.
   *
   * @throws `out-of-bounds`; `invalid-rules` if the game takes no claims
   */
  claim(card: number, prize?: number): 'won' | 'false' | 'late' {
    const { draw, referee } = this;
    if (!referee.needsClaims) {
      fail(
        'invalid-rules',
        'This game finds its own winners. Make it with claims: true, or verify the card with check.',
      );
    }
    this.checkCard(card);
    if (prize !== undefined) this.checkPrize(prize);
    const lastToClaim = referee.isStaged ? this.prizes.length - 1 : 0;
    const claimed = prize ?? this.prizeToClaim ?? lastToClaim;
    if (referee.hasWon(card, claimed)) return 'won';
    const verdict = referee.judgeClaim(card, claimed, draw.count);
    if (verdict === 'won') this.changed();
    return verdict;
  }

  /**
   * The bingos of the earliest call that had one for a prize or, with `claims: true`, the good
   * claims. More than one is a tie.
   * @throws `out-of-bounds`
   */
  winners(prize = 0): readonly Bingo[] {
    if (prize === 0 && this.prizes.length === 0) return NO_BINGOS;
    this.checkPrize(prize);
    return this.referee.winners(prize);
  }

  /**
   * Verifies a card, or tells how far it has to go. It changes nothing.
   * @throws `out-of-bounds`; `too-large` if `toGo` needs too long a search
   */
  check(card: number, prize = 0): Claim {
    this.checkCard(card);
    this.checkPrize(prize);
    const { hall, draw, referee } = this;
    const { cols } = hall.cards[card];
    const marks = hall.marksOf(card);
    const matcher = hall.matcherOf(card, prize);
    const call = referee.callOfBingo(card, prize, draw.count);
    return {
      won: call !== null,
      wins: winsOf(matcher, marks, PLAYER, cols),
      call,
      toGo: fewestMarks(matcher, marks, PLAYER, cols),
    };
  }

  /**
   * A card as a live board. Called numbers are player 1's, and free spaces and blanks are `FREE`. On a
   * ticket's board, and on a copy from `clone` or `Board.from`, `findWins` and `marksToWin` give lines
   * and corners their meanings in 90-ball bingo. The plain grid from `toArray` has only the marks.
   * @throws `out-of-bounds`
   */
  board(card: number): ReadonlyBoard {
    this.checkCard(card);
    return new CardBoard(this.hall, card, () => this.revision);
  }

  /**
   * The game as frozen plain data. It is the same object until the game changes. It is quick however
   * many cards tie, since it lists a large tie only when its `winners` are read.
   */
  snapshot(): BingoSnapshot {
    return this.currentSnapshot.at(this.revision, () => this.takeSnapshot());
  }

  /** Calls `listener` after each change, as `Game` does, and returns the function that stops that. */
  subscribe(listener: () => void): () => void {
    return this.listeners.add(listener);
  }

  /** The stored form, which `loadBingoGame` reads. Unless there is a seed, it tells no ball to come. */
  toJSON(): StoredBingoGame {
    return storeGame(this.format, this.draw, this.hall, this.referee);
  }

  /** @internal */
  private checkCard(card: number): void {
    const count = this.cardTotal;
    if (count === 0) {
      fail('out-of-bounds', `There is no card ${describeValue(card)}: none has joined.`);
    }
    checkInteger(card, 'card', 0, count - 1, 'out-of-bounds');
  }

  /** @internal */
  private checkPrize(prize: number): void {
    if (this.prizes.length === 0) {
      fail('out-of-bounds', `There is no prize ${describeValue(prize)}: this game only calls.`);
    }
    checkInteger(prize, 'prize', 0, this.prizes.length - 1, 'out-of-bounds');
  }

  /** After an undo, the call that is now the latest, as everyone may see it. @internal */
  private findLastCall(): Call | null {
    const { draw, referee } = this;
    const number = [...draw.callOf.keys()].at(-1);
    if (number === undefined) return null;
    return this.describeCall(
      number,
      referee.needsClaims ? NO_BINGOS : referee.bingosOn(draw.count),
    );
  }

  /** @internal */
  private describeCall(number: number, bingos: readonly Bingo[]): Call {
    return Object.freeze({ number, label: this.label(number), bingos });
  }

  /** @internal */
  private takeSnapshot(): BingoSnapshot {
    const { draw, referee } = this;
    const prizes = range(this.prizes.length);
    const listers = prizes.map((prize) => referee.winnersSoFar(prize));
    const listWinners = lazy(() => Object.freeze(listers.map((list) => list())));
    const snapshot = {
      calls: this.calls,
      last: this.last,
      get winners() {
        return listWinners();
      },
      remaining: draw.remaining,
      canUndo: draw.count > 0,
      ...(referee.isStaged ? { stage: referee.stage } : {}),
    };
    // To list every winner after each of many claims would take quadratic time.
    const isLargeTie = prizes.some(
      (each) => referee.countWinners(each) > MAX_WINNERS_LISTED_AT_ONCE,
    );
    return Object.freeze(isLargeTie ? snapshot : { ...snapshot });
  }

  /** @internal */
  private changed(): void {
    this.revision++;
    this.listeners.notify();
  }
}

/** A card as a board, which reads its marks from the hall whenever the game has changed. */
class CardBoard extends ReadonlyBoard {
  constructor(
    private readonly hall: Hall,
    private readonly card: number,
    private readonly gameRevision: () => number,
  ) {
    super(hall.cards[card], hall.marksOf(card, EMPTY));
    this.revision = gameRevision();
    this.blanks = layoutOfCard(hall.cards[card]).blanks;
  }

  override get marks(): Marks {
    if (this.revision !== this.gameRevision()) {
      this.store = this.hall.marksOf(this.card, EMPTY);
      this.revision = this.gameRevision();
    }
    return this.store;
  }
}

/**
 * Opens a saved bingo game, given as the object, its text or its bytes, by checking its cards and
 * replaying its calls, joins and claims.
 *
 * @example
 * const copy = loadBingoGame(JSON.stringify(game));
 * @throws `invalid-data`, `too-large`
 */
export function loadBingoGame(json: unknown): BingoGame {
  return withErrorContext('Cannot load the bingo game', () =>
    readGame(json, (options, saved) => new BingoGame(options, saved)),
  );
}
