// The matcher for any strategy that can list its patterns: corners, stamps, shapes and users' own.
import { openingMarks, type Layout } from '../board/layout.js';
import { BLOCKED, EMPTY, FREE, type Marks } from '../board/marks.js';
import { lazy } from '../internal/lists.js';
import { checkPatternCount, withoutRepeats, type PatternMatcher } from './matcher.js';
import { countLists, indexByCell, pack, type PackedLists } from './packed.js';
import type { WinStrategy } from './strategy.js';

/** Yields a strategy's patterns on a layout, as cell indexes. It may ignore free and blocked cells. */
export type PatternSource = (layout: Layout) => Iterable<readonly number[]>;

/** Makes a strategy's `matcherOn`. */
export function listedMatchers(name: string, source: PatternSource): WinStrategy['matcherOn'] {
  return (layout, excludeFree = false) => {
    const list = () => usablePatterns(source, layout, excludeFree);
    return withoutRepeats(listedMatcher(name, list, layout));
  };
}

/** Leaves out the patterns through a blocked cell, and through a free one if those are excluded. */
function* usablePatterns(
  source: PatternSource,
  layout: Layout,
  excludeFree: boolean,
): Generator<readonly number[]> {
  const marks = openingMarks(layout);
  const isUnusable = (cell: number): boolean =>
    marks[cell] === BLOCKED || (excludeFree && marks[cell] === FREE);
  let patternCount = 0;
  let cellCount = 0;
  for (const pattern of source(layout)) {
    // The patterns that are left out count too, so that an endless source is always stopped.
    patternCount++;
    cellCount += pattern.length;
    checkPatternCount(patternCount, cellCount);
    if (pattern.length > 0 && !pattern.some(isUnusable)) yield pattern;
  }
}

function listedMatcher(
  name: string,
  list: () => Iterable<readonly number[]>,
  { rows, cols }: Layout,
): PatternMatcher {
  const getPatterns = lazy(() => pack(list()));
  const getIndex = lazy(() => indexByCell(getPatterns(), rows * cols));
  // The pattern at which a search with `inAnyOrder` begins.
  let lastFound = 0;
  return {
    *patterns() {
      for (const cells of list()) yield { name, cells };
    },

    *find(marks, player, maxGaps, { inAnyOrder } = {}) {
      const patterns = getPatterns();
      const { starts, items } = patterns;
      const count = countLists(patterns);
      const firstId = inAnyOrder ? lastFound : 0;
      for (let searched = 0; searched < count; searched++) {
        const id = (firstId + searched) % count;
        if (!isOpen(patterns, id, marks, player, maxGaps)) continue;
        if (inAnyOrder) lastFound = id;
        yield { name, cells: Array.from(items.subarray(starts[id], starts[id + 1])) };
      }
    },

    completes(marks, index, player) {
      const patterns = getPatterns();
      const byCell = getIndex();
      // On a huge board with few patterns, cells share lists. Testing a further pattern does no harm.
      const bucket = index % countLists(byCell);
      for (let i = byCell.starts[bucket]; i < byCell.starts[bucket + 1]; i++) {
        if (isOpen(patterns, byCell.items[i], marks, player, 0)) return true;
      }
      return false;
    },
  };
}

/** Whether pattern number `id` is open to the player, with at most `maxGaps` empty cells. */
function isOpen(
  { starts, items }: PackedLists,
  id: number,
  marks: Marks,
  player: number,
  maxGaps: number,
): boolean {
  let gaps = 0;
  let low = starts[id];
  let high = starts[id + 1] - 1;
  // Cells are taken from the two ends in turn. A long pattern that is being filled in order, from
  // either end, is then ruled out at once.
  for (let takesLow = true; low <= high; takesLow = !takesLow) {
    const mark = marks[items[takesLow ? low : high]];
    if (takesLow) low++;
    else high--;
    if (mark === EMPTY) gaps++;
    else if (mark !== player && mark !== FREE) return false;
    if (gaps > maxGaps) return false;
  }
  return true;
}
