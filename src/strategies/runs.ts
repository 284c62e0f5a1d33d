// k in a row: after each move, count outwards from the new mark.
import { colOf } from '../board/cells.js';
import type { Layout } from '../board/layout.js';
import type { Marks } from '../board/marks.js';
import { STEPS, straightLines } from './geometry.js';
import type { PatternMatcher } from './matcher.js';
import { isFarFromRun } from './rough-runs.js';
import { countsFor, isWinningLength, type RunRule } from './run-rule.js';
import { searchAlong } from './scan.js';

/** What one step along a line adds to a cell's index, and to its column. */
interface IndexStep {
  readonly stride: number;
  readonly right: number;
}

/** Matches k adjacent cells. It lists no patterns, so a move costs the same on any board. */
export class RunMatcher implements PatternMatcher {
  readonly minPatternSize: number;
  readonly patterns: PatternMatcher['patterns'];
  readonly find: PatternMatcher['find'];
  private readonly cols: number;
  private readonly steps: readonly IndexStep[];
  private readonly runsEveryWay: boolean;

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
    this.runsEveryWay = rule.steps.length === STEPS.length;
    this.steps = rule.steps.map(({ down, right }) => ({
      stride: down * layout.cols + right,
      right,
    }));
  }

  completes(marks: Marks, index: number, player: number): boolean {
    // Most moves are nowhere near a win, and a rough count in all four directions soon shows that.
    if (this.runsEveryWay && isFarFromRun(marks, player, index, this.cols, this.rule.k))
      return false;
    return this.hasWinningRun(marks, index, player);
  }

  /** A new mark wins if the run through it is long enough in some direction. */
  private hasWinningRun(marks: Marks, index: number, player: number): boolean {
    const { steps, rule } = this;
    const col = colOf(index, this.cols);
    for (let i = 0; i < steps.length; i++) {
      const length = this.runLength(marks, player, index, col, steps[i]);
      if (isWinningLength(length, rule)) return true;
    }
    return false;
  }

  /** Counts the player's marks in the unbroken line through a cell, along one direction. */
  private runLength(
    marks: Marks,
    player: number,
    index: number,
    col: number,
    step: IndexStep,
  ): number {
    const { stride, right } = step;
    const { excludeFree } = this.rule;
    let ahead = 0;
    for (let cell = index + stride; cell < marks.length; cell += stride) {
      if (!countsFor(marks[cell], player, excludeFree)) break;
      if (!this.isColumn(col + (ahead + 1) * right)) break;
      ahead++;
    }
    let behind = 0;
    for (let cell = index - stride; cell >= 0; cell -= stride) {
      if (!countsFor(marks[cell], player, excludeFree)) break;
      if (!this.isColumn(col - (behind + 1) * right)) break;
      behind++;
    }
    return behind + 1 + ahead;
  }

  /** A step past the left or right edge gives the index of a cell on another row, so it must be noticed. */
  private isColumn(col: number): boolean {
    return col >= 0 && col < this.cols;
  }
}
