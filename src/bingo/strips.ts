// Deals 90-ball tickets. A seed must deal the same tickets in every release, so do not change the
// order in which random numbers are drawn.
import { listOf } from '../internal/lists.js';
import { shuffle, type Random } from '../internal/random.js';
import { BLANK } from './entries.js';
import { ballsIn, type BingoFormat } from './card/formats.js';
import { NUMBERS_PER_TICKET_ROW, TICKET_ROWS, TICKETS_PER_STRIP } from './card/tickets.js';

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
export function dealStrip({ rows, cols, ranges }: BingoFormat, random: Random): number[][] {
  const undealt = ranges.map((each) => shuffle(ballsIn(each), random));
  return chooseColumnCounts(undealt, random).map((counts) => {
    const cells = listOf(rows * cols, () => BLANK);
    for (const [col, chosenRows] of chooseRows(counts, random).entries()) {
      const numbers = undealt[col].splice(0, chosenRows.length);
      numbers.sort((a, b) => a - b);
      for (const [i, row] of chosenRows.entries()) cells[row * cols + col] = numbers[i];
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
