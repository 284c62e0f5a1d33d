// A bingo game in its stored form, and back. Whatever a release has saved must always load.
import { cellOf, pairOf } from '../../board/cells.js';
import { checkLayout, layoutKey, type Layout } from '../../board/layout.js';
import { fail } from '../../errors.js';
import {
  checkInteger,
  checkKeys,
  checkLimit,
  checkList,
  checkText,
  isRecord,
} from '../../internal/checks.js';
import { groupBy } from '../../internal/lists.js';
import type { Seed } from '../../internal/random.js';
import { isSameData, readStoredObject, withErrorContext } from '../../internal/stored.js';
import { readStrategy } from '../../strategies/load.js';
import {
  createStrategy,
  type StoredStrategy,
  type WinStrategy,
} from '../../strategies/strategy.js';
import {
  haveSameLayout,
  layoutOfCard,
  readCard,
  type BingoCard,
  type CardEntry,
} from '../card/card.js';
import { MAX_CARDS, sampleCards } from '../card/deal.js';
import { bingo90, readFormat, type BingoFormat, type StoredFormat } from '../card/formats.js';
import type { Draw, SavedDraw } from './draw.js';
import type { Hall } from './hall.js';
import type { BingoOptions } from './options.js';
import { checkPrize, dependsOnFreeCells, MAX_PRIZES } from './prize.js';
import type { Join, Referee } from './referee.js';
import type { Bingo } from './types.js';

/** A saved bingo game. */
export interface StoredBingoGame {
  /** Names the format. */
  format: 'gridrules/bingo';
  /** The version of the format. */
  version: 1;
  /** The game's `format` option, or `bingo90` for tickets that have no format of their own. */
  cardFormat?: StoredFormat;
  /**
   * The cards in order, in runs that share a format or, if they have none, a heading. `numbers` has
   * a grid for each card. A caller alone has no cards and no prizes.
   */
  cards: { format?: StoredFormat; heading?: string[]; numbers: CardEntry[][][] }[];
  /** How to win each prize. */
  prizes: StoredStrategy[];
  /** Whether the prizes are played in order. */
  staged?: boolean;
  /** The numbers in play, if they were given. */
  balls?: number[];
  /** The seed, if there is one. It fixes the balls to come, so keep it from the players. */
  seed?: Seed;
  /**
   * The order of the whole draw. It is followed if it is there, but never written, as it tells the
   * balls to come.
   */
  order?: number[];
  /** The balls so far. */
  calls: number[];
  /** When cards were added. Each entry covers the cards from its `firstCard` up to the next one's. */
  joins?: { afterCall: number; firstCard: number }[];
  /** The good claims, as the others change nothing. Only a game that takes claims has this list. */
  claims?: { card: number; prize: number; call: number }[];
}

/** A key is left out if the game does not use what it is for. */
export function storeGame(
  format: BingoFormat | undefined,
  draw: Draw,
  hall: Hall,
  referee: Referee,
): StoredBingoGame {
  const { balls, seed } = draw;
  const joins = referee.joins.map((join) => ({ ...join }));
  const winners = hall.prizes.flatMap((_, prize) => referee.winners(prize));
  return {
    format: 'gridrules/bingo',
    version: 1,
    ...(format ? { cardFormat: format.toJSON() } : {}),
    cards: storeCards(hall.cards),
    prizes: storePrizes(hall, format),
    ...(referee.isStaged ? { staged: true } : {}),
    ...(balls.areListed ? { balls: [...balls.list] } : {}),
    ...(seed === undefined ? {} : { seed }),
    calls: [...draw.callOf.keys()],
    ...(joins.length > 0 ? { joins } : {}),
    ...(referee.needsClaims ? { claims: winners.map((claim) => ({ ...claim })) } : {}),
  };
}

const KEYS = [
  'cardFormat',
  'cards',
  'prizes',
  'staged',
  'balls',
  'seed',
  'order',
  'calls',
  'joins',
  'claims',
];

/** The methods of a game with which its history is played again. */
interface Replayable {
  call(ball: number): unknown;
  addCards(cards: readonly BingoCard[]): unknown;
  claim(card: number, prize: number): string;
}

