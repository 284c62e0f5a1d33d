// k in a row: after each move, count outwards from the new mark.
import { colOf, type Marks } from '../../board/cells.js';
import type { Layout } from '../../board/layout.js';
import { straightLines } from './geometry.js';
import type { PatternMatcher } from './matcher.js';
import { countsFor, isWinningLength, type RunRule } from './run-rule.js';
import { searchAlong } from './scan.js';

/** What one step along a line adds to a cell's index, and to its column. */
interface Heading {
  readonly index: number;
  readonly col: number;
}

/** Matches k adjacent cells. It lists no patterns, so a move costs the same on any board. */
export class RunMatcher implements PatternMatcher {
  readonly minPatternSize: number;
  readonly patterns: PatternMatcher['patterns'];
  readonly find: PatternMatcher['find'];
  private readonly cols: number;
  /** For each direction, the two ways to go along it. */
  private readonly axes: readonly { forwards: Heading; backwards: Heading }[];

  constructor(
    layout: Layout,
    private readonly rule: RunRule,
  ) {
    const lines = rule.steps.map((step) => straightLines(layout, step));
    const search = searchAlong(lines, layout, rule);
    this.patterns = search.patterns;
    this.find = search.find;
    this.minPatternSize = rule.k;
    this.cols = layout.cols;
    this.axes = rule.steps.map(({ down, right }) => {
      const forwards = { index: down * layout.cols + right, col: right };
      return { forwards, backwards: opposite(forwards) };
    });
  }

  /** A new mark wins if the run through it is long enough in some direction. */
  completes(marks: Marks, index: number, player: number): boolean {
    const col = colOf(index, this.cols);
    for (let i = 0; i < this.axes.length; i++) {
      const { forwards, backwards } = this.axes[i];
      const ahead = this.countMatching(marks, index, col, forwards, player);
      const behind = this.countMatching(marks, index, col, backwards, player);
      if (isWinningLength(behind + 1 + ahead, this.rule)) return true;
    }
    return false;
  }

  /** Counts the player's unbroken marks beyond a cell, up to the edge of the board. */
  private countMatching(
    marks: Marks,
    index: number,
    col: number,
    heading: Heading,
    player: number,
  ): number {
    let count = 0;
    for (
      let next = index + heading.index;
      next >= 0 && next < marks.length;
      next += heading.index
    ) {
      if (!countsFor(marks[next], player, this.rule.excludeFree)) break;
      // Past the left or right edge, the index is that of a cell on another row.
      const nextCol = col + (count + 1) * heading.col;
      if (nextCol < 0 || nextCol >= this.cols) break;
      count++;
    }
    return count;
  }
}

function opposite({ index, col }: Heading): Heading {
  // Negating 0 would give -0, which engines treat as a floating-point number, and add slowly.
  return { index: 0 - index, col: 0 - col };
}
