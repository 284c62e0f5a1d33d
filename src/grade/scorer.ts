import { isRight, quietAnswer } from './calls.js';
import { explain, type Dialect, type Outcome } from './feedback.js';
import type { Case, Suite } from './suite.js';
import type { Category, Report } from './types.js';

interface Tally {
  readonly first: Case;
  /** Counts for the cases in which nothing has happened, and for those in which something has. */
  readonly passed: [number, number];
  readonly total: [number, number];
  smallest?: { failed: Case; outcome: Outcome };
}

const isSkipped = (outcome: Outcome): boolean => 'mishap' in outcome && outcome.isSkipped === true;
const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** Adds up the outcomes of one submission. It keeps one failure a category, and nothing a case. */
export class Scorer {
  private readonly tallies = new Map<string, Tally>();
  private readonly answers = new Set<unknown>();
  /** Among the visible wins, the players for whom one was found, and for whom one was missed. */
  private readonly found = new Set<number | null>();
  private readonly missed = new Set<number | null>();

  constructor(
    private readonly suite: Suite,
    private readonly dialect: Dialect,
  ) {}

  record(each: Case, outcome: Outcome): void {
    const { contract } = this.suite;
    let tally = this.tallies.get(each.category);
    if (!tally)
      this.tallies.set(each.category, (tally = { first: each, passed: [0, 0], total: [0, 0] }));
    const side = each.expected === quietAnswer(contract) ? 0 : 1;
    const hasValue = 'value' in outcome;
    tally.total[side]++;
    if (this.answers.size < 2 && !each.hidden) this.answers.add(hasValue ? outcome.value : outcome);
    const isPassed = hasValue && isRight(contract, each.expected, outcome.value);
    if (side === 1 && each.sample.winner && !each.hidden)
      (isPassed ? this.found : this.missed).add(each.sample.winner);
    // A category's cases come smallest first.
    if (isPassed) tally.passed[side]++;
    else if (!tally.smallest || (isSkipped(tally.smallest.outcome) && !isSkipped(outcome)))
      tally.smallest = { failed: each, outcome };
  }

  report(): Report {
    const { contract, cases } = this.suite;
    const tallies = [...this.tallies.values()].sort((a, b) => a.first.game - b.first.game);
    const ways = tallies.filter(
      ({ first, smallest }) =>
        smallest && !first.hidden && /^(rows|columns|.*diagonals)$/.test(first.kind),
    );
    const clues = {
      isConstant: this.answers.size === 1 && cases.length > 1,
      missesOnePlayer:
        this.found.size > 0 && [...this.missed].some((player) => !this.found.has(player)),
      missesSeveralWays: new Set(ways.map(({ first }) => first.kind)).size > 1,
    };
    const categories = tallies.map(({ first, passed, total, smallest }): Category => ({
      name: first.category,
      game: first.game,
      passed: passed[0] + passed[1],
      total: total[0] + total[1],
      ...(first.hidden
        ? { hidden: true }
        : smallest && {
            failure: explain(contract, smallest.failed, smallest.outcome, this.dialect, clues),
          }),
    }));
    const graded = contract.tasks
      .map(({ name, weight }, game) => ({
        name,
        weight,
        own: tallies.filter(({ first }) => first.game === game),
      }))
      .map(({ name, weight, own }) => ({
        name,
        weight: own.length > 0 ? weight : 0,
        score: creditFor(own, 0) * creditFor(own, 1),
      }));
    const weights = graded.reduce((sum, { weight }) => sum + weight, 0);
    return {
      score: graded.reduce((sum, { weight, score }) => sum + weight * score, 0) / weights,
      games: graded.map(({ name, weight, score }) => ({ name, score, share: weight / weights })),
      categories,
    };
  }
}

/**
 * The mean credit of the categories on one side. A perfect category earns 1, and any other half
 * its pass rate, so a rare bug still costs. A game's score multiplies its two sides, so an answer
 * that is always right on one side only earns nothing.
 */
function creditFor(tallies: readonly Tally[], side: 0 | 1): number {
  const rates = tallies
    .filter(({ total }) => total[side] > 0)
    .map(({ passed, total }) => passed[side] / total[side]);
  return rates.length > 0 ? mean(rates.map((rate) => (rate === 1 ? 1 : rate / 2))) : 1;
}