/** Has `create` make the game with its first cards, and then replays its calls, joins and claims. */
export function readGame<Game extends Replayable>(
  json: unknown,
  create: (options: BingoOptions, saved: SavedDraw) => Game,
): Game {
  const stored = readStoredObject(json, 'gridrules/bingo', KEYS);
  const options = readOptions(stored);
  const cards = readCards(stored.cards);
  const calls = checkList(stored.calls, 'calls');
  const joins = readJoins(stored.joins, cards.length, calls.length);
  const firstCards = cards.slice(0, joins.at(0)?.firstCard);
  const joinersByCall = groupJoiners(cards, joins);
  const claimsByCall = groupBy(readClaims(stored.claims, calls.length), ({ call }) => call);

  const game = create({ ...options, cards: firstCards }, { order: stored.order, calls });
  game.addCards(joinersByCall.get(0) ?? []);
  for (const [i, ball] of calls.entries()) {
    withErrorContext(`calls[${i}]`, () => game.call(checkInteger(ball, 'A ball', 0)));
    game.addCards(joinersByCall.get(i + 1) ?? []);
    for (const claim of claimsByCall.get(i + 1) ?? []) replayClaim(game, claim);
  }
  return game;
}

function readOptions(stored: Record<string, unknown>): BingoOptions {
  const prizes = checkList(stored.prizes, 'prizes');
  checkLimit(prizes.length, MAX_PRIZES, 'prizes');
  // The game's constructor checks these.
  const { seed, balls, staged } = stored as BingoOptions;
  return {
    format: stored.cardFormat === undefined ? undefined : readFormat(stored.cardFormat),
    prizes: prizes.map(readPrize),
    claims: stored.claims !== undefined,
    staged,
    seed,
    balls,
  };
}

/** Each join must be later than the one before it, and have one card or more. */
function readJoins(stored: unknown, cards: number, calls: number): Join[] {
  const joins: Join[] = [];
  const lastCard = cards - 1;
  let earliestCall = 0;
  let nextCard = 0;
  for (const [i, item] of checkList(stored ?? [], 'joins').entries()) {
    const name = `joins[${i}]`;
    const join = checkKeys(item, name, ['afterCall', 'firstCard']);
    if (earliestCall > calls || nextCard > lastCard) {
      fail('invalid-data', `${name} is one too many for ${cards} cards and ${calls} calls.`);
    }
    const afterCall = checkInteger(join.afterCall, `${name}.afterCall`, earliestCall, calls);
    const firstCard = checkInteger(join.firstCard, `${name}.firstCard`, nextCard, lastCard);
    joins.push({ afterCall, firstCard });
    earliestCall = afterCall + 1;
    nextCard = firstCard + 1;
  }
  return joins;
}

/** The cards that joined after each call. */
function groupJoiners(
  cards: readonly BingoCard[],
  joins: readonly Join[],
): Map<number, BingoCard[]> {
  const joinersByCall = new Map<number, BingoCard[]>();
  for (const [i, { afterCall, firstCard }] of joins.entries()) {
    const end = joins.at(i + 1)?.firstCard ?? cards.length;
    joinersByCall.set(afterCall, cards.slice(firstCard, end));
  }
  return joinersByCall;
}

function readClaims(stored: unknown, calls: number): Bingo[] {
  return Array.from(checkList(stored === undefined ? [] : stored, 'claims'), (item, i) => {
    const { card, prize, call } = checkKeys(item, `claims[${i}]`, ['card', 'prize', 'call']);
    return {
      card: checkInteger(card, `claims[${i}].card`, 0),
      prize: checkInteger(prize, `claims[${i}].prize`, 0),
      call: checkInteger(call, `claims[${i}].call`, 1, calls),
    };
  });
}

function replayClaim(game: Replayable, { card, prize, call }: Bingo): void {
  withErrorContext(`Card ${card}'s claim to prize ${prize}, on call ${call}`, () => {
    const verdict = game.claim(card, prize);
    if (verdict !== 'won') fail('invalid-data', `It is a ${verdict} claim.`);
  });
}

// The cards. A marked card is stored in the same way.

/** Consecutive cards with the same format or heading, which is stored once for them all. */
type StoredRun = StoredBingoGame['cards'][number];

export function storeCards(cards: readonly BingoCard[]): StoredRun[] {
  const runs: StoredRun[] = [];
  for (const [i, card] of cards.entries()) {
    if (i === 0 || !isSameKind(card, cards[i - 1])) runs.push({ ...storeKind(card), numbers: [] });
    runs[runs.length - 1].numbers.push(card.toJSON());
  }
  return runs;
}

function storeKind({ format, heading }: BingoCard): Omit<StoredRun, 'numbers'> {
  if (format) return { format: format.toJSON() };
  return heading.length > 0 ? { heading: [...heading] } : {};
}

/** Two calls of `bingo75()` make different objects, so formats are also compared by value. */
function isSameKind(a: BingoCard, b: BingoCard): boolean {
  if (a.format && a.format === b.format) return true;
  return isSameData(storeKind(a), storeKind(b));
}

