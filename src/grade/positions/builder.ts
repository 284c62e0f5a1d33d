import { BLOCKED, EMPTY, type Marks } from '../../board/cells.js';
import { openingMarks } from '../../board/layout.js';
import type { CompiledRules } from '../../game/rules.js';
import { range } from '../../internal/lists.js';
import type { Random } from '../../internal/random.js';
import { inARow } from '../../strategies/in-a-row.js';
import type { Kind } from '../kinds.js';
import { playOut, type Plan } from './play-out.js';
import type { TestPosition } from './position.js';
import { byKind, cellsOf, enoughToWin, pick, withEdges, type Cells } from './shapes.js';

/** Collects the boards of one game, by kind. */
export class Builder {
  readonly samples = new Map<Kind, Map<string, TestPosition>>();
  readonly patterns: readonly Cells[];
  readonly players: readonly number[];
  private readonly opening: Marks;
  private turns = 0;

  /** `showsLast` says that the student's function is told the last move. */
  constructor(
    readonly compiled: CompiledRules,
    readonly random: Random,
    readonly showsLast: boolean,
  ) {
    this.opening = openingMarks(compiled.layout);
    this.patterns = cellsOf(compiled.matcher);
    this.players = range(compiled.rules.players, 1);
  }

  /** How many boards to make where `most` are wanted: fewer as boards get larger. */
  quota(most: number): number {
    return Math.max(2, Math.min(most, Math.floor((most * 1_500) / this.opening.length)));
  }

  /** Each player in turn. */
  nextPlayer(): number {
    return this.players[this.turns++ % this.players.length];
  }

  playable(cells: Cells): number[] {
    return cells.filter((cell) => this.opening[cell] === EMPTY);
  }

  /** The cells to mark for a win that has a given pattern in it, or any. */
  winning(pattern = pick(this.patterns, this.random)): number[] {
    return this.playable(
      enoughToWin(this.compiled.matcher, this.compiled.layout, pattern, this.patterns, this.random),
    );
  }

  /** Up to about `count` of some patterns, from each direction alike, with those at the edges. */
  spread(patterns: readonly Cells[], count: number): Cells[] {
    const groups = [...byKind(patterns, this.compiled.rules.cols).values()];
    return groups.flatMap((group) =>
      withEdges(group, this.compiled.rules, Math.ceil(count / groups.length), this.random),
    );
  }

  /** Up to about `count` straight lines of a given length. */
  lines(length: number, count: number): Cells[] {
    return length < 1
      ? []
      : this.spread(cellsOf(inARow(length).matcherOn(this.compiled.layout)), count);
  }

  add(kind: Kind, sample: TestPosition): void {
    if (this.showsLast && sample.last < 0) return;
    const samples = this.samples.get(kind) ?? new Map<string, TestPosition>();
    this.samples.set(
      kind,
      samples.set(`${this.showsLast ? sample.last : ''} ${sample.marks.join('')}`, sample),
    );
  }

  /** Tries a plan until it gives a board that passes `test`, and adds that. Some plans cannot be played. */
  build(
    kind: Kind,
    plan: Plan,
    tries = 4,
    test: (sample: TestPosition) => boolean = () => true,
  ): boolean {
    if (plan.cells.some((cell) => this.opening[cell] === BLOCKED)) return false;
    for (let n = 0; n < tries; n++) {
      const sample = playOut(this.compiled, plan, this.random);
      if (!sample || !test(sample)) continue;
      this.add(kind, sample);
      return true;
    }
    return false;
  }

  /** Builds a board on which nobody has won. */
  decoy(kind: Kind, plan: Plan): boolean {
    return this.build(kind, plan, 4, ({ status }) => status !== 'won');
  }
}
