import {
  checkChoice,
  checkFlag,
  checkInteger,
  checkKeys,
  isList,
  throwInvalid,
} from '../internal/checks.js';
import { withoutDefaults } from '../internal/stored.js';
import { DIRECTIONS, stepsOf, type Direction } from './geometry.js';
import { withoutRepeats } from './matcher.js';
import { ringMatcher } from './rings.js';
import { RunMatcher } from './runs.js';
import { shared } from './shared.js';
import { createStrategy, type WinStrategy } from './strategy.js';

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
    name,
    description: `Mark ${name}${along}${joined}.`,
    exact,
    line: { k, directions, exact, wrap },
    matcherOn(layout, excludeFree = false) {
      const rule = { name, k, steps: stepsOf(directions), exact, excludeFree };
      if (wrap) return ringMatcher(layout, rule);
      const matcher = new RunMatcher(layout, rule);
      // One cell alone can be an exact line in several directions, but it is a single pattern.
      return k === 1 && exact ? withoutRepeats(matcher) : matcher;
    },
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
