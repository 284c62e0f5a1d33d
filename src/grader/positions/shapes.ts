// Helpers that choose, classify and alter sets of cells.
import { cellOf, colOf, rowOf, type Cell, type Size } from '../../board/cells.js';
import { openingMarks, type Layout } from '../../board/layout.js';
import { EMPTY } from '../../board/marks.js';
import { groupBy, modulo } from '../../internal/lists.js';
import { shuffle, type Random } from '../../internal/random.js';
import {
  collectPatterns,
  hasWon,
  winsWithOnePattern,
  type PatternMatcher,
} from '../../strategies/matcher.js';
import type { Kind } from '../kinds.js';

/** Cells, each given by its index on the board. */
export type Cells = readonly number[];

/** The cells of each pattern that a matcher looks for. */
export function listPatterns(matcher: PatternMatcher): Cells[] {
  return collectPatterns(matcher.patterns()).map(({ cells }) => cells);
}

/** The items of two lists, in order and without repeats. */
export function union<T>(first: Iterable<T>, second: Iterable<T>): T[] {
  return [...new Set([...first, ...second])];
}

/** One item at random. An empty list gives `undefined`, and still uses up a random number. */
export function pick<T>(items: readonly T[], random: Random): T {
  return items[random(Math.max(1, items.length))];
}

/** Up to `count` of the items, at random. */
export function pickUpTo<T>(items: readonly T[], count: number, random: Random): T[] {
  if (items.length <= count) return [...items];
  return shuffle([...items], random, count).slice(0, count);
}

export function flipCoin(random: Random): boolean {
  return random(2) === 1;
}

/** The step from one cell to the next in each kind of straight line. */
const LINE_STEPS = [
  { kind: 'rows', down: 0, right: 1 },
  { kind: 'columns', down: 1, right: 0 },
  { kind: 'diagonals', down: 1, right: 1 },
  { kind: 'anti-diagonals', down: 1, right: -1 },
] as const;

/** The direction of a straight line of adjacent cells, or `'patterns'` for any other shape. */
export function kindOfPattern(cells: Cells, cols: number): Kind {
  if (cells.length < 2) return 'patterns';
  const step = LINE_STEPS.find(({ down, right }) => followsStep(cells, down, right, cols));
  return step?.kind ?? 'patterns';
}

function followsStep(cells: Cells, down: number, right: number, cols: number): boolean {
  for (let i = 1; i < cells.length; i++) {
    if (rowOf(cells[i], cols) - rowOf(cells[i - 1], cols) !== down) return false;
    if (colOf(cells[i], cols) - colOf(cells[i - 1], cols) !== right) return false;
  }
  return true;
}

/** One list of patterns for each direction, and one for the shapes that are not lines. */
export function groupByKind(patterns: readonly Cells[], cols: number): Cells[][] {
  return [...groupBy(patterns, (cells) => kindOfPattern(cells, cols)).values()];
}

/**
 * About `count` of the patterns. Those nearest to the corners, the edges and the centre are always
 * among them, because that is where off-by-one errors show. The rest are chosen at random.
 */
export function pickCoveringEdges(
  patterns: readonly Cells[],
  { rows, cols }: Size,
  count: number,
  random: Random,
): Cells[] {
  if (patterns.length <= count) return [...patterns];
  const midpoints = patterns.map((cells) => midpointOf(cells, cols));
  const nearest = new Set<Cells>();
  for (const row of [0, (rows - 1) / 2, rows - 1]) {
    for (const col of [0, (cols - 1) / 2, cols - 1]) {
      nearest.add(patterns[indexOfNearest(midpoints, { row, col })]);
    }
  }
  return union(nearest, pickUpTo(patterns, Math.max(0, count - nearest.size), random));
}

/** The point halfway between a pattern's first and last cells. It may lie between two cells. */
function midpointOf(cells: Cells, cols: number): Cell {
  const first = cellOf(cells[0], cols);
  const last = cellOf(cells[cells.length - 1], cols);
  return { row: (first.row + last.row) / 2, col: (first.col + last.col) / 2 };
}

