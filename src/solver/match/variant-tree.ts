// Any variant as alpha-beta sees it. One side is the player who is choosing a move, and the other is
// everyone else. Nothing here assumes that turns alternate, or that a move marks a cell.
import { EMPTY, isPlayerMark } from '../../board/marks.js';
import { throwInvalid } from '../../internal/checks.js';
import { range } from '../../internal/lists.js';
import type { VariantState } from '../../match/state.js';
import type { Variant } from '../../match/variant.js';
import type { Budget } from '../budget.js';
import { DRAW, MAX_ESTIMATE, WIN, type Branch, type GameTree } from '../heuristic/alpha-beta.js';
import { PatternTracker } from '../pattern-tracker.js';
import { indexIn, isCell, type MatchPosition, type SearchPosition } from '../position.js';

/** How many cells are tried in each position, where they are ranked by patterns. */
const BREADTH = 7;

/** What the search of a variant goes by, short of the end of the game. */
export interface Guide<Move> {
  /** How far a player is ahead. */
  advantage(state: VariantState, player: number): number;
  /** The same moves, best first. */
  rank(state: VariantState, moves: readonly Move[]): Move[];
  /** How many of the best cells are searched in each position. Moves of other kinds always are. */
  readonly breadth: number;
}

export class VariantTree<Move extends object> implements GameTree<Move> {
  readonly reducesLateMoves = false;
  private readonly variant: Variant<VariantState, Move>;
  private readonly chooser: number;
  /** The states from the start of the search to the current one. */
  private readonly states: VariantState[];

  constructor(
    { variant, state }: MatchPosition<Move>,
    private readonly guide: Guide<Move>,
  ) {
    this.variant = variant;
    this.chooser = state.turn;
    this.states = [state];
  }

  private get state(): VariantState {
    return this.states[this.states.length - 1];
  }

  /** 1 if the chooser is to move, and otherwise -1. */
  private get sign(): number {
    return this.state.turn === this.chooser ? 1 : -1;
  }

  play(move: Move): boolean {
    const signBefore = this.sign;
    this.states.push(this.variant.play(this.state, move));
    return this.sign !== signBefore;
  }

  undo(): void {
    this.states.pop();
  }

  /** A key may leave out the count for a draw by repetition, so the number of moves is added. */
  key(): string {
    const { state, states, variant } = this;
    return `${states.length} ${state.turn} ${variant.key(state)}`;
  }

  examine(depth: number): number | Branch<Move> {
    const { state, sign, chooser, guide } = this;
    if (state.result) {
      const { winner } = state.result;
      if (winner === null) return DRAW;
      return (winner === chooser ? sign : -sign) * (WIN - this.states.length);
    }
    if (depth <= 0) return sign * guide.advantage(state, chooser);
    const moves = movesToSearch(guide.rank(state, this.variant.legalMoves(state)), guide.breadth);
    return moves.length > 0 ? { moves, cost: 1 } : DRAW;
  }
}

export function movesToSearch<Move extends object>(
  ranked: readonly Move[],
  breadth: number,
): Move[] {
  return ranked.filter((move, rank) => rank < breadth || !isCell(move));
}

/** For a variant that has `evaluate`. A player's advantage is their lead over the best of the others. */
export function guideByPoints<Move extends object>(
  variant: Variant<VariantState, Move>,
  budget: Budget,
): Guide<Move> {
  function pointsOf(state: VariantState, player: number): number {
    const points: unknown = variant.evaluate?.(state, player);
    if (typeof points === 'number' && Number.isFinite(points)) return points;
    throwInvalid("What a variant's evaluate returns", 'a finite number', points);
  }

  function advantage(state: VariantState, player: number): number {
    const others = range(variant.players, 1).filter((other) => other !== player);
    const best = others.length > 0 ? Math.max(...others.map((other) => pointsOf(state, other))) : 0;
    return Math.max(-MAX_ESTIMATE, Math.min(pointsOf(state, player) - best, MAX_ESTIMATE));
  }

  function worthOf(state: VariantState, move: Move): number {
    budget.addNode();
    const after = variant.play(state, move);
    if (!after.result) return advantage(after, state.turn);
    if (after.result.winner === null) return DRAW;
    return after.result.winner === state.turn ? WIN : -WIN;
  }

  return {
    advantage,
    rank: (state, moves) => sortByWorth(moves, (move) => worthOf(state, move)),
    breadth: Infinity,
  };
}

/** For a variant that `resembles` plain rules. It keeps `position`, and changes its marks. */
export function guideByPatterns<Move extends object>(
  variant: Variant<VariantState, Move>,
  position: SearchPosition,
  budget: Budget,
): Guide<Move> {
  const { marks } = position;
  const patterns = new PatternTracker(position, budget);

  /** Brings the patterns up to date with a state's board. */
  function follow({ board }: VariantState): void {
    const wanted = board.marks;
    for (let cell = 0; cell < marks.length; cell++) {
      if (marks[cell] === wanted[cell]) continue;
      if (isPlayerMark(marks[cell])) patterns.remove(cell);
      if (marks[cell] === EMPTY && isPlayerMark(wanted[cell])) patterns.add(cell, wanted[cell]);
    }
  }

  return {
    advantage(state, player) {
      // Until the colours are chosen, nobody is ahead.
      const mark = variant.markOf(state, state.turn);
      if (mark === null) return 0;
      follow(state);
      const lead = patterns.advantageOf(mark);
      return player === state.turn ? lead : -lead;
    },
    rank(state, moves) {
      follow(state);
      const mark = variant.markOf(state, state.turn) ?? position.turn;
      return sortByWorth(moves, (move) =>
        isCell(move) ? patterns.weightOf(indexIn(state.board, move), mark) : -1,
      );
    },
    breadth: BREADTH,
  };
}

function sortByWorth<Move>(moves: readonly Move[], worthOf: (move: Move) => number): Move[] {
  return moves
    .map((move) => ({ move, worth: worthOf(move) }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ move }) => move);
}
