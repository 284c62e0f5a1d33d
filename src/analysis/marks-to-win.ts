import type { BoardLike } from '../board/board.js';
import type { Marks } from '../board/cells.js';
import { MAX_SEARCH_STEPS } from '../internal/limits.js';
import { hasAny } from '../internal/lists.js';
import { DecisionDiagram, NO, YES } from './diagram.js';
import {
  hasWon,
  canStillWin,
  winsWithOnePattern,
  type PatternMatcher,
} from '../strategies/matchers/matcher.js';
import { requirementOf, type Requirement } from './requirement.js';
import type { WinStrategy } from '../strategies/strategy.js';
import { checkPlayer, fit } from '../strategies/wins.js';

/** Deeper than this, the search would risk the stack, and could not finish anyway. */
const DEEPEST_SEARCH = 1_500;
/** The search gives way to the diagram early, so that the two together refuse within a second. */
const COVER_STEPS = MAX_SEARCH_STEPS / 6;

/**
 * The fewest further marks with which a player wins: 0 if they have won, and `Infinity` if no
 * pattern is open to them. Turns and gravity play no part.
 *
 * @example
 * marksToWin([[1, 0, 0], [0, 1, 0], [0, 2, 0]], inARow(3), 1); // 1
 * @throws `invalid-board`, `invalid-rules`; `too-large` if a combination needs too long a search
 */
export function marksToWin(board: BoardLike, strategy: WinStrategy, player: number): number {
  const { matcher, marks, cols } = fit(board, strategy);
  return fewestMarks(matcher, marks, checkPlayer(player), cols);
}

export function fewestMarks(
  matcher: PatternMatcher,
  marks: Marks,
  player: number,
  cols: number,
): number {
  if (hasWon(matcher, marks, player)) return 0;
  if (!canStillWin(matcher, marks, player)) return Infinity;
  if (winsWithOnePattern(matcher)) return fewestGaps(matcher, marks, player);
  if (!matcher.requiredParts)
    return Math.min(...(matcher.parts ?? []).map((part) => fewestMarks(part, marks, player, cols)));
  // The search is quick for a few patterns on any board, the diagram for many on a small one.
  const needs = requirementOf(matcher, marks, player);
  return (
    searchCover(needs, marks.length) ??
    shortestPath(new DecisionDiagram(needs, { rows: marks.length / cols, cols }))
  );
}

/** Finds the least number of gaps that some pattern has, by doubling and then halving. */
function fewestGaps(matcher: PatternMatcher, marks: Marks, player: number): number {
  let tooFew = 0;
  let enough = Infinity;
  while (enough - tooFew > 1) {
    const gaps = enough === Infinity ? 2 * tooFew + 1 : (tooFew + enough) >> 1;
    if (hasAny(matcher.find(marks, player, gaps))) enough = gaps;
    else tooFew = gaps;
  }
  return enough;
}

/** Branch and bound over the choice of patterns. Gives `undefined` if it runs out of steps. */
function searchCover(whole: Requirement, cells: number): number | undefined {
  const uses = new Int32Array(cells);
  let best = Infinity;
  let steps = 0;

  function meet(todo: readonly Requirement[], cost: number, depth: number): void {
    steps += todo.length;
    if (todo.length === 0) best = cost;
    if (cost >= best || steps > COVER_STEPS) return;
    const [needs, ...rest] = todo;
    if (needs.kind === 'sets') choose(needs.sets, 0, needs.count, rest, cost, depth);
    else if (needs.kind === 'all') meet([...needs.parts, ...rest], cost, depth + 1);
    else for (const part of needs.parts) meet([part, ...rest], cost, depth + 1);
  }

  function choose(
    sets: readonly (readonly number[])[],
    from: number,
    count: number,
    rest: readonly Requirement[],
    cost: number,
    depth: number,
  ): void {
    if (depth > DEEPEST_SEARCH) steps = Infinity;
    if (count === 0) {
      meet(rest, cost, depth + 1);
      return;
    }
    for (let i = from; i + count <= sets.length && cost < best && steps <= COVER_STEPS; i++) {
      let total = cost;
      for (const cell of sets[i]) if (uses[cell]++ === 0) total++;
      steps += sets[i].length;
      if (total < best) choose(sets, i + 1, count - 1, rest, total, depth + 1);
      for (const cell of sets[i]) uses[cell]--;
    }
  }

  meet([whole], 0, 0);
  return steps > COVER_STEPS ? undefined : best;
}

function shortestPath(diagram: DecisionDiagram): number {
  const fewest = new Float32Array(diagram.size);
  fewest[NO] = Infinity;
  for (let node = YES + 1; node < diagram.size; node++) {
    fewest[node] = Math.min(fewest[diagram.ifUnmarked(node)], 1 + fewest[diagram.ifMarked(node)]);
  }
  return fewest[diagram.root];
}