/** Which point is nearest to the target, by Manhattan distance. A tie goes to the first. */
function indexOfNearest(points: readonly Cell[], target: Cell): number {
  const distances = points.map(
    ({ row, col }) => Math.abs(row - target.row) + Math.abs(col - target.col),
  );
  let nearest = 0;
  for (let i = 1; i < distances.length; i++) {
    if (distances[i] < distances[nearest]) nearest = i;
  }
  return nearest;
}

const MAX_PATTERNS_ADDED = 2_000;

/**
 * Extends a pattern to just enough cells to win, for rules such as "any two lines". It marks other
 * patterns until the board is won, and then unmarks each added cell that the win does not need.
 */
export function extendToWin(
  matcher: PatternMatcher,
  layout: Layout,
  pattern: Cells,
  allPatterns: readonly Cells[],
  random: Random,
): Cells {
  if (winsWithOnePattern(matcher)) return pattern;
  const player = 1;
  const marks = openingMarks(layout);
  function markEmptyCells(cells: Cells): number[] {
    const empty = cells.filter((cell) => marks[cell] === EMPTY);
    for (const cell of empty) marks[cell] = player;
    return empty;
  }

  markEmptyCells(pattern);
  const added: number[] = [];
  for (const other of pickUpTo(allPatterns, MAX_PATTERNS_ADDED, random)) {
    if (hasWon(matcher, marks, player)) break;
    added.push(...markEmptyCells(other));
  }

  const needed: number[] = [];
  for (const cell of added) {
    marks[cell] = EMPTY;
    if (hasWon(matcher, marks, player)) continue;
    marks[cell] = player;
    needed.push(cell);
  }
  return [...pattern, ...needed];
}

/** A way in which faulty indexing can read past the edge of a board. */
interface IndexingMistake {
  readonly edge: 'right' | 'bottom' | 'both';
  /**
   * The board is one flat array, so reading past an edge continues on the next row or column.
   * Otherwise it continues at the opposite edge, as Python's negative indices do.
   */
  readonly isFlatArray: boolean;
}

/** One of these is picked at random, so those that are listed twice are twice as likely. */
const INDEXING_MISTAKES: readonly IndexingMistake[] = [
  { edge: 'right', isFlatArray: false },
  { edge: 'bottom', isFlatArray: false },
  { edge: 'right', isFlatArray: true },
  { edge: 'bottom', isFlatArray: true },
  { edge: 'right', isFlatArray: false },
  { edge: 'bottom', isFlatArray: false },
  { edge: 'both', isFlatArray: false },
];

/** Slides a pattern over an edge, and puts the overhang where faulty indexing would look for it. */
export function slideOverEdge(pattern: Cells, size: Size, random: Random): Cells {
  const { rows, cols } = size;
  const cells = pattern.map((cell) => cellOf(cell, cols));
  // This cell lands just past the edge, at a random place along it.
  const anchor = pick(cells, random);
  const mistake = pick(INDEXING_MISTAKES, random);
  const down = (mistake.edge === 'right' ? random(rows) : rows) - anchor.row;
  const right = (mistake.edge === 'bottom' ? random(cols) : cols) - anchor.col;
  return cells.map(({ row, col }) => cellMisread(row + down, col + right, size, mistake));
}

/** The cell that a mistake reads for a row and a column that may be off the board. */
function cellMisread(
  row: number,
  col: number,
  { rows, cols }: Size,
  { edge, isFlatArray }: IndexingMistake,
): number {
  const extraRows = isFlatArray && edge === 'right' ? Math.floor(col / cols) : 0;
  const extraCols = isFlatArray && edge === 'bottom' ? Math.floor(row / rows) : 0;
  return modulo(row + extraRows, rows) * cols + modulo(col + extraCols, cols);
}
