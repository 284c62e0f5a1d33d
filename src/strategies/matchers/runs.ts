import { EMPTY, FREE, type Marks, type Size } from '../../board/cells.js';
import { openingMarks, type Layout } from '../../board/layout.js';
import { listOf } from '../../internal/lists.js';
import type { PatternMatcher, Pattern } from './matcher.js';

/** The way that a line runs. `diagonal` stands for both slopes. */
export type Direction = 'row' | 'column' | 'diagonal';

/** One step along a line. */
export type Step = readonly [down: number, right: number];

const STEPS: readonly Step[] = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

export function stepsOf(directions: readonly Direction[]): Step[] {
  return STEPS.filter(([down, right]) =>
    directions.includes(down ? (right ? 'diagonal' : 'column') : 'row'),
  );
}

/**
 * The line through a cell. `at(i)` is the cell i steps on, or -1 if there is none. If the line
 * begins at that cell, `span` is how far along it to look for patterns; otherwise it is 0.
 */
export type LineThrough = (
  size: Size,
  step: Step,
  row: number,
  col: number,
  k: number,
) => [at: (i: number) => number, span: number];

/** Lines that end at the edges of the board. */
const straight: LineThrough = ({ rows, cols }, [down, right], row, col) => {
  const at = (i: number): number => {
    const r = row + down * i;
    const c = col + right * i;
    return r < 0 || r >= rows || c < 0 || c >= cols ? -1 : r * cols + c;
  };
  return [at, at(-1) < 0 ? Infinity : 0];
};

/** What a run must be like. */
export interface Run {
  readonly name: string;
  readonly k: number;
  readonly steps?: readonly Step[];
  readonly lines?: LineThrough;
  readonly exact?: boolean;
}

/** The goal of k adjacent cells. It lists no patterns, so a move costs the same on any board. */
export function runs(layout: Layout, run: Run, excludeFree?: boolean): PatternMatcher {
  const { rows, cols } = layout;
  const { name, k, lines = straight, steps: all = STEPS, exact } = run;
  // One cell is the same pattern whichever way it runs.
  const steps = k > 1 || exact ? all : all.slice(0, 1);
  const strides = steps.map(([down, right]) => down * cols + right);
  const rights = steps.map(([, right]) => right);
  const counts = (mark: number, player: number): boolean =>
    mark === player || (mark === FREE && !excludeFree);
  // A search for an open pattern resumes at the line where the last one ended. Patterns only ever
  // close, so a game that asks after every move does not scan the same dead lines each time.
  let bookmark = 0;

  function* find(
    marks: Marks,
    player: number,
    gaps: number,
    ignoreExact?: boolean,
  ): Generator<Pattern> {
    const resumes = gaps === Infinity && !ignoreExact;
    // Every line begins on the top row or a side column, so only those places are tried.
    const places = cols + rows - 1;
    for (let n = 0, first = resumes ? bookmark : 0; n < places * steps.length; n++) {
      const id = (first + n) % (places * steps.length);
      const step = steps[Math.floor(id / places)];
      const row = Math.max(0, (id % places) - cols + 1);
      const [at, span] = lines(
        layout,
        step,
        row,
        row ? (step[1] < 0 ? cols - 1 : 0) : id % places,
        k,
      );
      // A window of k cells slides along the line.
      for (let i = 0, open = 0, empty = 0, cell; i < span && (cell = at(i)) >= 0; i++) {
        if (marks[cell] === EMPTY && gaps) empty++;
        else if (!counts(marks[cell], player)) {
          open = empty = 0;
          // Every complete run in the next k cells holds the last of them, so that one may rule them all out.
          if (!gaps && !counts(marks[at(i + k)], player)) i += k - 1;
          continue;
        }
        if (++open > k && marks[at(i - k)] === EMPTY) empty--;
        if (open < k || empty > gaps) continue;
        if (
          exact &&
          !ignoreExact &&
          (counts(marks[at(i - k)], player) || counts(marks[at(i + 1)], player))
        )
          continue;
        if (resumes) bookmark = id;
        yield { name, cells: listOf(k, (j) => at(i - k + 1 + j)) };
      }
    }
  }

  return {
    patterns: () => find(openingMarks(layout), 1, Infinity, true),
    find,
    minPatternSize: k,
    completes(marks, index, player) {
      const wild = excludeFree ? player : FREE;
      const col = index % cols;
      for (let i = 0; i < strides.length; i++) {
        const stride = strides[i];
        const right = rights[i];
        let length = 1;
        for (
          let at = index + stride, c = col + right;
          at < marks.length;
          at += stride, c += right, length++
        ) {
          if ((marks[at] !== player && marks[at] !== wild) || c < 0 || c >= cols) break;
        }
        for (
          let at = index - stride, c = col - right;
          at >= 0;
          at -= stride, c -= right, length++
        ) {
          if ((marks[at] !== player && marks[at] !== wild) || c < 0 || c >= cols) break;
        }
        if (length >= k && (!exact || length === k)) return true;
      }
      return false;
    },
  };
}
