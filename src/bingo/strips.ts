// 90-ball tickets. Seeded deals are frozen by tests: keep the order in which numbers are drawn.
import { listOf, range } from '../internal/lists.js';
import { shuffle, type Random } from '../internal/random.js';
import type { BingoFormat } from './formats.js';
import { BLANK, NUMBERS_A_TICKET_ROW } from './validate.js';

const TICKETS = 6;

/** The ways to pick one, two or three of a ticket's rows. */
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
 * Six tickets that hold each number once. Both steps draw afresh until the result is legal. That
 * favours no ticket, row or number, and cannot get stuck: any column counts have a layout.
 */
export function dealStrip({ rows, cols, ranges }: BingoFormat, random: Random): number[][] {
  const columns = ranges.map(([low, high]) => shuffle(range(high - low + 1, low), random));
  return shareOut(columns, rows, random).map((counts) => {
    const cells = listOf(rows * cols, () => BLANK);
    for (const [col, chosen] of layOut(counts, random).entries()) {
      const numbers = columns[col].splice(0, chosen.length).sort((a, b) => a - b);
      for (const [i, row] of chosen.entries()) cells[row * cols + col] = numbers[i];
    }
    return cells;
  });
}

/** How many numbers of each column each ticket gets: one for certain, and an equal share of the rest. */
function shareOut(columns: readonly number[][], most: number, random: Random): number[][] {
  const spare = columns.flatMap((numbers, col) => listOf(numbers.length - TICKETS, () => col));
  for (;;) {
    const counts = listOf(TICKETS, () => columns.map(() => 1));
    if (shuffle(spare, random).every((col, i) => ++counts[i % TICKETS][col] <= most)) return counts;
  }
}

/** The rows that each column's numbers go in. */
function layOut(counts: readonly number[], random: Random): number[][] {
  for (;;) {
    const totals = [0, 0, 0];
    const chosen = counts.map((count) => ROW_CHOICES[count][random(ROW_CHOICES[count].length)]);
    for (const rows of chosen) for (const row of rows) totals[row]++;
    if (totals.every((total) => total === NUMBERS_A_TICKET_ROW)) return chosen;
  }
}
