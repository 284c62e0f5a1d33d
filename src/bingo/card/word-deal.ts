// Deals of word cards that are even, or that limit some words. A seed must deal the same cards in
// every release, so do not change the order in which random numbers are drawn.
import { FREE } from '../../board/marks.js';
import { describeValue, fail } from '../../errors.js';
import {
  checkFlag,
  checkInteger,
  checkKeys,
  checkLimit,
  checkList,
  checkText,
} from '../../internal/checks.js';
import { groupBy, listOf, range } from '../../internal/lists.js';
import { shuffle, type Random } from '../../internal/random.js';
import { MAX_BALLS, numberCellsOf, type BingoFormat } from './formats.js';
import { ballOfWord } from './words.js';

/** Limit: entries of `atMost` in one deal. */
const MAX_WORD_LIMITS = 1_000;
/** Limit: words that a deal with `even` or `atMost` may try for its next few cards. */
const MAX_WORDS_TRIED = 5_000_000;
/** A long list must be gone through a few times, so each of its words adds this many to the limit. */
const TRIES_PER_WORD = 20;
/** If a card fails this often, the cards before it have probably left it no way out. */
const ATTEMPTS_PER_CARD = 100;

/** An entry of `atMost`, with its words as balls. */
interface Limit {
  readonly balls: readonly number[];
  readonly count: number;
}

/** The checked `even` and `atMost` of a deal. */
export interface WordRules {
  readonly even: boolean;
  readonly limits: readonly Limit[];
}

/** Checks those options of a deal. It returns `undefined` if they ask for nothing. */
export function readWordRules(
  format: BingoFormat,
  given: Record<string, unknown>,
): WordRules | undefined {
  const even = checkFlag(given.even, 'even');
  const entries = checkList(given.atMost ?? [], 'atMost');
  if (!even && entries.length === 0) return undefined;
  const { words } = format;
  if (!words) {
    fail('invalid-rules', `${even ? 'even' : 'atMost'} is for word cards, but these have numbers.`);
  }
  checkLimit(entries.length, MAX_WORD_LIMITS, 'entries of atMost');
  let wordCount = 0;
  const limits = Array.from(entries, (item, i) => {
    const name = `atMost[${i}]`;
    const entry = checkKeys(item, name, ['words', 'count']);
    const listed = checkList(entry.words, `${name}.words`);
    wordCount += listed.length;
    checkLimit(wordCount, MAX_BALLS, 'words in atMost');
    const balls = new Set(Array.from(listed, (word) => ballOf(word, words, name)));
    const count = checkInteger(entry.count, `${name}.count`, 0);
    return { balls: [...balls].sort((a, b) => a - b), count };
  });
  checkCanBeMet(format, { even, limits });
  return { even, limits };
}

function ballOf(word: unknown, words: readonly string[], name: string): number {
  const ball = ballOfWord(checkText(word, `Each word of ${name}`), words);
  if (ball === undefined) {
    fail('invalid-rules', `${name} holds ${describeValue(word)}, which is not one of the words.`);
  }
  return ball;
}

function checkCanBeMet(format: BingoFormat, { even, limits }: WordRules): void {
  const size = numberCellsOf(format).length;
  const most = separateLimits(format, limits).reduce((sum, { count }) => sum + count, 0);
  if (most < size) {
    fail('invalid-rules', `A card needs ${size} words, but atMost allows it only ${most}.`);
  }
  if (!even) return;
  for (const [i, { balls, count }] of limits.entries()) {
    const share = (size * balls.length) / format.balls;
    if (share > count) {
      fail(
        'invalid-rules',
        `An even deal gives a card ${Number(share.toFixed(2))} of the words of atMost[${i}] on average, but its count is ${count}.`,
      );
    }
  }
}

/**
 * Limits that hold each word once, and allow all that the given ones do. A word stays only in the
 * limit that keeps the most words off a card, and the words of no limit get one that allows them all.
 */
