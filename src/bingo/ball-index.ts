// An inverted index from each ball to the places that hold it, so that a call searches no cards.
import { range } from '../internal/lists.js';
import type { BingoCard } from './card/card.js';
import { isNumberCell } from './entries.js';
import { MAX_BALLS } from './card/formats.js';
import { placeOf } from './places.js';

/** The index of a fixed list of cards. */
interface SortedIndex {
  placesOf(ball: number): Int32Array;
  readonly hasNumbersOutOfPlay: boolean;
}

/** A cell's value may be `FREE` (-2) or `BLANK` (-1), which take the first two buckets. */
const NEGATIVE_VALUES = 2;

type Cards = readonly Pick<BingoCard, 'cells'>[];

/** The cards that a game begins with are sorted in one go. Those that join later go into a map. */
export class BallIndex {
  /** Whether one of the first cards has a number that is not in play. */
  readonly hasNumbersOutOfPlay: boolean;
  private readonly first: SortedIndex;
  private readonly laterPlaces = new Map<number, number[]>();

  /** `balls` must be ascending. */
  constructor(cards: Cards, balls: readonly number[]) {
    this.first = indexByBall(cards, balls);
    this.hasNumbersOutOfPlay = this.first.hasNumbersOutOfPlay;
    // Vue wraps no frozen object in a proxy, which would slow every access.
    Object.freeze(this);
  }

  /** The places that hold a ball, in the order of the cards. */
  placesOf(ball: number): Int32Array {
    const first = this.first.placesOf(ball);
    const later = this.laterPlaces.get(ball);
    if (!later) return first;
    const places = new Int32Array(first.length + later.length);
    places.set(first);
    places.set(later, first.length);
    return places;
  }

  /** Adds cards, whose indexes start at `firstCard`, and returns the places of each of their numbers. */
  add(cards: Cards, firstCard: number): Map<number, number[]> {
    const added = new Map<number, number[]>();
    for (const [i, { cells }] of cards.entries()) {
      for (const [cell, value] of cells.entries()) {
        if (!isNumberCell(value)) continue;
        const place = placeOf(firstCard + i, cell);
        append(added, value, place);
        append(this.laterPlaces, value, place);
      }
    }
    return added;
  }
}

function append(placesByBall: Map<number, number[]>, ball: number, place: number): void {
  const places = placesByBall.get(ball);
  if (places) places.push(place);
  else placesByBall.set(ball, [place]);
}

function indexByBall(cards: Cards, balls: readonly number[]): SortedIndex {
  const highest = balls.at(-1) ?? 0;
  if (highest > MAX_BALLS) return indexByRank(cards, balls);

  // A counting sort of all the places, by the numbers that they hold.
  const cap = highest + 1;
  const starts = startsOf(countPlaces(cards, cap));
  const places = sortPlaces(cards, cap, starts);
  function placesOf(ball: number): Int32Array {
    const bucket = bucketOf(ball, cap);
    return places.subarray(starts[bucket], starts[bucket + 1]);
  }
  const placesWithNumbers = places.length - starts[bucketOf(0, cap)];
  const placesInPlay = balls.reduce((sum, ball) => sum + placesOf(ball).length, 0);
  return { placesOf, hasNumbersOutOfPlay: placesInPlay < placesWithNumbers };
}

/** Huge numbers would need too many buckets, so each is replaced by its rank among the balls. */
function indexByRank(cards: Cards, balls: readonly number[]): SortedIndex {
  const ranks = new Map(balls.map((ball, rank) => [ball, rank]));
  const rankOf = (number: number): number => ranks.get(number) ?? balls.length;
  const rankedCards = cards.map(({ cells }) => ({
    cells: cells.map((value) => (isNumberCell(value) ? rankOf(value) : value)),
  }));
  const index = indexByBall(rankedCards, range(balls.length));
  return { ...index, placesOf: (ball) => index.placesOf(rankOf(ball)) };
}

/** Where lists of these sizes start when they lie end to end, and lastly where they all end. */
export function startsOf(sizes: ArrayLike<number>): Int32Array {
  const starts = new Int32Array(sizes.length + 1);
  for (let i = 0; i < sizes.length; i++) starts[i + 1] = starts[i] + sizes[i];
  return starts;
}

/** Each value has its own bucket, except that all numbers from `cap` up share the last. */
function bucketOf(value: number, cap: number): number {
  const capped = value < cap ? value : cap;
  return capped + NEGATIVE_VALUES;
}

function countPlaces(cards: Cards, cap: number): Int32Array {
  const sizes = new Int32Array(bucketOf(cap, cap) + 1);
  for (let card = 0; card < cards.length; card++) {
    const { cells } = cards[card];
    for (let cell = 0; cell < cells.length; cell++) sizes[bucketOf(cells[cell], cap)]++;
  }
  return sizes;
}

function sortPlaces(cards: Cards, cap: number, starts: Int32Array): Int32Array {
  const places = new Int32Array(starts[starts.length - 1]);
  const nextSlot = starts.slice();
  for (let card = 0; card < cards.length; card++) {
    const { cells } = cards[card];
    for (let cell = 0; cell < cells.length; cell++) {
      const bucket = bucketOf(cells[cell], cap);
      const slot = nextSlot[bucket];
      places[slot] = placeOf(card, cell);
      nextSlot[bucket] = slot + 1;
    }
  }
  return places;
}
