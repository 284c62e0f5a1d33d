// Choosing and bending sets of cells.
import { cellOf, EMPTY, type Size } from '../../board/cells.js';
import { openingMarks, type Layout } from '../../board/layout.js';
import { shuffle, type Random } from '../../internal/random.js';
import {
  collectPatterns,
  hasWon,
  winsWithOnePattern,
  type PatternMatcher,
} from '../../strategies/matchers/matcher.js';
import type { Kind } from '../kinds.js';

export type Cells = readonly number[];

export function cellsOf(matcher: PatternMatcher): Cells[] {
  return collectPatterns(matcher.patterns()).map(({ cells }) => cells);
}

/** Of an empty list it gives `undefined`, which a plan takes as having no last move. */
export function pick<T>(items: readonly T[], random: Random): T {
  return items[random(Math.max(1, items.length))];
}

/** Up to `count` of the items, at random. */
export function some<T>(items: readonly T[], count: number, random: Random): T[] {
  return items.length <= count ? [...items] : shuffle([...items], random, count).slice(0, count);
}

/** The way that a straight line of adjacent cells runs. Any other shape is just a pattern. */
export function kindOf(cells: Cells, cols: number): Kind {
  const steps = new Set(
    cells
      .slice(1)
      .map(
        (cell, i) =>
          `${Math.floor(cell / cols) - Math.floor(cells[i] / cols)},${(cell % cols) - (cells[i] % cols)}`,
      ),
  );
  const lines: Partial<Record<string, Kind>> = {
    '0,1': 'rows',
    '1,0': 'columns',
    '1,1': 'diagonals',
    '1,-1': 'anti-diagonals',
  };
  return lines[[...steps].join(' ')] ?? 'patterns';
}

export function byKind(patterns: readonly Cells[], cols: number): Map<Kind, Cells[]> {
  const groups = new Map<Kind, Cells[]>();
  for (const cells of patterns) {
    const kind = kindOf(cells, cols);
    if (!groups.get(kind)?.push(cells)) groups.set(kind, [cells]);
  }
  return groups;
}

/** All the patterns, if there are few. Else those nearest to each corner and each edge, and some more. */
export function withEdges(
  patterns: readonly Cells[],
  { rows, cols }: Size,
  count: number,
  random: Random,
): Cells[] {
  if (patterns.length <= count) return [...patterns];
  const middles = patterns.map((cells) =>
    [cells[0], cells[cells.length - 1]].map((cell) => cellOf(cell, cols)),
  );
  const chosen = new Set<Cells>();
  for (const row of [0, rows - 1, 2 * rows - 2]) {
    for (const col of [0, cols - 1, 2 * cols - 2]) {
      const distances = middles.map(
        ([a, b]) => Math.abs(a.row + b.row - row) + Math.abs(a.col + b.col - col),
      );
      chosen.add(
        patterns[
          distances.reduce((best, distance, i) => (distance < distances[best] ? i : best), 0)
        ],
      );
    }
  }
  return [...new Set([...chosen, ...some(patterns, Math.max(0, count - chosen.size), random)])];
}

/** Grows a pattern into just enough cells to meet a goal. Where one pattern wins, that is itself. */
export function enoughToWin(
  matcher: PatternMatcher,
  layout: Layout,
  seed: Cells,
  patterns: readonly Cells[],
  random: Random,
): Cells {
  if (winsWithOnePattern(matcher)) return seed;
  const marks = openingMarks(layout);
  const added: number[] = [];
  for (const cells of [seed, ...some(patterns, 2_000, random)]) {
    for (const cell of cells.filter((each) => marks[each] === EMPTY)) {
      marks[cell] = 1;
      if (cells !== seed) added.push(cell);
    }
    if (hasWon(matcher, marks, 1)) break;
  }
  const needed = added.filter((cell) => {
    marks[cell] = EMPTY;
    marks[cell] = hasWon(matcher, marks, 1) ? EMPTY : 1;
    return marks[cell] !== EMPTY;
  });
  return [...seed, ...needed];
}

/**
 * A pattern slid until it hangs over an edge, with the overhang put where faulty indexing would
 * look for it: at the opposite edge, or on the next row or column of a flat array.
 */
export function overEdge(cells: Cells, { rows, cols }: Size, random: Random): Cells {
  const places = cells.map((cell) => cellOf(cell, cols));
  // This cell of the pattern lands just past the right edge, the bottom edge, or both.
  const pivot = pick(places, random);
  const way = random(7);
  const down = way % 2 === 1 || way === 6 ? rows - pivot.row : random(rows) - pivot.row;
  const right = way % 2 === 0 ? cols - pivot.col : random(cols) - pivot.col;
  const wrap = (at: number, count: number): number => ((at % count) + count) % count;
  return places.map((place) => {
    const [row, col] = [place.row + down, place.col + right];
    const nextRow = way === 2 ? Math.floor(col / cols) : 0;
    const nextCol = way === 3 ? Math.floor(row / rows) : 0;
    return wrap(row + nextRow, rows) * cols + wrap(col + nextCol, cols);
  });
}
