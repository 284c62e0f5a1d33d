// The shape of a 90-ball ticket, and the ranges that its columns may have.
import { fail } from '../../errors.js';
import { checkList, isIntegerBetween, isList, throwInvalid } from '../../internal/checks.js';
import { range } from '../../internal/lists.js';

export const TICKET_ROWS = 3;
export const TICKET_COLS = 9;
export const NUMBERS_PER_TICKET_ROW = 5;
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
