import { checkList, checkInteger } from '../internal/checks.js';
import { fail } from '../errors.js';
import { checkLimit, MAX_BALLS } from '../internal/limits.js';
import { range } from '../internal/lists.js';
import type { BingoCard } from './card.js';

/** The numbers in play, ascending: those given, or else the cards' format's. */
export function ballsInPlay(cards: readonly BingoCard[], given: unknown): number[] {
  if (given === undefined) return defaultBalls(cards);
  const list = checkList(given, 'balls');
  checkLimit(list.length, MAX_BALLS, 'balls');
  const balls = Array.from(list, (ball) => checkInteger(ball, 'Each ball', 0)).sort(
    (a, b) => a - b,
  );
  const twice = balls.find((ball, i) => ball === balls[i - 1]);
  if (twice !== undefined) fail('invalid-rules', `The ball ${twice} is listed twice.`);
  return balls;
}

/** If no card has a format, every number up to the highest is in play, unless that is huge. */
function defaultBalls(cards: readonly BingoCard[]): number[] {
  let formal = 0;
  let lowest = 1;
  let highest = 0;
  for (const { format, cells } of cards) {
    if (format) formal = Math.max(formal, format.balls);
    else highest = Math.max(highest, ...cells);
    if (!format && cells.includes(0)) lowest = 0;
  }
  if (formal > 0 && highest > formal) {
    const card = cards.findIndex((each) => each.find(highest));
    fail(
      'invalid-rules',
      `Card ${card} holds ${highest}, but the other cards have ${formal} balls. Mend the card, or list the balls.`,
    );
  }
  highest = Math.max(highest, formal);
  if (highest - lowest < MAX_BALLS) return range(highest - lowest + 1, lowest);
  return ballsInPlay(cards, [
    ...new Set(cards.flatMap(({ cells }) => cells.filter((cell) => cell >= 0))),
  ]);
}

/** Where each ball is on the cards. A place is `card << SHIFT | cell`. */
export interface Holders {
  /** The places of one ball, in the order of the cards. */
  of(ball: number): Int32Array;
  /** Whether some card has a number that is not in play. */
  readonly hasStrays: boolean;
}

/** The bits of a place that hold its cell. */
export const SHIFT = 10;

/** `FREE` (-2) and `BLANK` (-1) have the first two buckets. Numbers from `past` up share the last. */
function bucketOf(cell: number, past: number): number {
  return (cell < past ? cell : past) + 2;
}

/** Sorts every place by its number, in two passes: one to count, one to fill. */
export function indexByBall(cards: readonly BingoCard[], balls: readonly number[]): Holders {
  const highest = balls.at(-1) ?? 0;
  if (highest > MAX_BALLS) {
    // Huge numbers stand in line by their rank.
    const ranks = new Map(balls.map((ball, rank) => [ball, rank]));
    const rankOf = (cell: number): number => (cell < 0 ? cell : (ranks.get(cell) ?? balls.length));
    const holders = sortPlaces(
      cards.map(({ cells }) => ({ cells: cells.map(rankOf) })),
      range(balls.length),
    );
    return { ...holders, of: (ball) => holders.of(rankOf(ball)) };
  }
  return sortPlaces(cards, balls);
}

type Cells = readonly Pick<BingoCard, 'cells'>[];

function sortPlaces(cards: Cells, balls: readonly number[]): Holders {
  const past = (balls.at(-1) ?? 0) + 1;
  const starts = countCells(cards, past);
  const ends = starts.slice();
  const places = fillPlaces(cards, past, ends);
  const of = (ball: number): Int32Array =>
    places.subarray(starts[bucketOf(ball, past)], ends[bucketOf(ball, past)]);
  const held = balls.reduce(
    (sum, ball) => sum + ends[bucketOf(ball, past)] - starts[bucketOf(ball, past)],
    0,
  );
  return Object.freeze({ of, hasStrays: held < places.length - starts[bucketOf(0, past)] });
}

/** Where each bucket starts. */
function countCells(cards: Cells, past: number): Int32Array {
  const starts = new Int32Array(bucketOf(past, past) + 2);
  for (let card = 0; card < cards.length; card++) {
    const { cells } = cards[card];
    for (let cell = 0; cell < cells.length; cell++) starts[bucketOf(cells[cell], past) + 1]++;
  }
  for (let bucket = 1; bucket < starts.length; bucket++) starts[bucket] += starts[bucket - 1];
  return starts;
}

function fillPlaces(cards: Cells, past: number, ends: Int32Array): Int32Array {
  const places = new Int32Array(ends[ends.length - 1]);
  for (let card = 0; card < cards.length; card++) {
    const { cells } = cards[card];
    for (let cell = 0; cell < cells.length; cell++) {
      places[ends[bucketOf(cells[cell], past)]++] = (card << SHIFT) | cell;
    }
  }
  return places;
}
