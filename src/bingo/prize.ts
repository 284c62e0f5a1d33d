import type { Marks, Size } from '../board/cells.js';
import { layoutOf } from '../board/layout.js';
import { fail } from '../errors.js';
import { listOf } from '../internal/lists.js';
import {
  collectPatterns,
  hasWon,
  canStillWin,
  type PatternMatcher,
} from '../strategies/matchers/matcher.js';
import { checkStrategy, type WinStrategy } from '../strategies/strategy.js';

export function checkPrize(value: unknown, name: string): WinStrategy {
  const strategy = checkStrategy(value, name);
  if (strategy.exact)
    fail('invalid-rules', `Bingo cannot use "${strategy.name}": a later ball could undo the win.`);
  return strategy;
}

/** Refuses a prize that a card has won before any call, or can never win. */
export function checkWinnable(
  { name }: WinStrategy,
  matcher: PatternMatcher,
  marks: Marks,
  card: string,
): void {
  if (hasWon(matcher, marks, 1))
    fail('invalid-rules', `${card} has won "${name}" before any call.`);
  if (!canStillWin(matcher, marks, 1)) fail('invalid-rules', `${card} can never win "${name}".`);
}

/** The number of 32-bit words that hold one bit for each cell. */
export const wordsFor = (cells: number): number => (cells + 31) >> 5;

/** A goal, with its patterns as bit masks. All the cards that the goal fits share it. */
export interface Target {
  readonly matcher: PatternMatcher;
  /** The masks of the patterns through each cell, end to end. */
  readonly masks: Int32Array;
  /** Where each cell's masks start. */
  readonly starts: Int32Array;
}

export function targetOf(strategy: WinStrategy, size: Size, marks: Marks): Target {
  const matcher = strategy.matcherOn(layoutOf(size, marks));
  const masks = listOf(marks.length, (): number[] => []);
  for (const { cells } of collectPatterns(matcher.patterns())) {
    const mask = listOf(wordsFor(marks.length), () => 0);
    for (const cell of cells) mask[cell >> 5] |= 1 << cell;
    for (const cell of cells) masks[cell].push(...mask);
  }
  const starts = new Int32Array(marks.length + 1);
  for (const [cell, { length }] of masks.entries()) starts[cell + 1] = starts[cell] + length;
  return { matcher, masks: Int32Array.from(masks.flat()), starts };
}

/** Whether some pattern through a cell is all set in the `words` words of `bits` that begin at `at`. */
export function coversAny(
  { masks, starts }: Target,
  cell: number,
  bits: Int32Array,
  at: number,
  words: number,
): boolean {
  for (let i = starts[cell], end = starts[cell + 1]; i < end; i += words) {
    let missing = masks[i] & ~bits[at];
    for (let word = 1; word < words; word++) missing |= masks[i + word] & ~bits[at + word];
    if (missing === 0) return true;
  }
  return false;
}
