import { EMPTY } from '../../board/marks.js';
import { Game } from '../../game/game.js';
import type { CompiledRules } from '../../game/rules.js';
import { groupBy, range } from '../../internal/lists.js';
import { createRandom, type Random, type Seed } from '../../internal/random.js';
import { KIND_NAMES, type Kind } from '../kinds.js';
import { Builder } from './builder.js';
import { addCrowdedWins, addFullBoards } from './crowds.js';
import { addEveryPosition, addOpenings, addRandomGames } from './games.js';
import { addEdgeWraps, addGaps, addNearMisses, addOtherShapes } from './near-wins.js';
import { TestPosition } from './position.js';
import { pickUpTo } from './shapes.js';
import { addDoubleWins, addFreeSpaces, addLongRuns, addManyWins, addSingleWins } from './wins.js';

/** These share one stream of random numbers, so reordering them would change every assignment's cases. */
const GENERATORS = [
  addOpenings,
  addSingleWins,
  addNearMisses,
  addGaps,
  addEdgeWraps,
  addOtherShapes,
  addLongRuns,
  addDoubleWins,
  addManyWins,
  addFreeSpaces,
  addCrowdedWins,
  addFullBoards,
  addRandomGames,
  addEveryPosition,
];

/** A board is an opening until this share of it is filled, and crowded from this share on. */
const OPENING_SHARE = 1 / 4;
const CROWDED_SHARE = 2 / 3;
/** A sample has at most this many positions of each stage, and about this many cells in all. */
const MAX_SAMPLE = 150;
const MIN_SAMPLE = 4;
const CELLS_PER_SAMPLE = 20_000;
const MAX_FULL_COLUMNS = 20;

export interface LabelledPosition {
  readonly kind: Kind;
  readonly position: TestPosition;
}

/** The positions of one game. They are slow to make, so all the tasks share them. */
export class PositionSource {
  private readonly cache = new Map<boolean, LabelledPosition[]>();

  constructor(
    private readonly compiled: CompiledRules,
    private readonly k: number,
    private readonly seed: Seed,
    private readonly gameIndex: number,
  ) {}

  /** A stream of random numbers that is the same on every run, and differs with its purpose. */
  random(purpose: string): Random {
    return createRandom(this.seed, `${purpose} ${this.gameIndex}`);
  }

  /**
   * The positions that test a win checker: kind by kind, with the fewest marks first. With
   * `showsLastMove`, a board appears once for each of several last moves.
   */
  all(showsLastMove = false): readonly LabelledPosition[] {
    const positions = this.cache.get(showsLastMove) ?? this.generate(showsLastMove);
    this.cache.set(showsLastMove, positions);
    return positions;
  }

  /** Some different positions that pass a test, labelled by how far the game has gone. */
  byStage(isWanted: (position: TestPosition) => boolean): LabelledPosition[] {
    const fullColumns = this.fullColumns();
    const all = [...this.all().map(({ position }) => position), ...fullColumns];
    const distinct = new Map(
      all.filter(isWanted).map((position) => [position.marks.join(''), position]),
    );
    const sorted = [...distinct.values()].sort(byMoveCount);
    const cells = this.compiled.layout.rows * this.compiled.layout.cols;
    const size = Math.max(MIN_SAMPLE, Math.min(MAX_SAMPLE, Math.floor(CELLS_PER_SAMPLE / cells)));
    const random = this.random('stages');
    return [...groupBy(sorted, (position) => this.stageOf(position))].flatMap(([kind, group]) => {
      // These are the likeliest to show a mistake at a boundary, so they are always chosen.
      const extremes = [
        group[0],
        group[group.length - 1],
        ...group.filter((position) => fullColumns.includes(position)),
      ];
      const chosen = new Set([...extremes, ...pickUpTo(group, size, random)]);
      return [...chosen].sort(byMoveCount).map((position) => ({ kind, position }));
    });
  }

  /** Under gravity: for each column, the shortest game that fills it. */
  private fullColumns(): TestPosition[] {
    const { rules } = this.compiled;
    if (!rules.gravity) return [];
    const columns = pickUpTo(range(rules.cols), MAX_FULL_COLUMNS, this.random('columns'));
    return columns.map((col) => {
      const game = new Game(rules);
      while (game.status === 'playing' && game.board.get(0, col) === EMPTY) game.drop(col);
      return new TestPosition(game);
    });
  }

  private stageOf({ moves }: TestPosition): Kind {
    const filled = moves.length / this.compiled.playableCells;
    if (filled < OPENING_SHARE) return 'openings';
    return filled < CROWDED_SHARE ? 'middle games' : 'crowded boards';
  }

  private generate(showsLastMove: boolean): LabelledPosition[] {
    const builder = new Builder(this.compiled, this.random('cases'), showsLastMove);
    for (const add of GENERATORS) add(builder, this.k);
    return KIND_NAMES.flatMap((kind) => {
      const positions = [...(builder.positions.get(kind)?.values() ?? [])];
      return positions.sort(byMoveCount).map((position) => ({ kind, position }));
    });
  }
}

export function byMoveCount(a: TestPosition, b: TestPosition): number {
  return a.moves.length - b.moves.length;
}

export function isUnfinished({ status }: TestPosition): boolean {
  return status === 'playing';
}
