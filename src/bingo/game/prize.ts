// The prizes of a game: which strategies can be one, and the form in which a hall tests them.
import type { Layout } from '../../board/layout.js';
import type { Marks } from '../../board/marks.js';
import { fail } from '../../errors.js';
import { cached, listOf } from '../../internal/lists.js';
import { cornerCells } from '../../strategies/areas.js';
import {
  canStillWin,
  collectPatterns,
  hasWon,
  winsWithOnePattern,
  type PatternMatcher,
} from '../../strategies/matcher.js';
import { checkStrategy, containsKind, type WinStrategy } from '../../strategies/strategy.js';
import { PLAYER } from '../card/card.js';
import { CellSets } from './tables.js';

/** Limit: prizes in a bingo game. */
export const MAX_PRIZES = 100;

export function checkPrize(value: unknown, name: string): WinStrategy {
  const strategy = checkStrategy(value, name);
  if (strategy.exact) {
    fail('invalid-rules', `Bingo cannot use "${strategy.name}": a later ball could undo the win.`);
  }
  return strategy;
}

/** The kinds of strategy that have a meaning on a 90-ball ticket. A user's own is told its blanks. */
const TICKET_KINDS = [
  ...['anyLine', 'anyRow', 'namedRow', 'anyColumn', 'corners', 'coverAll'],
  ...['defineStrategy', 'storedPatterns'],
];

/** Refuses a prize whose patterns would count a ticket's blanks as marked. */
export function checkFairOnTickets({ kind, name, parts }: WinStrategy): void {
  if (parts) {
    for (const part of parts) checkFairOnTickets(part);
  } else if (!TICKET_KINDS.includes(kind)) {
    fail(
      'invalid-rules',
      `A 90-ball ticket cannot play for "${name}": its blanks would count as marked. ` +
        'Play for one line with anyRow(), two lines with atLeast(2, anyRow()), a full house with ' +
        'coverAll(), the corners with corners(), or a few numbers with partOf, as in partOf(2, anyRow()).',
    );
  }
}

/** Refuses a prize that a card has won before any call, or can never win. */
export function checkWinnable(
  prize: WinStrategy,
  matcher: PatternMatcher,
  marks: Marks,
  cardName: string,
): void {
  checkNotWon(prize, matcher, marks, cardName);
  if (!canStillWin(matcher, marks, PLAYER)) {
    fail('invalid-rules', `${cardName} can never win "${prize.name}".`);
  }
}

export function checkNotWon(
  prize: WinStrategy,
  matcher: PatternMatcher,
  marks: Marks,
  cardName: string,
): void {
  if (hasWon(matcher, marks, PLAYER)) {
    fail('invalid-rules', `${cardName} has won "${prize.name}" before any call.`);
  }
}

/** Whether a prize's patterns may depend on where a card's free cells are. */
export function dependsOnFreeCells(prize: WinStrategy): boolean {
  return containsKind(prize, ['hardWay', 'defineStrategy', 'byLayout']);
}

/** A prize fitted to one layout of card. It never changes, so such cards can all share it. */
export interface CompiledPrize {
  readonly matcher: PatternMatcher;
  /** One complete pattern is not enough. */
  readonly needsSeveralPatterns: boolean;
  /** The patterns through cell 0, then those through cell 1, and so on. */
  readonly patternsByCell: CellSets;
  /** Where each cell's patterns start in that list. */
  readonly starts: Int32Array;
}

export type PrizeCompiler = (layout: Layout) => CompiledPrize;

/** Compiles a prize for each layout of card. Layouts with the same patterns share one result. */
export function prizeCompiler(prize: WinStrategy): PrizeCompiler {
  if (dependsOnFreeCells(prize)) return (layout) => compilePrize(prize, layout);
  // Tickets nearly all differ in their blanks, but this prize depends at most on their corners.
  const usesCorners = containsKind(prize, ['corners']);
  const results = new Map<string, CompiledPrize>();
  function keyOf(layout: Layout): string {
    if (!layout.blanks) return 'card';
    return usesCorners ? cornerCells(layout).join() : 'ticket';
  }
  return (layout) =>
    cached(results, Infinity, keyOf(layout), () => compilePrize(prize, { ...layout, free: [] }));
}

function compilePrize(prize: WinStrategy, layout: Layout): CompiledPrize {
  const cellCount = layout.rows * layout.cols;
  const matcher = prize.matcherOn(layout);
  const list = collectPatterns(matcher.patterns());
  const patterns = new CellSets(list.length, cellCount);
  const patternsThrough = listOf(cellCount, (): number[] => []);
  for (const [pattern, { cells }] of list.entries()) {
    for (const cell of cells) {
      patterns.add(pattern, cell);
      patternsThrough[cell].push(pattern);
    }
  }
  const starts = new Int32Array(cellCount + 1);
  for (const [cell, through] of patternsThrough.entries()) {
    starts[cell + 1] = starts[cell] + through.length;
  }
  const patternsByCell = new CellSets(starts[cellCount], cellCount);
  for (let cell = 0; cell < cellCount; cell++) {
    patternsThrough[cell].forEach((pattern, i) => {
      patternsByCell.copyFrom(starts[cell] + i, patterns, pattern);
    });
  }
  return { matcher, needsSeveralPatterns: !winsWithOnePattern(matcher), patternsByCell, starts };
}