export function readCards(stored: unknown): BingoCard[] {
  const cards: BingoCard[] = [];
  for (const item of checkList(stored, 'cards')) {
    const run = checkKeys(item, 'cards', ['format', 'heading', 'numbers']);
    const format = run.format === undefined ? undefined : readFormat(run.format);
    const heading = Array.from(checkList(run.heading ?? [], 'heading'), (letter) =>
      checkText(letter, 'A letter'),
    );
    const grids = checkList(run.numbers, 'numbers');
    checkLimit(cards.length + grids.length, MAX_CARDS, 'cards');
    for (const grid of grids) {
      const card = withErrorContext(`Card ${cards.length}`, () => readCard(grid, format, heading));
      cards.push(card);
    }
  }
  return cards;
}

// The prizes.

/** Finding the layouts takes time, and only a prize that depends on the free cells needs them. */
function storePrizes({ cards, prizes }: Hall, format?: BingoFormat): StoredStrategy[] {
  const needsLayouts = prizes.some(dependsOnFreeCells);
  if (!needsLayouts) return prizes.map((prize) => prize.toStored());
  const layouts = layoutsInPlay(cards, format);
  // Tickets that join after loading will have other blanks than those in play.
  const laterLayouts = layouts[0].blanks ? sampleCards(bingo90()).map(layoutOfCard) : [];
  return prizes.map((prize) => storePrize(prize, layouts, laterLayouts));
}

/** Each layout that the cards have. A room that began empty was checked on a sample, so it counts. */
function layoutsInPlay(cards: readonly BingoCard[], format?: BingoFormat): Layout[] {
  const samples = format ? sampleCards(format).slice(0, 1) : [];
  const unlikeLast = cards.filter((card, i) => i === 0 || !haveSameLayout(card, cards[i - 1]));
  const layouts = [...unlikeLast, ...samples].map(layoutOfCard);
  return [...new Map(layouts.map((layout) => [layoutKey(layout), layout])).values()];
}

/**
 * A user's own strategy is stored as its patterns. If those vary with the free cells, the prize is
 * stored with the type `byLayout`, which lists each of the `layouts` with its own patterns.
 * `laterLayouts` stand for cards that may join after loading, which must not get the wrong patterns.
 */
function storePrize(
  prize: WinStrategy,
  layouts: readonly Layout[],
  laterLayouts: readonly Layout[],
): StoredStrategy {
  const first = prize.toStored(layouts[0]);
  if (!dependsOnFreeCells(prize)) return first;
  const isSameOn = (layout: Layout): boolean => isStoredAs(first, prize, layout);
  if (layouts.every(isSameOn) && laterLayouts.every(isSameOn)) return first;
  return {
    type: 'byLayout',
    of: layouts.map((layout) => ({
      rows: layout.rows,
      cols: layout.cols,
      free: layout.free.map((cell) => pairOf(cellOf(cell, layout.cols))),
      win: prize.toStored(layout),
    })),
  };
}

function isStoredAs(stored: StoredStrategy, prize: WinStrategy, layout: Layout): boolean {
  try {
    return isSameData(prize.toStored(layout), stored);
  } catch {
    // The prize has no patterns on this layout: it may have been loaded for other cards.
    return false;
  }
}

function readPrize(stored: unknown): WinStrategy {
  const isByLayout = isRecord(stored) && stored.type === 'byLayout';
  return isByLayout ? readPrizeByLayout(stored) : readStrategy(stored);
}

/** Makes one strategy that passes each layout on to the strategy that was stored for it. */
function readPrizeByLayout(stored: unknown): WinStrategy {
  const { of } = checkKeys(stored, 'byLayout', ['type', 'of']);
  const strategies: WinStrategy[] = [];
  const strategyByLayout = new Map<string, WinStrategy>();
  for (const item of checkList(of, 'of')) {
    const entry = checkKeys(item, 'byLayout', ['rows', 'cols', 'free', 'win']);
    const layout = checkLayout(entry, 'invalid-data');
    const strategy = checkPrize(readStrategy(entry.win), 'win');
    strategies.push(strategy);
    strategyByLayout.set(layoutKey(layout), strategy);
  }
  if (strategies.length === 0) throwNoPatterns();

  function strategyFor(layout?: Layout): WinStrategy {
    const strategy = layout && strategyByLayout.get(layoutKey(layout));
    return strategy ?? throwNoPatterns();
  }
  return createStrategy({
    name: strategies[0].name,
    description: strategies[0].description,
    kind: 'byLayout',
    // They differ only in their patterns, so one stands for them all.
    parts: [strategies[0]],
    matcherOn: (layout, excludeFree) => strategyFor(layout).matcherOn(layout, excludeFree),
    toStored: (layout) => strategyFor(layout).toStored(layout),
  });
}

function throwNoPatterns(): never {
  fail('invalid-rules', 'The prize was saved with no patterns for this card.');
}
