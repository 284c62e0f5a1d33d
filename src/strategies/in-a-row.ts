// k in a row. After each move, its matcher counts outwards from the new mark.
import { colOf, rowOf } from '../board/cells.js';
import { openingMarks, type Layout } from '../board/layout.js';
import type { Marks } from '../board/marks.js';
import {
  checkChoice,
  checkFlag,
  checkInteger,
  checkKeys,
  isList,
  throwInvalid,
} from '../internal/checks.js';
import { withoutDefaults } from '../internal/stored.js';
import {
  countsFor,
  DIRECTIONS,
  hasCellAt,
  lineSearch,
  ringFrom,
  stepsOf,
  type Direction,
  type RunRule,
  type Step,
} from './lines.js';
import { withoutRepeats, type Pattern, type PatternMatcher } from './matcher.js';
import { createStrategy, shared, type WinStrategy } from './strategy.js';

/** The options of {@link inARow}. */
export interface InARowOptions {
  /** The ways that a line may run. All three by default. */
  readonly directions?: readonly Direction[] | undefined;
  /** A longer run does not win: the cell beyond each end must be neither the player's nor free. */
  readonly exact?: boolean | undefined;
  /** Joins opposite edges. A line never counts a cell twice. */
  readonly wrap?: boolean | undefined;
}

/**
 * Wins with `k` adjacent cells in a line.
 *
 * @example
 * inARow(5, { exact: true }); // standard gomoku: six in a row do not win
 * @throws `invalid-rules`
 */
export function inARow(k: number, options: InARowOptions = {}): WinStrategy {
  checkInteger(k, 'k');
  const given = checkKeys(options, 'the options', ['directions', 'exact', 'wrap']);
  const exact = checkFlag(given.exact, 'exact');
  const wrap = checkFlag(given.wrap, 'wrap');
  const directions =
    given.directions === undefined ? DIRECTIONS : checkDirections(given.directions);
  // Building the key is most of the cost of a call, so it names only what is not the default.
  let key = String(k);
  if (exact) key += ' exact';
  if (wrap) key += ' wrap';
  if (directions !== DIRECTIONS) key += ` ${directions.join()}`;
  return shared(key, () => lineStrategy(k, directions, exact, wrap));
}

function lineStrategy(
  k: number,
  directions: readonly Direction[],
  exact: boolean,
  wrap: boolean,
): WinStrategy {
  const name = exact ? `exactly ${k} in a row` : `${k} in a row`;
  const isLimited = directions.length < DIRECTIONS.length;
  const along = isLimited ? `, along a ${directions.join(' or ')}` : '';
  const joined = wrap ? ', with opposite edges joined' : '';
  return createStrategy({
    kind: 'inARow',
    name,
    description: `Mark ${name}${along}${joined}.`,
    exact,
    line: { k, directions, exact, wrap },
    matcherOn: (layout, excludeFree = false) =>
      runMatcher(layout, { name, k, steps: stepsOf(directions), exact, wrap, excludeFree }),
    toStored: () =>
      withoutDefaults(
        { type: 'inARow', k, directions: isLimited ? [...directions] : undefined, exact, wrap },
        { exact: false, wrap: false },
      ),
  });
}

/** The chosen directions, each once and in the standard order. */
function checkDirections(chosen: unknown): Direction[] {
  if (!isList(chosen) || chosen.length === 0) {
    throwInvalid('directions', 'a list of one or more', chosen);
  }
  for (const direction of chosen) checkChoice(direction, 'A direction', DIRECTIONS);
  return DIRECTIONS.filter((direction) => chosen.includes(direction));
}

/** Matches k adjacent cells. It keeps no list of patterns, so a move costs the same on any board. */
export function runMatcher(layout: Layout, rule: RunRule): PatternMatcher {
  const matcher = rule.wrap ? new RingMatcher(layout, rule) : new RunMatcher(layout, rule);
  // Lines in different directions can hold the same cells: rings on a narrow board, or a single cell.
  return rule.wrap || rule.k === 1 ? withoutRepeats(matcher) : matcher;
}

class RunMatcher implements PatternMatcher {
  readonly find: PatternMatcher['find'];
  readonly minPatternSize: number;

  constructor(
    protected readonly layout: Layout,
    protected readonly rule: RunRule,
  ) {
    this.find = lineSearch(layout, rule);
    this.minPatternSize = rule.k;
  }

  patterns(): Iterable<Pattern> {
    // Before the first move, every pattern is open to every player.
    return this.find(openingMarks(this.layout), 1, Infinity, { ignoreExact: true });
  }

  /** A new mark wins if the run through it is long enough in some direction. */
  completes(marks: Marks, index: number, player: number): boolean {
    const { k, exact, steps } = this.rule;
    const col = colOf(index, this.layout.cols);
    for (let i = 0; i < steps.length; i++) {
      const length = this.runLength(marks, player, index, col, steps[i]);
      if (length === k || (length > k && !exact)) return true;
    }
    return false;
  }

  /** Counts the player's marks in the unbroken line through a cell, along one direction. */
  protected runLength(
    marks: Marks,
    player: number,
    index: number,
    col: number,
    { down, right }: Step,
  ): number {
    const { cols } = this.layout;
    const { excludeFree } = this.rule;
    const stride = down * cols + right;
    // A step past the left or right edge gives the index of a cell on another row, so it must be noticed.
    let ahead = 0;
    for (let cell = index + stride; cell < marks.length; cell += stride) {
      if (!countsFor(marks[cell], player, excludeFree)) break;
      if (!isColumn(col + (ahead + 1) * right, cols)) break;
      ahead++;
    }
    let behind = 0;
    for (let cell = index - stride; cell >= 0; cell -= stride) {
      if (!countsFor(marks[cell], player, excludeFree)) break;
      if (!isColumn(col - (behind + 1) * right, cols)) break;
      behind++;
    }
    return behind + 1 + ahead;
  }
}

function isColumn(col: number, cols: number): boolean {
  return col >= 0 && col < cols;
}

/** For `wrap`, where a run may go off one edge and on at the other. */
class RingMatcher extends RunMatcher {
  /** A full ring has no end, so counting stops once it is past k. */
  protected override runLength(
    marks: Marks,
    player: number,
    index: number,
    col: number,
    step: Step,
  ): number {
    const { k, excludeFree } = this.rule;
    const ring = ringFrom({ row: rowOf(index, this.layout.cols), col }, this.layout, step, k);
    const isOwn = (position: number): boolean =>
      hasCellAt(ring, position) && countsFor(marks[ring.cellAt(position)], player, excludeFree);
    let length = 1;
    for (let ahead = 1; length <= k && isOwn(ahead); ahead++) length++;
    for (let behind = -1; length <= k && isOwn(behind); behind--) length++;
    return length;
  }
}
