// The generators in this folder describe a board as a `Plan`, and a `Builder` plays and keeps it.
// They share one seeded stream of random numbers. Adding, removing or reordering a call that draws
// from it, even one whose result is not used, changes the cases of every existing assignment.
import { openingMarks } from '../../board/layout.js';
import { BLOCKED, EMPTY, type Marks } from '../../board/marks.js';
import type { Game } from '../../game/game.js';
import type { CompiledRules } from '../../game/rules.js';
import { range } from '../../internal/lists.js';
import type { Random } from '../../internal/random.js';
import { inARow } from '../../strategies/in-a-row.js';
import type { Kind } from '../kinds.js';
import { playOut, type Plan } from './play-out.js';
import { TestPosition } from './position.js';
import { extendToWin, groupByKind, listPatterns, pickCoveringEdges, type Cells } from './shapes.js';

/** A board with more cells than this gets fewer positions, since each one costs more. */
export const LARGE_BOARD_CELLS = 1_500;
const MIN_QUOTA = 2;
const DEFAULT_TRIES = 4;

interface BuildOptions {
  /** Playing a plan involves chance, so a try that fails is worth repeating. */
  readonly tries?: number;
  /** Whether the game that a try ends with is what was wanted. */
  readonly accepts?: (game: Game) => boolean;
}

/** Collects the test positions of one game, by kind. */
export class Builder {
  /** The positions so far. The inner key is equal for those that look the same to the student. */
  readonly positions = new Map<Kind, Map<string, TestPosition>>();
  /** The game's winning patterns. */
  readonly patterns: readonly Cells[];
  /** The same patterns, in one list for each direction. */
  readonly patternGroups: readonly (readonly Cells[])[];
  readonly players: readonly number[];
  private readonly emptyBoard: Marks;
  private readonly lineGroupsByLength = new Map<number, Cells[][]>();
  private rotation = 0;

  /** `showsLastMove` says that the student's function is told the last move. */
  constructor(
    readonly compiled: CompiledRules,
    readonly random: Random,
    readonly showsLastMove: boolean,
  ) {
    this.emptyBoard = openingMarks(compiled.layout);
    this.patterns = listPatterns(compiled.matcher);
    this.patternGroups = groupByKind(this.patterns, compiled.rules.cols);
    this.players = range(compiled.rules.players, 1);
  }

  /** Scales down a number of positions in proportion to the size of a large board. */
  quota(wanted: number): number {
    const scaled = Math.floor((wanted * LARGE_BOARD_CELLS) / this.emptyBoard.length);
    return Math.max(MIN_QUOTA, Math.min(wanted, scaled));
  }

  /** Gives the next player on each call, so that all of them get a share of the positions. */
  rotatePlayer(): number {
    const player = this.players[this.rotation % this.players.length];
    this.rotation++;
    return player;
  }

  /** Leaves out the cells that are free spaces or blocked. */
  playable(cells: Cells): number[] {
    return cells.filter((cell) => this.emptyBoard[cell] === EMPTY);
  }

  /** The cells that a player must mark for a win that includes a pattern. */
  cellsToWin(pattern: Cells): number[] {
    const { matcher, layout } = this.compiled;
    return this.playable(extendToWin(matcher, layout, pattern, this.patterns, this.random));
  }

  /** About `count` of the winning patterns. */
  pickPatterns(count: number): Cells[] {
    return this.pickEvenly(this.patternGroups, count);
  }

  /** About `count` of the given shapes. */
  pickShapes(shapes: readonly Cells[], count: number): Cells[] {
    return this.pickEvenly(groupByKind(shapes, this.compiled.rules.cols), count);
  }

  /** About `count` straight lines of a given length. */
  pickLines(length: number, count: number): Cells[] {
    if (length < 1) return [];
    let groups = this.lineGroupsByLength.get(length);
    if (!groups) {
      const { layout } = this.compiled;
      groups = groupByKind(listPatterns(inARow(length).matcherOn(layout)), layout.cols);
      this.lineGroupsByLength.set(length, groups);
    }
    return this.pickEvenly(groups, count);
  }

  /** Keeps a position. It replaces any of its kind that the student could not tell from it. */
  add(kind: Kind, position: TestPosition): void {
    // The empty board has no last move to show.
    if (this.showsLastMove && position.moves.length === 0) return;
    const board = position.marks.join('');
    const key = this.showsLastMove ? `${position.last} ${board}` : board;
    const positions = this.positions.get(kind) ?? new Map<string, TestPosition>();
    positions.set(key, position);
    this.positions.set(kind, positions);
  }

  /** Plays a plan and adds the position. It says whether it could, as some plans are impossible. */
  build(kind: Kind, plan: Plan, { tries = DEFAULT_TRIES, accepts }: BuildOptions = {}): boolean {
    if (plan.cells.some((cell) => this.emptyBoard[cell] === BLOCKED)) return false;
    for (let attempt = 0; attempt < tries; attempt++) {
      const game = playOut(this.compiled, plan, this.random);
      if (!game) continue;
      if (accepts && !accepts(game)) continue;
      this.add(kind, new TestPosition(game));
      return true;
    }
    return false;
  }

  /** Like `build`, but only for a position in which nobody has won. */
  buildWithoutWin(kind: Kind, plan: Plan): boolean {
    return this.build(kind, plan, { accepts: (game) => game.status !== 'won' });
  }

  /** Gives each group an equal share, so that no direction goes untested. */
  private pickEvenly(groups: readonly (readonly Cells[])[], count: number): Cells[] {
    const share = Math.ceil(count / groups.length);
    return groups.flatMap((group) =>
      pickCoveringEdges(group, this.compiled.rules, share, this.random),
    );
  }
}
