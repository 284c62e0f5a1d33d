import { EMPTY, isPlayerMark, type Marks } from '../board/marks.js';
import { listOf } from '../internal/lists.js';
import { countLists, type PackedLists } from '../strategies/packed.js';
import { patternWeight } from './threat-scan.js';

/** Patterns with up to this many gaps are kept in lists. */
const MAX_LISTED_GAPS = 3;

/**
 * How near one player is to completing each pattern. A `ThreatScan` works the same things out
 * afresh for each position. This keeps them up to date, so a move costs only the patterns through
 * its cell. Changes must be taken back in the opposite order to that in which they were made.
 */
export class PlayerPatterns {
  /** The sum of the weights of the patterns that are open to the player. */
  totalWeight = 0;
  /** For each cell, the total weight of the open patterns through it. */
  readonly cellWeights: Int32Array;

  /** For each pattern, the number of cells that the player lacks. */
  private readonly gaps: Int32Array;
  /** For each pattern, the number of the opponent's marks in it. It is open if there are none. */
  private readonly blockers: Int32Array;
  /** For each number of gaps, a stack of the patterns that have had that many while open. */
  private readonly stacks: number[][] = listOf(MAX_LISTED_GAPS + 1, () => []);
  /** The height of each stack before any move was made. */
  private readonly firstHeights: readonly number[];

  constructor(
    private readonly patterns: PackedLists,
    private readonly marks: Marks,
    player: number,
  ) {
    const { starts, items } = patterns;
    const count = countLists(patterns);
    this.cellWeights = new Int32Array(marks.length);
    this.gaps = new Int32Array(count);
    this.blockers = new Int32Array(count);
    for (let pattern = 0; pattern < count; pattern++) {
      for (let i = starts[pattern]; i < starts[pattern + 1]; i++) {
        const mark = marks[items[i]];
        if (mark === EMPTY) this.gaps[pattern]++;
        else if (isPlayerMark(mark) && mark !== player) this.blockers[pattern]++;
      }
      if (this.blockers[pattern] > 0) continue;
      this.addWeight(pattern, this.weightOf(pattern));
      if (this.gaps[pattern] <= MAX_LISTED_GAPS) this.stacks[this.gaps[pattern]].push(pattern);
    }
    this.firstHeights = this.stacks.map((stack) => stack.length);
  }

  /** The empty cells of each open pattern that has `count` gaps, end to end. `count` is 1, 2 or 3. */
  gapsOfPatternsWith(count: number): number[] {
    return this.listGaps(count, 0);
  }

  /** The same, for only the patterns to which the player has added a mark since the start. */
  gapsOfNewPatternsWith(count: number): number[] {
    return this.listGaps(count, this.firstHeights[count]);
  }

  /** Records a mark of the player's in a pattern. */
  fill(pattern: number): void {
    if (this.blockers[pattern] > 0) return;
    this.changeGaps(pattern, -1);
    if (this.gaps[pattern] <= MAX_LISTED_GAPS) this.stacks[this.gaps[pattern]].push(pattern);
  }

  unfill(pattern: number): void {
    if (this.blockers[pattern] > 0) return;
    if (this.gaps[pattern] <= MAX_LISTED_GAPS) this.stacks[this.gaps[pattern]].pop();
    this.changeGaps(pattern, 1);
  }

  /** Records a mark of the opponent's in a pattern. */
  block(pattern: number): void {
    if (this.blockers[pattern] === 0) this.addWeight(pattern, -this.weightOf(pattern));
    this.blockers[pattern]++;
  }

  unblock(pattern: number): void {
    this.blockers[pattern]--;
    if (this.blockers[pattern] === 0) this.addWeight(pattern, this.weightOf(pattern));
  }

  private listGaps(count: number, fromHeight: number): number[] {
    const { starts, items } = this.patterns;
    const stack = this.stacks[count];
    const cells = [];
    for (let height = fromHeight; height < stack.length; height++) {
      const pattern = stack[height];
      if (this.gaps[pattern] !== count || this.blockers[pattern] > 0) continue;
      for (let i = starts[pattern]; i < starts[pattern + 1]; i++) {
        if (this.marks[items[i]] === EMPTY) cells.push(items[i]);
      }
    }
    return cells;
  }

  private changeGaps(pattern: number, change: number): void {
    const oldWeight = this.weightOf(pattern);
    this.gaps[pattern] += change;
    this.addWeight(pattern, this.weightOf(pattern) - oldWeight);
  }

  private weightOf(pattern: number): number {
    const { starts } = this.patterns;
    const gaps = this.gaps[pattern];
    return gaps === 0 ? 0 : patternWeight(starts[pattern + 1] - starts[pattern], gaps);
  }

  private addWeight(pattern: number, weight: number): void {
    const { cellWeights } = this;
    const { starts, items } = this.patterns;
    const end = starts[pattern + 1];
    this.totalWeight += weight;
    for (let i = starts[pattern]; i < end; i++) cellWeights[items[i]] += weight;
  }
}
