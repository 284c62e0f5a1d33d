// A pattern's *owner* is the one player who has marks in it, and its *gaps* are its empty cells. It is
// *open* to its owner, or to everyone if it has no marks.
import { EMPTY, isPlayerMark, type Marks } from '../board/marks.js';
import { opponentOf } from '../game/rules.js';
import { listOf } from '../internal/lists.js';
import { checkPatternCount, type PatternMatcher } from '../strategies/matcher.js';
import { countLists, indexByCell, pack, type PackedLists } from '../strategies/packed.js';
import type { Budget } from './budget.js';
import type { BoardPosition } from './position.js';

/** The owner of a pattern in which no player has a mark. */
const NOBODY = 0;
/** The owner of a pattern that holds the marks of several players, and so is open to none. */
const SHARED = -1;

/** How much an open pattern matters. One with over 4 gaps counts 1, and 1 more for each mark. */
export interface Weights {
  /** For patterns with 0, 1, 2, 3 and 4 gaps. */
  readonly byGaps: readonly number[];
  /** How much more it counts to extend a pattern of one's own than to block another player's. */
  readonly attackFactor: number;
}

/** These were tuned by playing gomoku, where a threat is soon blocked, and so room to make more is vital. */
const GENTLE_WEIGHTS: Weights = { byGaps: [0, 240, 160, 48, 12], attackFactor: 1.75 };
/** These suit a search to the end of the game, and gravity, where a threat may wait for many moves. */
export const STEEP_WEIGHTS: Weights = { byGaps: [0, 1296, 216, 36, 6], attackFactor: 1.25 };

/** The patterns of the player to move count for more, since that player extends one first. */
const TEMPO_FACTOR = 1.6;

/** Patterns with up to this many gaps are kept in lists. */
const MAX_LISTED_GAPS = 3;
const PATTERNS_PER_CLOCK_CHECK = 64;

/**
 * Knows how near each player is to completing each pattern, and which cells matter most. A change
 * to a cell costs only the patterns through it.
 */
export class PatternTracker {
  private readonly marks: Marks;
  private readonly cellsOf: PackedLists;
  private readonly patternsThrough: PackedLists;
  /** For each pattern: its owner, its number of gaps unless it is `SHARED`, and that number at the start. */
  private readonly owners: Int8Array;
  private readonly gaps: Int32Array;
  private readonly firstGaps: Int32Array;
  /** For each pattern that is in one of its owner's lists, its place there. */
  private readonly places: Int32Array;
  /** For `NOBODY` and each player. */
  private readonly holdings: readonly Holding[];

  /** From now on, the position's marks must be changed only by `add` and `remove`. */
  constructor(
    { compiled, marks }: BoardPosition,
    budget: Budget,
    private readonly weights = compiled.rules.gravity ? STEEP_WEIGHTS : GENTLE_WEIGHTS,
  ) {
    const listed = listPatterns(compiled.matcher, marks.length, budget);
    const count = countLists(listed.cellsOf);
    this.marks = marks;
    this.cellsOf = listed.cellsOf;
    this.patternsThrough = listed.patternsThrough;
    this.owners = new Int8Array(count);
    this.gaps = new Int32Array(count);
    this.places = new Int32Array(count);
    this.holdings = listOf(compiled.rules.players + 1, () => ({
      cellWeights: new Int32Array(marks.length),
      counts: new Int32Array(listed.largestSize + 1),
      lists: listOf(MAX_LISTED_GAPS + 1, () => []),
    }));
    for (let pattern = 0; pattern < count; pattern++) {
      if (pattern % PATTERNS_PER_CLOCK_CHECK === 0) budget.checkClock();
      this.recount(pattern);
      if (this.owners[pattern] !== SHARED) this.tally(pattern, 1);
    }
    this.firstGaps = this.gaps.slice();
  }

  /** Puts a player's mark in an empty cell. */
  add(cell: number, player: number): void {
    const { owners, gaps } = this;
    const { starts, items } = this.patternsThrough;
    this.marks[cell] = player;
    for (let i = starts[cell], end = starts[cell + 1]; i < end; i++) {
      const pattern = items[i];
      const owner = owners[pattern];
      if (owner === SHARED) continue;
      this.tally(pattern, -1);
      gaps[pattern]--;
      owners[pattern] = owner === NOBODY || owner === player ? player : SHARED;
      if (owners[pattern] !== SHARED) this.tally(pattern, 1);
    }
  }

  /** Empties a cell that holds a player's mark. */
  remove(cell: number): void {
    const { owners } = this;
    const { starts, items } = this.patternsThrough;
    this.marks[cell] = EMPTY;
    for (let i = starts[cell], end = starts[cell + 1]; i < end; i++) {
      const pattern = items[i];
      if (owners[pattern] !== SHARED) this.tally(pattern, -1);
      this.recount(pattern);
      if (owners[pattern] !== SHARED) this.tally(pattern, 1);
    }
  }

  /** How much a cell matters to a player, for attack and for defence. */
  weightOf(cell: number, player: number): number {
    const { holdings } = this;
    // The loop counts every owner once, so the player starts with only the rest of their factor.
    let weight = (this.weights.attackFactor - 1) * holdings[player].cellWeights[cell];
    for (let owner = 0; owner < holdings.length; owner++) {
      weight += holdings[owner].cellWeights[cell];
    }
    return weight;
  }

