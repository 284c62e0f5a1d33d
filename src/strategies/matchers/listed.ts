import { BLOCKED, EMPTY, FREE, type Marks } from '../../board/cells.js';
import { layoutKey, openingMarks, type Layout } from '../../board/layout.js';
import { withoutRepeats } from './distinct.js';
import { checkPatternCount, type PatternMatcher } from './matcher.js';
import { indexByCell, pack, type PackedLists } from './packed.js';

/** Yields a strategy's patterns on a layout, as cell indexes, heedless of free and blocked cells. */
export type PatternSource = (layout: Layout) => Iterable<readonly number[]>;

const LAYOUTS_KEPT = 16;

/** The `goalOn` of a strategy that lists its patterns. Games on one layout share one goal. */
export function listedMatchers(
  name: string,
  source: PatternSource,
): (layout: Layout, excludeFree?: boolean) => PatternMatcher {
  const goals = new Map<string, PatternMatcher>();
  return (layout, excludeFree = false) => {
    const key = `${excludeFree}/${layoutKey(layout)}`;
    let matcher = goals.get(key);
    if (!matcher) {
      if (goals.size === LAYOUTS_KEPT) goals.clear();
      goals.set(
        key,
        (matcher = withoutRepeats(
          listedGoal(name, () => usable(source, layout, excludeFree), layout),
        )),
      );
    }
    return matcher;
  };
}

/** The patterns that exist on a layout. Those left out count too, so an endless source is stopped. */
function* usable(
  source: PatternSource,
  layout: Layout,
  excludeFree: boolean,
): Generator<readonly number[]> {
  const marks = openingMarks(layout);
  const spoils = (cell: number): boolean =>
    marks[cell] === BLOCKED || (excludeFree && marks[cell] === FREE);
  let patterns = 0;
  let cells = 0;
  for (const pattern of source(layout)) {
    checkPatternCount(++patterns, (cells += pattern.length));
    if (pattern.length > 0 && !pattern.some(spoils)) yield pattern;
  }
}

function listedGoal(
  name: string,
  list: () => Iterable<readonly number[]>,
  layout: Layout,
): PatternMatcher {
  let packed: PackedLists | undefined;
  let byCell: PackedLists | undefined;
  // As for runs, a search for an open pattern resumes where the last one ended.
  let bookmark = 0;
  return {
    *patterns() {
      for (const cells of list()) yield { name, cells };
    },
    *find(marks, player, gaps) {
      const patterns = (packed ??= pack(list()));
      const { starts, items } = patterns;
      const count = starts.length - 1;
      const first = gaps === Infinity ? bookmark : 0;
      for (let n = 0; n < count; n++) {
        const id = (first + n) % count;
        if (!fits(patterns, id, marks, player, gaps)) continue;
        if (gaps === Infinity) bookmark = id;
        yield { name, cells: Array.from(items.subarray(starts[id], starts[id + 1])) };
      }
    },
    completes(marks, index, player) {
      packed ??= pack(list());
      const { starts, items } = (byCell ??= indexByCell(packed, layout.rows * layout.cols));
      const bucket = index % (starts.length - 1);
      for (let i = starts[bucket]; i < starts[bucket + 1]; i++) {
        if (fits(packed, items[i], marks, player, 0)) return true;
      }
      return false;
    },
  };
}

/** Whether a pattern is open to the player, with at most `gaps` empty cells. */
function fits(
  { starts, items }: PackedLists,
  id: number,
  marks: Marks,
  player: number,
  gaps: number,
): boolean {
  const first = starts[id];
  const last = starts[id + 1] - 1;
  // From both ends inward: a long pattern that is being filled in order is then ruled out at once.
  for (let n = 0; n <= last - first; n++) {
    const mark = marks[items[n & 1 ? last - (n >> 1) : first + (n >> 1)]];
    if (mark === EMPTY ? --gaps < 0 : mark !== player && mark !== FREE) return false;
  }
  return true;
}
