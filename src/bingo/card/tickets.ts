// 90-ball tickets: their shape, the ranges that their columns may have, and how a strip is dealt.
import { fail } from '../../errors.js';
import { checkList, isIntegerBetween, isList, throwInvalid } from '../../internal/checks.js';
import { listOf, range } from '../../internal/lists.js';
import { shuffle, type Random } from '../../internal/random.js';

/** A cell of a ticket that has no number. In play it counts as free. */
export const BLANK = -1;

export const TICKET_ROWS = 3;
export const TICKET_COLS = 9;
export const NUMBERS_PER_TICKET_ROW = 5;
/** The size of a column's range on a ticket, give or take one. */
export const NUMBERS_PER_COLUMN = 10;
export const TICKET_BALLS = 90;
export const TICKETS_PER_STRIP = 6;

type Range = readonly [low: number, high: number];

export const BRITISH_RANGES: readonly Range[] = [
  [1, 9],
  [10, 19],
  [20, 29],
  [30, 39],
  [40, 49],
  [50, 59],
  [60, 69],
  [70, 79],
  [80, 90],
];

/**
 * Returns a copy of the ranges, if strips can be dealt from them. A strip holds each ball once, and
 * each of its six tickets takes one to three numbers from every column. So the ranges must share
 * out the balls, 6 to 18 to a column. That is also enough: hand the numbers round the tickets in
 * turn, one column after another, and each ticket gets 15, with one to three from every column.
 */
export function checkTicketRanges(given: unknown): Range[] {
  const list = checkList(given, 'ranges');
  if (list.length !== TICKET_COLS) {
    throwInvalid('The number of ranges', `${TICKET_COLS}, one for each column`, list.length);
  }
  const ranges = Array.from(list, (each, col) => checkRange(each, `ranges[${col}]`));
  for (const ball of range(TICKET_BALLS, 1)) checkInOneRange(ball, ranges);
  return ranges;
}

function checkRange(given: unknown, name: string): Range {
  if (!isList(given) || given.length !== 2) throwInvalid(name, 'a pair such as [1, 10]', given);
  const [low, high] = given;
  if (!isIntegerBetween(low, 1, TICKET_BALLS) || !isIntegerBetween(high, low, TICKET_BALLS)) {
    throwInvalid(name, `two whole numbers from 1 to ${TICKET_BALLS}, the lower first`, given);
  }
  const count = high - low + 1;
  const most = TICKETS_PER_STRIP * TICKET_ROWS;
  if (count < TICKETS_PER_STRIP || count > most) {
    fail(
      'invalid-rules',
      `${name} is ${low}–${high}, but must hold ${TICKETS_PER_STRIP} to ${most} numbers: ` +
        'each of the six tickets of a strip takes one to three from every column.',
    );
  }
  return [low, high];
}

function checkInOneRange(ball: number, ranges: readonly Range[]): void {
  const holders = ranges.filter(([low, high]) => ball >= low && ball <= high);
  if (holders.length === 1) return;
  const names = holders.map(([low, high]) => `${low}–${high}`);
  const where = holders.length === 0 ? 'none of them' : names.join(' and ');
  fail(
    'invalid-rules',
    `The ranges must hold each number from 1 to ${TICKET_BALLS} once, but ${ball} is in ${where}.`,
  );
}

// A seed must deal the same tickets in every release, so do not change the
// order in which random numbers are drawn.

/** `ROW_CHOICES[n]` lists the ways to pick n of a ticket's three rows. */
const ROW_CHOICES = [
  [],
  [[0], [1], [2]],
  [
    [0, 1],
    [0, 2],
    [1, 2],
  ],
  [[0, 1, 2]],
];

/**
 * The cells of six tickets that between them hold each number once. It first chooses how many
 * numbers each ticket has in each column, and then which rows they go in. Both steps use rejection
 * sampling: they draw again until the result is legal, which favours no ticket, row or number.
 * Neither can get stuck: `checkTicketRanges` makes sure that there are legal counts, and any counts
 * can be laid out. The most uneven ranges, with three columns of 18, take about 6,000 draws.
 */
export function dealStrip(ranges: readonly Range[], random: Random): number[][] {
  const undealt = ranges.map(([low, high]) => shuffle(range(high - low + 1, low), random));
  return chooseColumnCounts(undealt, random).map((counts) => {
    const cells = listOf(TICKET_ROWS * TICKET_COLS, () => BLANK);
    for (const [col, chosenRows] of chooseRows(counts, random).entries()) {
      const numbers = undealt[col].splice(0, chosenRows.length);
      numbers.sort((a, b) => a - b);
      for (const [i, row] of chosenRows.entries()) cells[row * TICKET_COLS + col] = numbers[i];
    }
    return cells;
  });
}

/** For each ticket, how many numbers it gets from each column. */
function chooseColumnCounts(columns: readonly number[][], random: Random): number[][] {
  // Every ticket gets one number from each column. This lists the column of each number left over.
  const extras = columns.flatMap((numbers, col) =>
    listOf(numbers.length - TICKETS_PER_STRIP, () => col),
  );
  for (;;) {
    shuffle(extras, random);
    const counts = shareExtras(extras, columns.length);
    if (counts) return counts;
  }
}

/** Hands the extra numbers to the tickets in turn. It gives `undefined` if a column overflows. */
function shareExtras(extras: readonly number[], cols: number): number[][] | undefined {
  const counts = listOf(TICKETS_PER_STRIP, () => listOf(cols, () => 1));
  for (let i = 0; i < extras.length; i++) {
    const ticket = i % TICKETS_PER_STRIP;
    const col = extras[i];
    counts[ticket][col]++;
    if (counts[ticket][col] > TICKET_ROWS) return undefined;
  }
  return counts;
}

/** For each column of a ticket, the rows that its numbers go in. */
function chooseRows(counts: readonly number[], random: Random): number[][] {
  for (;;) {
    const rowsByColumn = counts.map((count) => {
      const choices = ROW_CHOICES[count];
      return choices[random(choices.length)];
    });
    const rowTotals = [0, 0, 0];
    for (const rows of rowsByColumn) {
      for (const row of rows) rowTotals[row]++;
    }
    if (rowTotals.every((total) => total === NUMBERS_PER_TICKET_ROW)) return rowsByColumn;
  }
}