  /**
   * The evaluation function of a game for two: how far the player to move is ahead. Each empty cell
   * counts by the square of its weight, since threats are made where good patterns cross.
   */
  advantageOf(mover: number): number {
    const { marks } = this;
    const mine = this.holdings[mover].cellWeights;
    const theirs = this.holdings[opponentOf(mover)].cellWeights;
    let myTotal = 0;
    let theirTotal = 0;
    for (let cell = 0; cell < marks.length; cell++) {
      if (marks[cell] !== EMPTY) continue;
      myTotal += mine[cell] * mine[cell];
      theirTotal += theirs[cell] * theirs[cell];
    }
    return TEMPO_FACTOR * myTotal - theirTotal;
  }

  /** The number of patterns that are open to a player and have this many gaps. */
  countOpen(player: number, gaps: number): number {
    return (this.holdings[player].counts[gaps] ?? 0) + (this.holdings[NOBODY].counts[gaps] ?? 0);
  }

  /** No pattern has more gaps than this. */
  get mostGaps(): number {
    return this.holdings[NOBODY].counts.length - 1;
  }

  /** The empty cells, end to end, of each pattern that is open to a player and has 1, 2 or 3 gaps. */
  gapsOfPatternsWith(gaps: number, player: number): number[] {
    const cells: number[] = [];
    for (const pattern of this.holdings[player].lists[gaps]) this.pushGaps(pattern, cells);
    for (const pattern of this.holdings[NOBODY].lists[gaps]) this.pushGaps(pattern, cells);
    return cells;
  }

  /** The same, for only the patterns to which the player has added a mark since the start. */
  gapsOfNewPatternsWith(gaps: number, player: number): number[] {
    const cells: number[] = [];
    for (const pattern of this.holdings[player].lists[gaps]) {
      if (this.firstGaps[pattern] > gaps) this.pushGaps(pattern, cells);
    }
    return cells;
  }

  private pushGaps(pattern: number, cells: number[]): void {
    const { starts, items } = this.cellsOf;
    for (let i = starts[pattern]; i < starts[pattern + 1]; i++) {
      if (this.marks[items[i]] === EMPTY) cells.push(items[i]);
    }
  }

  /** Works out a pattern's owner and gaps from the marks. */
  private recount(pattern: number): void {
    const { starts, items } = this.cellsOf;
    let owner = NOBODY;
    let gaps = 0;
    for (let i = starts[pattern]; i < starts[pattern + 1]; i++) {
      const mark = this.marks[items[i]];
      if (mark === EMPTY) gaps++;
      else if (isPlayerMark(mark)) owner = owner === NOBODY || owner === mark ? mark : SHARED;
    }
    this.owners[pattern] = owner;
    this.gaps[pattern] = gaps;
  }

  /** Adds a pattern to its owner's holding, with a `sign` of 1, or takes it out, with -1. */
  private tally(pattern: number, sign: number): void {
    const { starts, items } = this.cellsOf;
    const { cellWeights, counts, lists } = this.holdings[this.owners[pattern]];
    const gaps = this.gaps[pattern];
    const start = starts[pattern];
    const end = starts[pattern + 1];
    const weight = sign * this.patternWeight(end - start, gaps);
    for (let i = start; i < end; i++) cellWeights[items[i]] += weight;
    counts[gaps] += sign;
    if (gaps > MAX_LISTED_GAPS) return;
    const list = lists[gaps];
    if (sign > 0) {
      this.places[pattern] = list.push(pattern) - 1;
    } else {
      // The last pattern of the list takes the place of the one that leaves.
      const last = list[list.length - 1];
      list[this.places[pattern]] = last;
      this.places[last] = this.places[pattern];
      list.pop();
    }
  }

  private patternWeight(size: number, gaps: number): number {
    const { byGaps } = this.weights;
    return gaps < byGaps.length ? byGaps[gaps] : 1 + size - gaps;
  }
}

/** What the patterns of one owner add up to. */
interface Holding {
  /** For each cell, the total weight of the patterns through it. */
  readonly cellWeights: Int32Array;
  /** For each number of gaps, how many of the patterns have that many. */
  readonly counts: Int32Array;
  /** For each small number of gaps, those patterns, in no order. */
  readonly lists: readonly number[][];
}

interface ListedPatterns {
  readonly cellsOf: PackedLists;
  readonly patternsThrough: PackedLists;
  readonly largestSize: number;
}

const listings = /* @__PURE__ */ new WeakMap<PatternMatcher, ListedPatterns>();

/** A matcher's patterns are listed once, for all the games that share it. */
function listPatterns(matcher: PatternMatcher, cellCount: number, budget: Budget): ListedPatterns {
  const known = listings.get(matcher);
  if (known) return known;
  let largestSize = 0;

  // A large board has so many patterns that listing them can itself use up the time.
  function* withinLimits(): Generator<readonly number[]> {
    let patternCount = 0;
    let totalSize = 0;
    for (const { cells } of matcher.patterns()) {
      patternCount++;
      totalSize += cells.length;
      largestSize = Math.max(largestSize, cells.length);
      if (patternCount % PATTERNS_PER_CLOCK_CHECK === 0) budget.checkClock();
      checkPatternCount(patternCount, totalSize);
      yield cells;
    }
  }

  const cellsOf = pack(withinLimits());
  const patternsThrough = indexByCell(cellsOf, cellCount, cellCount);
  const listed = { cellsOf, patternsThrough, largestSize };
  listings.set(matcher, listed);
  return listed;
}