function separateLimits(format: BingoFormat, limits: readonly Limit[]): Limit[] {
  const keptOff = ({ balls, count }: Limit): number => balls.length - count;
  const strictestFirst = [...limits].sort((a, b) => keptOff(b) - keptOff(a));
  const left = new Set(range(format.balls, 1));
  return [...strictestFirst, { balls: [...left], count: Infinity }].map((limit) => {
    const balls = limit.balls.filter((ball) => left.delete(ball));
    return { balls, count: Math.min(limit.count, balls.length) };
  });
}

/** How many different cards keep to the limits. If those overlap, there may be fewer. */
export function countWordCards(format: BingoFormat, { limits }: WordRules): number {
  const size = numberCellsOf(format).length;
  // `ways[n]` is the number of ways to choose n words from the limits so far.
  let ways = listOf(size + 1, (n): number => (n === 0 ? 1 : 0));
  for (const { balls, count } of separateLimits(format, limits)) {
    const next = listOf(size + 1, () => 0);
    let choices = 1;
    for (let taken = 0; taken <= Math.min(count, size); taken++) {
      for (let n = taken; n <= size; n++) {
        if (ways[n - taken] > 0) next[n] += ways[n - taken] * choices;
      }
      choices = (choices * (balls.length - taken)) / (taken + 1);
    }
    ways = next;
  }
  // The chosen words may stand in any order.
  return range(size, 1).reduce((cards, factor) => cards * factor, ways[size]);
}

/** The balls that are left to draw are the first `left` of `balls`, in any order. */
interface Deck {
  readonly balls: number[];
  left: number;
}

/** How far a deal has got. */
interface Progress {
  readonly deck: Deck;
  /** For each limit, how far the cards have fallen behind its share, in words times the words of the list. */
  readonly owed: readonly number[];
}

/**
 * Draws each card's words from a deck, passing over those that would break a limit, and then
 * shuffles them into the squares. In an even deal, a word does not return to the deck until that is
 * empty, so the deal is even after every card.
 */
export class WordDealer {
  /** The cells that take a word. */
  private readonly cells: readonly number[];
  /** For each ball, the limits that hold it. */
  private readonly limitsOf: ReadonlyMap<number, readonly { limit: number }[]>;
  private progress: Progress;
  /** The words that have been tried since the last batch. */
  private tried = 0;

  constructor(
    private readonly format: BingoFormat,
    private readonly rules: WordRules,
    private readonly random: Random,
  ) {
    this.cells = numberCellsOf(format);
    const pairs = rules.limits.flatMap(({ balls }, limit) =>
      balls.map((ball) => ({ ball, limit })),
    );
    this.limitsOf = groupBy(pairs, ({ ball }) => ball);
    this.progress = { deck: this.fullDeck(), owed: rules.limits.map(() => 0) };
  }

  /** The cells of the next few cards. They differ from each other, and from those that are dealt. */
  nextBatch(isDealt: (cells: readonly number[]) => boolean): number[][] {
    for (;;) {
      const batch = this.tryBatch(isDealt);
      if (!batch) continue;
      this.tried = 0;
      return batch;
    }
  }

  /**
   * The last words of a deck may not make a card. So an even deal goes through the deck in one
   * batch, which is begun again if it gets stuck.
   */
  private tryBatch(isDealt: (cells: readonly number[]) => boolean): number[][] | undefined {
    const { format, cells, rules } = this;
    const batch = new Map<string, number[]>();
    const isNew = (card: number[]): boolean => !isDealt(card) && !batch.has(card.join());
    let { progress } = this;
    for (;;) {
      const dealt = this.tryCard(progress, isNew);
      if (!dealt) return undefined;
      batch.set(dealt.card.join(), dealt.card);
      if (!rules.even) break;
      progress = dealt.progress;
      const { left } = progress.deck;
      const isThroughDeck = batch.size * cells.length >= format.balls;
      // With just one card's words left, the next batch would begin with no choice.
      if (left === 0 || (isThroughDeck && left !== cells.length)) break;
    }
    this.progress = progress;
    return [...batch.values()];
  }

