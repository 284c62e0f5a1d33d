// Any n cells of one pattern. There may be billions of ways to choose them, so they are counted.
import { openingMarks, type Layout } from '../board/layout.js';
import { EMPTY, type Marks } from '../board/marks.js';
import { checkInteger, checkLimit } from '../internal/checks.js';
import { lazy } from '../internal/lists.js';
import { coverAll } from './areas.js';
import { anyPart, checkCountable, combine, nameAsPart, severalOf } from './combinators.js';
import { checkPatternCount, withoutRepeats, type Pattern, type PatternMatcher } from './matcher.js';
import { countLists, indexByCell, pack } from './packed.js';
import { createStrategy, shared, type WinStrategy } from './strategy.js';

/** Limit: patterns of the strategy inside `partOf`. */
const MAX_WHOLE_PATTERNS = 100_000;

/**
 * Wins with any `n` cells of one of a strategy's patterns. Free cells and blanks do not count. A win
 * holds all the player's cells in that pattern.
 *
 * @example
 * partOf(2, anyRow()); // tombola's ambo: two numbers in one row
 * @throws `invalid-rules`, `too-large`
 */
export function partOf(n: number, strategy: WinStrategy): WinStrategy {
  checkInteger(n, 'n');
  checkCountable(strategy, 'partOf');
  const cells = n === 1 ? '1 cell' : `${n} cells`;
  const name = `${cells} of ${nameAsPart(strategy)}`;
  return combine(
    'partOf',
    [strategy],
    () => ({
      name,
      description: `Mark ${cells} of ${nameAsPart(strategy)}, not counting free cells.`,
      // No free cell is ever used, so `hardWay` changes nothing.
      matcherOn: (layout) => partMatcher(name, n, strategy, layout),
      toStored: (layout) => ({ type: 'partOf', n, of: strategy.toStored(layout) }),
    }),
    n,
  );
}

/** `partOf(5, coverAll())`, under the name that bingo halls give it. Users get it from `hallPattern`. */
export function earlyFive(): WinStrategy {
  const name = 'early five';
  return shared('earlyFive', () =>
    createStrategy({
      ...partOf(5, coverAll()),
      name,
      description: 'Mark any five numbers.',
      matcherOn: (layout) => partMatcher(name, 5, coverAll(), layout),
      toStored: () => ({ type: 'earlyFive' }),
    }),
  );
}

/**
 * The patterns of `strategy` are called *wholes* here. Each is one part of the matcher, which needs
 * n of the whole's cells, and so the matcher's own patterns are single cells.
 */
function partMatcher(
  name: string,
  n: number,
  strategy: WinStrategy,
  layout: Layout,
): PatternMatcher {
  const wholes = listWholes(strategy, layout).filter((cells) => cells.length >= n);
  const parts = wholes.map((cells) => severalOf(n, singleCells(name, cells)));
  const anyWhole = anyPart(parts);
  const getIndex = lazy(() => indexByCell(pack(wholes), layout.rows * layout.cols));

  function* findWins(marks: Marks, player: number): Generator<Pattern> {
    for (const whole of wholes) {
      if (hasEnough(whole, marks, player)) {
        yield { name, cells: whole.filter((cell) => marks[cell] === player) };
      }
    }
  }

  function hasEnough(whole: readonly number[], marks: Marks, player: number): boolean {
    let count = 0;
    for (let i = 0; i < whole.length && count < n; i++) {
      if (marks[whole[i]] === player) count++;
    }
    return count === n;
  }

  return withoutRepeats({
    parts,
    patterns: () => anyWhole.patterns(),
    find: (marks, player, maxGaps) =>
      maxGaps === 0 ? findWins(marks, player) : anyWhole.find(marks, player, maxGaps),
    completes(marks, index, player) {
      const byCell = getIndex();
      const bucket = index % countLists(byCell);
      for (let i = byCell.starts[bucket]; i < byCell.starts[bucket + 1]; i++) {
        if (hasEnough(wholes[byCell.items[i]], marks, player)) return true;
      }
      return false;
    },
  });
}

/** A strategy's patterns, without their free cells. */
function listWholes(strategy: WinStrategy, layout: Layout): number[][] {
  const marks = openingMarks(layout);
  const wholes: number[][] = [];
  let cellCount = 0;
  for (const { cells } of strategy.matcherOn(layout).patterns()) {
    wholes.push(cells.filter((cell) => marks[cell] === EMPTY));
    cellCount += cells.length;
    checkLimit(wholes.length, MAX_WHOLE_PATTERNS, 'patterns inside partOf');
    checkPatternCount(wholes.length, cellCount);
  }
  return wholes;
}

/** Each of the cells is a pattern by itself. One that is free on the board is open to nobody. */
function singleCells(name: string, cells: readonly number[]): PatternMatcher {
  return {
    *patterns() {
      for (const cell of cells) yield { name, cells: [cell] };
    },
    *find(marks, player, maxGaps) {
      for (const cell of cells) {
        const isOpen = marks[cell] === player || (marks[cell] === EMPTY && maxGaps > 0);
        if (isOpen) yield { name, cells: [cell] };
      }
    },
    completes: (_marks, index) => cells.includes(index),
  };
}
