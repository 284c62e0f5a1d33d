// k in a row. After each move, its matcher counts outwards from the new mark.
import { cellOf } from '../board/cells.js';
import type { Layout } from '../board/layout.js';
import { FREE, type Marks } from '../board/marks.js';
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
} from './lines.js';
import { withoutRepeats, type PatternMatcher } from './matcher.js';
import { createStrategy, shared, type WinStrategy } from './strategy.js';

/** The options of {@link inARow}. */
export interface InARowOptions {
  /**
   * The ways that a line may run: any of `'row'`, `'column'` and `'diagonal'`, which is both slopes.
   * All three by default.
   */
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
  const matcher = rule.wrap ? ringMatcher(layout, rule) : new RunMatcher(layout, rule);
  // Lines in different directions can hold the same cells: rings on a narrow board, or a single cell.
  return rule.wrap || rule.k === 1 ? withoutRepeats(matcher) : matcher;
}

/** Most of a move's time goes on `completes`, so it calls nothing, and finds all it needs in these fields. */
class RunMatcher implements PatternMatcher {
  readonly patterns: PatternMatcher['patterns'];
  readonly find: PatternMatcher['find'];
  readonly minPatternSize: number;
  private readonly k: number;
  private readonly exact: boolean;
  private readonly excludeFree: boolean;
  private readonly cols: number;
  /** What one step in each direction adds to a cell's index, and to its column. */
  private readonly steps: readonly { stride: number; right: number }[];

  constructor(layout: Layout, rule: RunRule) {
    const search = lineSearch(layout, rule);
    this.patterns = search.patterns;
    this.find = search.find;
    this.minPatternSize = rule.k;
    this.k = rule.k;
    this.exact = rule.exact;
    this.excludeFree = rule.excludeFree;
    this.cols = layout.cols;
    this.steps = rule.steps.map(({ down, right }) => ({
      stride: down * layout.cols + right,
      right,
    }));
  }

  /** In each direction, it measures the run through the new mark: forwards, and then backwards. */
  completes(marks: Marks, index: number, player: number): boolean {
    const { k, exact, cols, steps } = this;
    // A free cell counts for the player too. If it must not, this is just the player's mark again.
    const alsoOwn = this.excludeFree ? player : FREE;
    const cellCount = marks.length;
    const startCol = index % cols;
    for (let i = 0; i < steps.length; i++) {
      const { stride, right } = steps[i];
      let length = 1;
      // A step past the left or right edge lands on another row, so the column is followed too.
      for (
        let at = index + stride, col = startCol + right;
        at < cellCount;
        at += stride, col += right
      ) {
        const mark = marks[at];
        if ((mark !== player && mark !== alsoOwn) || col < 0 || col >= cols) break;
        length++;
      }
      for (let at = index - stride, col = startCol - right; at >= 0; at -= stride, col -= right) {
        const mark = marks[at];
        if ((mark !== player && mark !== alsoOwn) || col < 0 || col >= cols) break;
        length++;
      }
      if (length === k || (length > k && !exact)) return true;
    }
    return false;
  }
}

/** For `wrap`, where a run may go off one edge and on at the other. */
function ringMatcher(layout: Layout, rule: RunRule): PatternMatcher {
  const { k, steps, exact, excludeFree } = rule;
  return {
    ...lineSearch(layout, rule),
    completes: (marks, index, player) =>
      steps.some((step) => {
        const ring = ringFrom(cellOf(index, layout.cols), layout, step, k);
        const isOwn = (position: number): boolean =>
          hasCellAt(ring, position) && countsFor(marks[ring.cellAt(position)], player, excludeFree);
        // A full ring has no end, so counting stops once it is past k.
        let length = 1;
        for (let ahead = 1; length <= k && isOwn(ahead); ahead++) length++;
        for (let behind = -1; length <= k && isOwn(behind); behind--) length++;
        return exact ? length === k : length >= k;
      }),
    minPatternSize: k,
  };
}
