// A pattern is open to a player if nobody else has a mark in it. Its gaps are its empty cells.
import { EMPTY } from '../board/marks.js';
import { isPlayable } from '../game/moves.js';
import { nextPlayer } from '../game/rules.js';
import type { PackedLists } from '../strategies/packed.js';
import type { SearchPosition } from './position.js';
import { completesAt } from './tactics.js';

/** The owner of a pattern in which no player has a mark. */
const NOBODY = 0;
/** The weights of patterns with 1, 2, 3 and 4 gaps. Each gap filled multiplies the weight by 6. */
const NEARLY_COMPLETE_WEIGHTS = [1296, 216, 36, 6];
/** Extending a pattern of one's own counts for a little more than blocking another player's. */
export const ATTACK_FACTOR = 1.25;
/** Keeps `1 << gaps` a positive 32-bit integer. Overstating a potential is always safe. */
const MAX_GAPS_IN_POTENTIAL = 30;

/** A summary of the patterns that are open to one side. */
class OpenPatterns {
  /** The fewest gaps that any of them has. */
  fewestGaps = Infinity;
  /** The sum of 1 / 2^gaps over all of them, as in the Erdős–Selfridge theorem. */
  potential = 0;
  /** The sum of their weights. */
  totalWeight = 0;
  /** The legal cells that would complete the strategy at once: a win, or under misère a loss. */
  completingCells: number[] = [];

  clear(): void {
    this.fewestGaps = Infinity;
    this.potential = 0;
    this.totalWeight = 0;
    if (this.completingCells.length > 0) this.completingCells = [];
  }

  add(gaps: number, weight: number): void {
    if (gaps < this.fewestGaps) this.fewestGaps = gaps;
    this.potential += 1 / (1 << Math.min(gaps, MAX_GAPS_IN_POTENTIAL));
    this.totalWeight += weight;
  }
}

/**
 * Goes through every pattern to find who threatens to win, and which cells matter most. A search
 * changes `position.marks`, calls `update`, and then reads the results from the fields.
 */
export class ThreatScan {
  /** The patterns that are open to the player to move. */
  readonly mine = new OpenPatterns();
  /** The patterns that are open to any other player. */
  readonly theirs = new OpenPatterns();
  /** For each empty cell, the total weight of the open patterns through it. */
  readonly cellWeights: Float32Array;

  /** `cells` are those that the search may play. Their order breaks ties in `rankedMoves`. */
  constructor(
    readonly position: SearchPosition,
    private readonly patterns: PackedLists,
    readonly cells: number[],
  ) {
    this.cellWeights = new Float32Array(position.marks.length);
  }

  /** Scans the marks as they are now, with `player` to move. */
  update(player: number): void {
    const { cells, cellWeights } = this;
    const { starts } = this.patterns;
    this.mine.clear();
    this.theirs.clear();
    for (let i = 0; i < cells.length; i++) cellWeights[cells[i]] = 0;
    for (let pattern = 0; pattern < starts.length - 1; pattern++) {
      this.scanPattern(starts[pattern], starts[pattern + 1], player);
    }
  }

  /** The legal cells, best first. Under misère, the best are those that matter least. */
  rankedMoves(): number[] {
    const { cellWeights } = this;
    const { compiled, marks } = this.position;
    const moves = this.cells.filter((cell) => isPlayable(compiled, marks, cell));
    if (compiled.rules.misere) return moves.sort((a, b) => cellWeights[a] - cellWeights[b]);
    return moves.sort((a, b) => cellWeights[b] - cellWeights[a]);
  }

  /** Adds to the results the pattern whose cells are `patterns.items` from `start` up to `end`. */
  private scanPattern(start: number, end: number, player: number): void {
    const { cellWeights } = this;
    const { marks, compiled } = this.position;
    const { items } = this.patterns;
    let owner = NOBODY;
    let gaps = 0;
    let lastGap = 0;
    for (let i = start; i < end; i++) {
      const mark = marks[items[i]];
      if (mark === EMPTY) {
        gaps++;
        lastGap = items[i];
      } else if (mark > EMPTY) {
        // A pattern that holds the marks of two players is open to neither.
        if (owner !== NOBODY && owner !== mark) return;
        owner = mark;
      }
    }
    if (gaps === 0) return;

    const weight = patternWeight(end - start, gaps);
    if (owner === player || owner === NOBODY) {
      this.mine.add(gaps, weight);
      if (gaps === 1) this.addIfCompleting(this.mine, lastGap, player);
    }
    if (owner !== player) {
      this.theirs.add(gaps, weight);
      if (gaps === 1) {
        const rival = owner === NOBODY ? nextPlayer(compiled.rules, player) : owner;
        this.addIfCompleting(this.theirs, lastGap, rival);
      }
    }
    const cellWeight = owner === player ? ATTACK_FACTOR * weight : weight;
    for (let i = start; i < end; i++) cellWeights[items[i]] += cellWeight;
  }

  /** Filling a pattern may not be enough (under `allOf` or `exact`, say), so the core is asked. */
  private addIfCompleting(side: OpenPatterns, cell: number, player: number): void {
    const { position } = this;
    if (side.completingCells.includes(cell)) return;
    if (!isPlayable(position.compiled, position.marks, cell)) return;
    if (completesAt(position, cell, player)) side.completingCells.push(cell);
  }
}

/** How much an open pattern matters. Far from complete, it counts 1, and 1 more for each mark. */
export function patternWeight(size: number, gaps: number): number {
  if (gaps <= NEARLY_COMPLETE_WEIGHTS.length) return NEARLY_COMPLETE_WEIGHTS[gaps - 1];
  return 1 + size - gaps;
}
