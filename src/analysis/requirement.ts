import { EMPTY, type Marks } from '../board/cells.js';
import { collect, isSimple, type Goal } from '../strategies/matchers/matcher.js';

/** What a player still lacks: `count` of some sets of empty cells, or any or all of some parts. */
export type Needs =
  | { readonly kind: 'sets'; readonly count: number; readonly sets: readonly (readonly number[])[] }
  | { readonly kind: 'any' | 'all'; readonly parts: readonly Needs[] };

export function needsOf(goal: Goal, marks: Marks, player: number): Needs {
  const { need, parts = [] } = goal;
  if (need === 'all' || (!need && !isSimple(goal))) {
    return { kind: need ? 'all' : 'any', parts: parts.map((part) => needsOf(part, marks, player)) };
  }
  const open = collect(goal.find(marks, player, marks.length));
  const sets = open
    .map(({ cells }) => cells.filter((cell) => marks[cell] === EMPTY))
    .filter((set) => set.length > 0)
    .sort((a, b) => a.length - b.length);
  return { kind: 'sets', count: Math.max(0, (need ?? 1) - (open.length - sets.length)), sets };
}
