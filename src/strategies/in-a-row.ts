import {
  checkChoice,
  checkFlag,
  checkKeys,
  checkInteger,
  isList,
  throwInvalid,
} from '../internal/checks.js';
import { withoutRepeats } from './matchers/distinct.js';
import { wrappedRuns } from './matchers/rings.js';
import { runs, stepsOf, type Direction } from './matchers/runs.js';
import { createStrategy, withoutDefaults, type WinStrategy } from './strategy.js';

/** The options of {@link inARow}. */
export interface InARowOptions {
  /** The ways that a line may run. All three by default. */
  readonly directions?: readonly Direction[];
  /** A longer run does not win: the cell beyond each end must be neither the player's nor free. */
  readonly exact?: boolean;
  /** Joins opposite edges. A line never counts a cell twice. */
  readonly wrap?: boolean;
}

const DIRECTIONS: readonly Direction[] = ['row', 'column', 'diagonal'];

/** By k. Handing out the same strategy again lets `new Game(ticTacToe())` reuse its checked rules. */
const plainRows: WinStrategy[] = [];

/** `inARow(k)` with no options. Presets call this, so that an app's bundle can leave the options out. */
export function plainRow(k: number): WinStrategy {
  const name = `${checkInteger(k, 'k')} in a row`;
  return (plainRows[k] ??= createStrategy({
    name,
    description: `Mark ${name}.`,
    line: { k, directions: DIRECTIONS, exact: false, wrap: false },
    matcherOn: (layout, excludeFree) => runs(layout, { name, k }, excludeFree),
    toStored: () => ({ type: 'inARow', k }),
  }));
}

/**
 * Wins with `k` adjacent cells in a line.
 *
 * @example
 * inARow(5, { exact: true }); // standard gomoku: six in a row do not win
 * @throws `invalid-rules`
 */
export function inARow(k: number, options: InARowOptions = {}): WinStrategy {
  const plain = plainRow(k);
  const given = checkKeys(options, 'the options', ['directions', 'exact', 'wrap']);
  const exact = checkFlag(given.exact, 'exact');
  const wrap = checkFlag(given.wrap, 'wrap');
  const { directions: chosen = DIRECTIONS } = given;
  if (!isList(chosen) || !chosen.length)
    throwInvalid('directions', 'a list of one or more', chosen);
  for (const direction of chosen) checkChoice(direction, 'A direction', DIRECTIONS);
  const directions = DIRECTIONS.filter((direction) => chosen.includes(direction));
  const name = exact ? `exactly ${plain.name}` : plain.name;
  const isLimited = directions.length < DIRECTIONS.length;
  const along = isLimited ? `, along a ${directions.join(' or ')}` : '';
  const run = { name, k, steps: stepsOf(directions), exact };
  return createStrategy({
    name,
    description: `Mark ${name}${along}${wrap ? ', with opposite edges joined' : ''}.`,
    exact,
    line: { k, directions, exact, wrap },
    matcherOn(layout, excludeFree) {
      if (wrap) return wrappedRuns(layout, run, excludeFree);
      const matcher = runs(layout, run, excludeFree);
      return k === 1 ? withoutRepeats(matcher) : matcher;
    },
    toStored: () =>
      withoutDefaults({
        ...plain.toJSON(),
        directions: isLimited && [...directions],
        exact,
        wrap,
      }),
  });
}
