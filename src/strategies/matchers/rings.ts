import { FREE } from '../../board/cells.js';
import type { Layout } from '../../board/layout.js';
import { withoutRepeats } from './distinct.js';
import type { PatternMatcher } from './matcher.js';
import { runs, type LineThrough, type Run } from './runs.js';

const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : a);

/** Lines on a board whose opposite edges are joined, so that each one is a ring. */
const rings: LineThrough = ({ rows, cols }, [down, right], row, col, k) => {
  const size = down && right ? (rows * cols) / gcd(rows, cols) : down ? rows : cols;
  const at = (i: number): number =>
    ((row + down * (size + i)) % rows) * cols + ((col + (cols + right) * (size + i)) % cols);
  const begins = down ? row === 0 && col < (rows * cols) / size : col === 0;
  // A ring of k cells or fewer is gone round just once, so that no cell counts twice.
  if (size <= k) return [(i) => (i < 0 || i >= size ? -1 : at(i)), begins ? size : 0];
  // A longer one is read on past its start, until a pattern has begun at each of its cells.
  return [at, begins ? size + k - 1 : 0];
};

/** The goal of k adjacent cells, where a run may go off one edge and on at the other. */
export function wrappedRuns(
  layout: Layout,
  run: Required<Omit<Run, 'lines'>>,
  excludeFree?: boolean,
): PatternMatcher {
  const { k, steps, exact } = run;
  return withoutRepeats({
    ...runs(layout, { ...run, lines: rings }, excludeFree),
    completes: (marks, index, player) =>
      steps.some((step) => {
        const [at] = rings(layout, step, Math.floor(index / layout.cols), index % layout.cols, k);
        const counts = (i: number): boolean =>
          marks[at(i)] === player || (marks[at(i)] === FREE && !excludeFree);
        let length = 1;
        for (const way of [1, -1]) for (let i = way; length <= k && counts(i); i += way) length++;
        return exact ? length === k : length >= k;
      }),
  });
}