  /** Drawing only reorders a deck's remaining balls, so `before` can be drawn from again. */
  private tryCard(
    before: Progress,
    isNew: (card: number[]) => boolean,
  ): { card: number[]; progress: Progress } | undefined {
    const { format, cells } = this;
    for (let attempt = 0; attempt < ATTEMPTS_PER_CARD; attempt++) {
      const { hand, progress } = this.drawHand(before);
      if (hand.length < cells.length) continue;
      const card = Array<number>(format.rows * format.cols).fill(FREE);
      for (const [i, ball] of shuffle(hand, this.random).entries()) card[cells[i]] = ball;
      if (isNew(card)) return { card, progress };
    }
    return undefined;
  }

  /** The words of one card. There are too few if the limits got in the way. */
  private drawHand(before: Progress): { hand: number[]; progress: Progress } {
    const { format, cells, rules, random } = this;
    const hand = new Set<number>();
    const room = rules.limits.map(({ count }) => count);
    const owed = rules.limits.map(({ balls }, i) => before.owed[i] + cells.length * balls.length);
    const hasSpace = (): boolean => hand.size < cells.length;

    const take = (ball: number): boolean => {
      const limits = this.limitsOf.get(ball) ?? [];
      if (hand.has(ball) || limits.some(({ limit }) => room[limit] === 0)) return false;
      hand.add(ball);
      for (const { limit } of limits) {
        room[limit]--;
        owed[limit] -= format.balls;
      }
      return true;
    };

    let deck = { ...before.deck };
    if (deck.left < cells.length) {
      this.drawFrom(deck, hasSpace, take);
      if (deck.left > 0) return { hand: [], progress: before };
      deck = this.fullDeck();
    }
    if (rules.even) {
      // Limited words get their share first, or they would gather at the bottom of the deck.
      const mostOwedFirst = shuffle(range(owed.length), random).sort((a, b) => owed[b] - owed[a]);
      for (const limit of mostOwedFirst) {
        const isOwed = (): boolean => hasSpace() && owed[limit] > 0 && room[limit] > 0;
        this.drawFrom(deck, isOwed, (ball) => this.holds(limit, ball) && take(ball));
      }
    }
    this.drawFrom(deck, hasSpace, take);
    return { hand: [...hand], progress: { deck, owed } };
  }

  /** Offers the deck's balls to `take` in a random order, and removes those that it takes. */
  private drawFrom(deck: Deck, wantsMore: () => boolean, take: (ball: number) => boolean): void {
    const { balls } = deck;
    for (let last = deck.left - 1; last >= 0 && wantsMore(); last--) {
      this.countTry();
      swap(balls, this.random(last + 1), last);
      if (!take(balls[last])) continue;
      deck.left--;
      swap(balls, last, deck.left);
    }
  }

  private holds(limit: number, ball: number): boolean {
    return this.limitsOf.get(ball)?.some((each) => each.limit === limit) ?? false;
  }

  private fullDeck(): Deck {
    return { balls: range(this.format.balls, 1), left: this.format.balls };
  }

  private countTry(): void {
    this.tried++;
    if (this.tried <= MAX_WORDS_TRIED + TRIES_PER_WORD * this.format.balls) return;
    const { even, limits } = this.rules;
    const options = [...(even ? ['even'] : []), ...(limits.length > 0 ? ['atMost'] : [])];
    fail(
      'too-large',
      `The search for different cards that keep to ${options.join(' and ')} gave up. There may be too few: add words, deal fewer cards or ask for less.`,
    );
  }
}

function swap(list: number[], i: number, j: number): void {
  [list[i], list[j]] = [list[j], list[i]];
}
