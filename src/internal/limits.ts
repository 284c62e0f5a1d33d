// Every size limit of the library. The table in docs/errors-and-limits.md is tested against these.
import { fail } from '../errors.js';

export const MAX_CELLS = 4_000_000;
export const MAX_PLAYERS = 9;

export const MAX_PATTERNS = 1_000_000;
export const MAX_PATTERN_CELLS = 10_000_000;
export const MAX_NESTING = 32;
export const MAX_PARTS = 1_000;

export const MAX_BOARD_TEXT = 20_000_000;
export const MAX_PRINTED_LINES = 20_000;
export const MAX_SHAPE_TEXT = 100_000;
export const MAX_STORED_TEXT = 200_000_000;
export const MAX_STORED_DEPTH = 100;

export const MAX_CARDS = 1_000_000;
export const MAX_CARD_CELLS = 1_024;
export const MAX_HALL_CELLS = 50_000_000;
export const MAX_BALLS = 1_000_000;
export const MAX_PRIZES = 100;
export const MAX_CARD_TEXT = 100_000;
export const MAX_SIMULATED_CARDS = 1_000_000_000;

export const MAX_ASSIGNMENT_TEXT = 1_000_000;
export const MAX_GRADED_GAMES = 50;
export const MAX_GRADED_CELLS = 40_000;
export const MAX_OUTPUT_BYTES = 10_000_000;
export const MAX_SOURCE_BYTES = 1_000_000;

export const MAX_TABLE_BYTES = 67_108_864;
export const MAX_SOLVED_CELLS = 40_000;
export const MAX_DEAD_ENDS = 1_000_000;
export const MAX_SEARCH_STEPS = 30_000_000;
export const MAX_DIAGRAM_NODES = 4_000_000;
export const MAX_DIAGRAM_CELLS = 1_024;

/** Refuses `amount` of `what` when it is past `limit`. */
export function checkLimit(amount: number, limit: number, what: string): void {
  if (amount > limit) fail('too-large', `Too many ${what}: ${amount}, and the limit is ${limit}.`);
}
