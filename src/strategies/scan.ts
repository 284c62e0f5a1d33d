// Searches a whole board for k in a row, one line at a time. A *window* is k adjacent cells of a
// line, and is known by the position of its first cell.
import { openingMarks, type Layout } from '../board/layout.js';
import { EMPTY, type Marks } from '../board/marks.js';
import { listOf } from '../internal/lists.js';
import { bookmarkFor } from './bookmarks.js';
import { hasCellAt, type Line, type ParallelLines } from './geometry.js';
import type { FindOptions, Pattern, PatternMatcher } from './matcher.js';
import { countsFor, type RunRule } from './run-rule.js';

/** One player's view of the board. */
interface Query {
  readonly marks: Marks;
  readonly k: number;
  readonly maxGaps: number;
  readonly isOwn: (cell: number) => boolean;
}

/** The `find` and `patterns` of a matcher whose patterns lie along some lines. */
export function searchAlong(
  allLines: readonly ParallelLines[],
  layout: Layout,
  { name, k, exact, excludeFree }: RunRule,
): Pick<PatternMatcher, 'find' | 'patterns'> {
  // A single cell is the same pattern whichever way it runs, so one direction finds them all.
  const directions = k === 1 && !exact ? allLines.slice(0, 1) : allLines;

  function* find(
    marks: Marks,
    player: number,
    maxGaps: number,
    { ignoreExact = false, bookmarks }: FindOptions = {},
  ): Generator<Pattern> {
    const isOwn = (cell: number): boolean => countsFor(marks[cell], player, excludeFree);
    const query = { marks, k, maxGaps, isOwn };
    const windowsIn = maxGaps === 0 ? completeWindows : openWindows;
    const count = directions.reduce((sum, lines) => sum + lines.count, 0);
    const bookmark = bookmarkFor(directions, bookmarks);
    const firstLine = bookmark.position;
    for (let searched = 0; searched < count; searched++) {
      const lineNumber = (firstLine + searched) % count;
      const line = nthLine(directions, lineNumber);
      if (line.length < k) continue;
      for (const start of windowsIn(line, query)) {
        if (exact && !ignoreExact && isExtended(line, start, query)) continue;
        bookmark.position = lineNumber;
        yield { name, cells: listOf(k, (i) => line.cellAt(start + i)) };
      }
    }
  }

  // Before the first move, every pattern is open to every player.
  const patterns = () => find(openingMarks(layout), 1, Infinity, { ignoreExact: true });
  return { find, patterns };
}

/** Lines are numbered through the first direction, then through the second, and so on. */
function nthLine(directions: readonly ParallelLines[], n: number): Line {
  let direction = 0;
  while (n >= directions[direction].count) {
    n -= directions[direction].count;
    direction++;
  }
  return directions[direction].lineAt(n);
}

/**
 * The windows that are all the player's. Any k adjacent cells include one of every k-th cell, so
 * it looks only at those, and measures the run wherever it meets one of the player's marks.
 */
function* completeWindows(line: Line, { k, isOwn }: Query): Generator<number> {
  for (let position = k - 1; position < line.length; position += k) {
    if (!isOwn(line.cellAt(position))) continue;
    let first = position;
    while (first > 0 && isOwn(line.cellAt(first - 1))) first--;
    let end = position + 1;
    while (end < line.length && isOwn(line.cellAt(end))) end++;
    for (let start = first; start + k <= end; start++) yield start;
    position = end;
  }
}

/** The windows that hold only the player's marks and a few gaps, found with a sliding window. */
function* openWindows(line: Line, { marks, k, maxGaps, isOwn }: Query): Generator<number> {
  let start = 0;
  let gaps = 0;
  for (let position = 0; position < line.length; position++) {
    const cell = line.cellAt(position);
    if (marks[cell] === EMPTY) {
      gaps++;
    } else if (!isOwn(cell)) {
      // No window through this cell is open, so the next one begins after it.
      start = position + 1;
      gaps = 0;
    }
    if (position - start + 1 === k) {
      if (gaps <= maxGaps) yield start;
      if (marks[line.cellAt(start)] === EMPTY) gaps--;
      start++;
    }
  }
}

/** Whether the player also holds the cell just before a window, or the one just after it. */
function isExtended(line: Line, start: number, { k, isOwn }: Query): boolean {
  return [start - 1, start + k].some(
    (position) => hasCellAt(line, position) && isOwn(line.cellAt(position)),
  );
}
