import { FREE } from '../board/cells.js';
import { layoutOf } from '../board/layout.js';
import { fail } from '../errors.js';
import { checkLimit, MAX_SEARCH_STEPS } from '../internal/limits.js';
import { listOf } from '../internal/lists.js';
import { DecisionDiagram, NO } from '../analysis/diagram.js';
import { requirementOf } from '../analysis/requirement.js';
import type { WinStrategy } from '../strategies/strategy.js';
import { isCard, marksOn, type BingoCard } from './card.js';
import { dealCards } from './deal.js';
import { checkFormat, type BingoFormat } from './formats.js';
import { checkPrize, checkWinnable } from './prize.js';

/** How soon a win comes. */
export interface Odds {
  /** `byCall[n]` is the chance of a win within n calls, from none up to every ball. */
  readonly byCall: readonly number[];
  /** The mean number of calls to a win. */
  readonly mean: number;
}

/**
 * The exact odds for one card. For 90-ball tickets, whose blanks vary, give a card unless the
 * strategy is made of whole rows. A hall is not many cards on their own: see `simulate`.
 *
 * @example
 * odds(bingo75(), anyLine()).mean; // 41.3686…
 * @throws `invalid-rules`; `too-large` if the patterns overlap in too many ways
 */
export function odds(formatOrCard: BingoFormat | BingoCard, strategy: WinStrategy): Odds {
  checkPrize(strategy, 'strategy');
  const card = isCard(formatOrCard)
    ? formatOrCard
    : dealCards(checkFormat(formatOrCard), 1, { seed: 0 })[0];
  const { format, cols } = card;
  if (!format)
    fail('invalid-rules', 'The odds depend on the number of balls: give the card a format.');
  const marks = marksOn(card);
  const matcher = strategy.matcherOn(layoutOf(card, marks));
  if (format.tickets && card !== formatOrCard) {
    const rowsOf = (cells: readonly number[]): number =>
      new Set(cells.map((cell) => Math.floor(cell / cols))).size;
    if (
      strategy.dependsOnFreeCells ||
      [...matcher.patterns()].some(({ cells }) => cells.length !== rowsOf(cells) * cols)
    ) {
      fail(
        'invalid-rules',
        `The odds of "${strategy.name}" differ from one 90-ball ticket to the next: give a card.`,
      );
    }
  }
  checkWinnable(
    strategy,
    matcher,
    marks,
    marks.includes(FREE) ? 'With its free cells, the card' : 'The card',
  );
  const byCall = chancesByCall(
    winningShares(new DecisionDiagram(requirementOf(matcher, marks, 1), card)),
    format.balls,
  );
  return { byCall, mean: byCall.reduce((sum, chance) => sum + 1 - chance, 0) };
}

/** For each m, the share of the ways to mark m of the diagram's cells that win. */
function winningShares(diagram: DecisionDiagram): number[] {
  // Going down a level at a time: for each node reached, the number of ways to it with m marks.
  let nodes = [diagram.root];
  let ways = Float64Array.of(1);
  let all = [1];
  let work = 0;
  const slots = new Int32Array(diagram.size);
  for (let level = 0; level < diagram.levels; level++) {
    // Sixteen additions take about as long as one step of search.
    checkLimit(
      (work += Math.ceil((nodes.length * level) / 16)),
      MAX_SEARCH_STEPS,
      'steps of search for an exact answer',
    );
    const next: number[] = [];
    const nextWays = new Float64Array(2 * nodes.length * (level + 2));
    for (let i = 0; i < nodes.length; i++) {
      const node = nodes[i];
      for (let marked = 0; marked < 2; marked++) {
        const child =
          diagram.level(node) > level
            ? node
            : marked
              ? diagram.ifMarked(node)
              : diagram.ifUnmarked(node);
        if (child === NO) continue;
        if (next[slots[child]] !== child) slots[child] = next.push(child) - 1;
        const to = slots[child] * (level + 2) + marked;
        for (let m = 0; m <= level; m++) nextWays[to + m] += ways[i * (level + 1) + m];
      }
    }
    nodes = next;
    ways = nextWays;
    all = listOf(level + 2, (m) => (all[m] ?? 0) + (all[m - 1] ?? 0));
  }
  return all.map((count, m) => Math.min(1, ways[m] / count));
}

/** Follows, call by call, the chance that m of the cells that matter are marked. */
function chancesByCall(shares: readonly number[], balls: number): number[] {
  const cells = shares.length - 1;
  const chances = new Float64Array(cells + 1).fill(1, 0, 1);
  const byCall = [0];
  for (let left = balls; left > 0; left--) {
    let won = 0;
    let lost = 0;
    for (let m = cells; m >= 0; m--) {
      chances[m] *= Math.max(0, 1 - (cells - m) / left);
      if (m > 0) chances[m] += (chances[m - 1] * (cells - m + 1)) / left;
      won += chances[m] * shares[m];
      lost += chances[m] * (1 - shares[m]);
    }
    // Dividing cancels the rounding that has built up, so that a certain win is exactly 1.
    byCall.push(won / (won + lost));
  }
  return byCall;
}
