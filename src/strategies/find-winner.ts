// Who has won on an app's own array.
import { readOwnArray, type FromArrayOptions, type Grid, type OwnValue } from '../board/arrays.js';
import { cellOf, type Cell, type Size } from '../board/cells.js';
import { EMPTY, type Marks } from '../board/marks.js';
import { describeValue, fail } from '../errors.js';
import { listOf, range } from '../internal/lists.js';
import { winsWithOnePattern, type Pattern, type PatternMatcher } from './matcher.js';
import { checkStrategy, type WinStrategy } from './strategy.js';

/** A complete pattern on an app's own board. */
export interface Winner<Mark> {
  /** The app's own value for the player who has won. */
  readonly mark: Mark;
  /** The name of the innermost strategy that the pattern comes from. */
  readonly name: string;
  /** The pattern's cells. A line's go from one end to the other. */
  readonly cells: readonly Cell[];
  /** The same cells as indexes into a flat list, in reading order. */
  readonly indexes: readonly number[];
}

/**
 * The first complete pattern on an app's own board, or `null`. The board is a list of rows, or with
 * `cols` one flat list. It does not ask how the board arose, but it refuses one with two winners.
 *
 * @example
 * findWinner(squares, anyLine(), { marks: ['X', 'O'], cols: 3 })?.mark; // 'X', 'O' or undefined
 * @throws `invalid-board`, `invalid-rules`, `too-large`
 */
export function findWinner<Mark extends OwnValue>(
  cells: readonly unknown[],
  strategy: WinStrategy,
  options: FromArrayOptions<Mark>,
): Winner<Mark> | null {
  const grid = readOwnArray(cells, options);
  const { cols, marks } = grid;
  const list = shortListOf(checkStrategy(strategy, 'strategy'), grid);
  const wins = list
    ? completeIn(list, marks)
    : searchEachPlayer(strategy, grid, options.marks.length);
  if (wins.length === 0) return null;

  const markOf = (pattern: Pattern): Mark => options.marks[marks[pattern.cells[0]] - 1];
  const [first] = wins;
  const rival = wins.find((win) => markOf(win) !== markOf(first));
  if (rival) {
    const both = [first, rival].map((win) => describeValue(markOf(win))).join(' and ');
    fail('invalid-board', `Both ${both} have won, with ${strategy.name}.`);
  }
  return {
    mark: markOf(first),
    name: first.name,
    cells: first.cells.map((index) => cellOf(index, cols)),
    indexes: [...first.cells].sort((a, b) => a - b),
  };
}

function matcherOn(strategy: WinStrategy, { rows, cols }: Size): PatternMatcher {
  return strategy.matcherOn({ rows, cols, free: [], blocked: [] });
}

/** The first win of each player who has one. */
function searchEachPlayer(strategy: WinStrategy, grid: Grid, players: number): Pattern[] {
  const matcher = matcherOn(strategy, grid);
  return range(players, 1).flatMap((player) => {
    for (const win of matcher.find(grid.marks, player, 0)) return [win];
    return [];
  });
}

// On a small board, starting a search takes longer than testing the patterns from a list, as a
// hand-written check does. That works wherever any one complete pattern is a win.

const MAX_LISTED_CELLS = 400;
const MAX_LISTED_PATTERNS = 2_000;
const MAX_SIZES_PER_STRATEGY = 8;

interface ListedPattern extends Pattern {
  /** Its place in the matcher's order. */
  readonly place: number;
}

/** For each cell, the patterns that begin there. */
type ShortList = readonly (readonly ListedPattern[])[];

/** The newest size comes first. */
const shortLists = new WeakMap<WinStrategy, (Size & { readonly list: ShortList | null })[]>();

function shortListOf(strategy: WinStrategy, { rows, cols }: Size): ShortList | null {
  const known = shortLists.get(strategy) ?? [];
  for (const each of known) if (each.rows === rows && each.cols === cols) return each.list;
  const list = makeShortList(strategy, { rows, cols });
  shortLists.set(strategy, [{ rows, cols, list }, ...known].slice(0, MAX_SIZES_PER_STRATEGY));
  return list;
}

/** It gives `null` if the list would be long, or if a complete pattern is not always a win. */
function makeShortList(strategy: WinStrategy, size: Size): ShortList | null {
  const cellCount = size.rows * size.cols;
  const matcher = matcherOn(strategy, size);
  if (cellCount > MAX_LISTED_CELLS || strategy.exact || !winsWithOnePattern(matcher)) return null;
  const list = listOf(cellCount, (): ListedPattern[] => []);
  let place = 0;
  for (const { name, cells } of matcher.patterns()) {
    if (place === MAX_LISTED_PATTERNS) return null;
    list[cells[0]].push({ name, cells, place });
    place++;
  }
  return list;
}

function completeIn(list: ShortList, marks: Marks): Pattern[] {
  const complete = [];
  for (let start = 0; start < marks.length; start++) {
    const mark = marks[start];
    if (mark === EMPTY) continue;
    const patterns = list[start];
    for (let i = 0; i < patterns.length; i++) {
      const { cells } = patterns[i];
      // Marks gather in clusters, so the far end is the likeliest to differ.
      let last = cells.length - 1;
      while (last > 0 && marks[cells[last]] === mark) last--;
      if (last === 0) complete.push(patterns[i]);
    }
  }
  return complete.length > 1 ? complete.sort((a, b) => a.place - b.place) : complete;
}
