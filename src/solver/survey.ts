import { EMPTY } from '../board/cells.js';
import { isPlayable } from '../game/gravity.js';
import { nextPlayer } from '../game/rules.js';
import { checkPatternCount, type PatternMatcher } from '../strategies/matchers/matcher.js';
import { pack, type PackedLists } from '../strategies/matchers/packed.js';
import type { Budget } from './budget.js';
import { completesAt, type Scene } from './tactics.js';

const packed = /* @__PURE__ */ new WeakMap<PatternMatcher, PackedLists>();

/** Lists a goal's patterns within the time that is left, once for all the games that share it. */
export function patternsOf(matcher: PatternMatcher, budget: Budget): PackedLists {
  function* timed(): Generator<readonly number[]> {
    let count = 0;
    let total = 0;
    for (const { cells } of matcher.patterns()) {
      if (++count % 64 === 0) budget.checkClock();
      checkPatternCount(count, (total += cells.length));
      yield cells;
    }
  }
  const patterns = packed.get(matcher) ?? pack(timed());
  packed.set(matcher, patterns);
  return patterns;
}

/** What the open patterns hold for one side. */
class Prospects {
  /** The fewest marks that complete a further pattern. */
  fewest = Infinity;
  /** The sum of 2 to the power of minus the gaps, as in the Erdős–Selfridge theorem. */
  potential = 0;
  /** The sum of the patterns' weights. */
  strength = 0;
  /** The legal cells that complete the goal now. */
  readonly finishes: number[] = [];

  clear(): void {
    this.fewest = Infinity;
    this.potential = this.strength = 0;
    while (this.finishes.length > 0) this.finishes.pop();
  }
}

/** One pass over the patterns, which tells a search all that it needs to know of a position. */
export class Survey {
  readonly mine = new Prospects();
  readonly theirs = new Prospects();
  /** For each empty cell, how much the open patterns through it matter. 0 if there are none. */
  readonly weights: Float32Array;

  /** `cells` are those that the search may play. */
  constructor(
    readonly scene: Scene,
    private readonly patterns: PackedLists,
    readonly cells: number[],
  ) {
    this.weights = new Float32Array(scene.marks.length);
  }

  take(player: number): void {
    const { weights, mine, theirs, cells } = this;
    const { marks, compiled } = this.scene;
    const { starts, items } = this.patterns;
    const next = nextPlayer(compiled.rules, player);
    mine.clear();
    theirs.clear();
    for (let i = 0; i < cells.length; i++) weights[cells[i]] = 0;
    patterns: for (let id = 0; id + 1 < starts.length; id++) {
      const end = starts[id + 1];
      let owner = 0;
      let gaps = 0;
      let gap = 0;
      for (let i = starts[id]; i < end; i++) {
        const mark = marks[items[i]];
        if (mark === EMPTY) {
          gaps++;
          gap = items[i];
        } else if (mark > 0) {
          if (owner !== 0 && owner !== mark) continue patterns;
          owner = mark;
        }
      }
      if (gaps === 0) continue;
      // Each mark nearer to the end makes a pattern worth several times as much.
      const weight = gaps < 5 ? 6 ** (5 - gaps) : 1 + end - starts[id] - gaps;
      if (owner === 0 || owner === player) this.note(mine, player, gaps, gap, weight);
      if (owner !== player) this.note(theirs, owner || next, gaps, gap, weight);
      // Attack counts for a little more than defence, as the attacker has the move.
      for (let i = starts[id]; i < end; i++)
        weights[items[i]] += owner === player ? 1.25 * weight : weight;
    }
  }

  /** The legal cells, best first. Under misère, the best are those that matter least. */
  ranked(): number[] {
    const { weights } = this;
    const { compiled, marks } = this.scene;
    const sign = compiled.rules.misere ? -1 : 1;
    return this.cells
      .filter((cell) => isPlayable(compiled, marks, cell))
      .sort((a, b) => sign * (weights[b] - weights[a]));
  }

  private note(side: Prospects, player: number, gaps: number, gap: number, weight: number): void {
    if (gaps < side.fewest) side.fewest = gaps;
    side.potential += 1 / (1 << Math.min(gaps, 30));
    side.strength += weight;
    const { scene } = this;
    if (
      gaps === 1 &&
      !side.finishes.includes(gap) &&
      isPlayable(scene.compiled, scene.marks, gap) &&
      completesAt(scene, gap, player)
    ) {
      side.finishes.push(gap);
    }
  }
}
