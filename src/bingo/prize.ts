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
import { startsOf } from './ball-index.js';
import { PLAYER } from './card.js';
import { CellSets } from './cell-sets.js';

export function checkPrize(value: unknown, name: string): WinStrategy {
  const strategy = checkStrategy(value, name);
  if (strategy.exact) {
    fail('invalid-rules', `Bingo cannot use "${strategy.name}": a later ball could undo the win.`);
  }
  return strategy;
}

/** Refuses a prize that a card has won before any call, or can never win. */
export function checkWinnable(
  { name }: WinStrategy,
  matcher: PatternMatcher,
  marks: Marks,
  cardName: string,
): void {
  if (hasWon(matcher, marks, PLAYER)) {
    fail('invalid-rules', `${cardName} has won "${name}" before any call.`);
  }
  if (!canStillWin(matcher, marks, PLAYER)) {
    fail('invalid-rules', `${cardName} can never win "${name}".`);
  }
}

/** A prize fitted to one layout of card. It never changes, so such cards can all share it. */
export interface CompiledPrize {
  readonly matcher: PatternMatcher;
  /** The patterns through cell 0, then those through cell 1, and so on. */
  readonly patternsByCell: CellSets;
  /** Where each cell's patterns start in that list. */
  readonly starts: Int32Array;
}

export function compilePrize(prize: WinStrategy, size: Size, marks: Marks): CompiledPrize {
  const matcher = prize.matcherOn(layoutOf(size, marks));
  const list = collectPatterns(matcher.patterns());
  const patterns = new CellSets(list.length, marks.length);
  const patternsThrough = listOf(marks.length, (): number[] => []);
  for (const [pattern, { cells }] of list.entries()) {
    for (const cell of cells) {
      patterns.add(pattern, cell);
      patternsThrough[cell].push(pattern);
    }
  }
  const inOrder = patternsThrough.flat();
  const patternsByCell = new CellSets(inOrder.length, marks.length);
  for (const [i, pattern] of inOrder.entries()) patternsByCell.copyFrom(i, patterns, pattern);
  return { matcher, patternsByCell, starts: startsOf(patternsThrough.map((each) => each.length)) };
}
