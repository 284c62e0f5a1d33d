// A game of patterns as alpha-beta sees it: which moves are worth trying, and what a position is worth.
import type { ThreatBoard } from '../threat-board.js';
import { DRAW, WIN, type Branch, type GameTree } from './alpha-beta.js';

/** How many cells are tried in a position that holds no threat. */
const BREADTH = 8;
/** The depth that is used up by a reply to a four, by a reply to a three, and by any other move. */
const BLOCK_COST = 0;
const DEFENCE_COST = 0.5;
const MOVE_COST = 1;
/** Threes are still answered this far beyond the depth of the search. */
const EXTRA_DEPTH_FOR_THREES = 2;
/** A line this long is not followed further, even if it is forced. */
const MAX_PLIES = 100;
/** In a variant, what looks like a three may be none, so this many of the best cells are tried too. */
const DOUBTFUL_BREADTH = 3;
/** What a captured mark adds to the estimate. A pair counts for about as much as an open three. */
const CAPTURE_VALUE = 40_000;

export class ThreatTree implements GameTree<number> {
  /** Under gravity, a cell's weight says nothing of the cell that it opens above. */
  readonly reducesLateMoves: boolean;

  constructor(private readonly board: ThreatBoard) {
    this.reducesLateMoves = !board.position.compiled.rules.gravity;
  }

  play(cell: number): boolean {
    this.board.play(cell);
    return true;
  }

  undo(cell: number): void {
    this.board.undo(cell);
  }

  key(): number {
    return this.board.key.hash();
  }

  examine(depth: number): number | Branch<number> {
    const { board } = this;
    const { misere, gravity } = board.position.compiled.rules;
    if (board.outcome === 'draw') return DRAW;
    if (board.outcome) return board.outcome === 'win' ? this.winIn(0) : -this.winIn(0);
    if (misere) return this.examineMisere(depth);

    if (board.winningCells(board.turn).length > 0) return this.winIn(1);
    if (board.moves.length > MAX_PLIES) return this.estimate();
    // Quiescence search: an estimate means little while a threat stands, so it is answered first.
    const threats = board.winningCells(board.opponent);
    if (threats.length > 0)
      return this.branch(board.blocksOf(threats), BLOCK_COST) ?? -this.winIn(2);

    // Under gravity a fork may hand the opponent a win on top of it, so it is left to the search.
    const afterForks = gravity ? undefined : this.examineForks(depth);
    if (afterForks !== undefined) return afterForks;
    if (depth <= 0) return this.estimate();
    return this.branch(this.bestCells(BREADTH), MOVE_COST) ?? DRAW;
  }

  /** A fork wins two plies later, so the opponent's forks leave only a few moves worth trying. */
  private examineForks(depth: number): number | Branch<number> | undefined {
    const { board } = this;
    if (board.isPlain && board.forks(board.turn).length > 0) return this.winIn(3);
    if (depth <= -EXTRA_DEPTH_FOR_THREES) return undefined;
    const forks = board.forks(board.opponent);
    if (forks.length === 0) return undefined;
    const defences = board.defencesAgainst(forks);
    const moves = board.isPlain ? defences : union(defences, this.bestCells(DOUBTFUL_BREADTH));
    return this.branch(moves, DEFENCE_COST) ?? -this.winIn(4);
  }

  /** Under misère, whoever completes a pattern loses, so open patterns are a burden. */
  private examineMisere(depth: number): number | Branch<number> {
    const { board } = this;
    if (depth <= 0) return -this.estimate();
    const losing = board.winningCells(board.turn);
    const lightest = this.bestCells(BREADTH, (cell) =>
      losing.includes(cell) ? -Infinity : -board.weightOf(cell),
    );
    return this.branch(lightest, MOVE_COST) ?? (losing.length > 0 ? -this.winIn(1) : DRAW);
  }

  /** Any captures, and then these cells. It is `undefined` if there are none of either. */
  private branch(cells: readonly number[], cost: number): Branch<number> | undefined {
    const captures = this.board.captures();
    const moves = captures.length > 0 ? union(captures, cells) : cells;
    return moves.length > 0 ? { moves, cost } : undefined;
  }

  /** The `count` playable cells of the highest value, best first. It is a partial insertion sort. */
  private bestCells(
    count: number,
    valueOf = (cell: number): number => this.board.weightOf(cell),
  ): number[] {
    const { board } = this;
    const best: number[] = [];
    let valueToBeat = -Infinity;
    for (let cell = 0; cell < board.position.marks.length; cell++) {
      const value = valueOf(cell);
      if (value <= valueToBeat || !board.isPlayable(cell)) continue;
      let place = Math.min(best.length, count - 1);
      for (; place > 0 && valueOf(best[place - 1]) < value; place--) best[place] = best[place - 1];
      best[place] = cell;
      if (best.length === count) valueToBeat = valueOf(best[count - 1]);
    }
    return best;
  }

  private estimate(): number {
    const { board } = this;
    return board.patterns.advantageOf(board.turn) + CAPTURE_VALUE * board.leadInCaptures();
  }

  private winIn(plies: number): number {
    return WIN - this.board.moves.length - plies;
  }
}

function union(first: readonly number[], second: readonly number[]): number[] {
  return [...new Set([...first, ...second])];
}
