import { openingMarks, type Layout } from '../board/layout.js';
import { EMPTY } from '../board/marks.js';
import { severalOf } from './combinators.js';
import type { PatternMatcher } from './matcher.js';
import { createStrategy, shared, type WinStrategy } from './strategy.js';

const NAME = 'early five';
const NUMBERS_NEEDED = 5;

/** Wins with any five marks. Free cells do not count. Users get it from `hallPattern`. */
export function earlyFive(): WinStrategy {
  return shared('earlyFive', () =>
    createStrategy({
      kind: 'earlyFive',
      name: NAME,
      description: 'Mark any five numbers.',
      matcherOn: (layout) => severalOf(NUMBERS_NEEDED, singleCells(layout)),
      toStored: () => ({ type: 'earlyFive' }),
    }),
  );
}

/**
 * Each cell that can be marked is a pattern by itself. `find` tells the free cells by the marks,
 * not by the layout, so that boards with different blanks can share one matcher.
 */
function singleCells(layout: Layout): PatternMatcher {
  return {
    *patterns() {
      for (const [cell, mark] of openingMarks(layout).entries()) {
        if (mark === EMPTY) yield { name: NAME, cells: [cell] };
      }
    },
    *find(marks, player, maxGaps) {
      for (let cell = 0; cell < marks.length; cell++) {
        const isOpen = marks[cell] === player || (marks[cell] === EMPTY && maxGaps > 0);
        if (isOpen) yield { name: NAME, cells: [cell] };
      }
    },
    completes: () => true,
  };
}
