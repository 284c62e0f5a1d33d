// The exact search for any variant. It asks one question: can a side force a win within so many
// plies? On the side's own turn one good move is enough, and on any other turn every move must be
// answered (an AND/OR tree). Nothing here assumes that turns alternate, or that the mover wins.
import { range } from '../../internal/lists.js';
import type { VariantState } from '../../match/state.js';
import type { Variant } from '../../match/variant.js';
import type { Budget } from '../budget.js';
import { MAX_TABLE_BYTES } from '../exact/transposition-table.js';
import { moveToFront } from '../tactics.js';

/** The plies to a win that cannot be forced at all. */
export const NEVER = Infinity;

/** What is known of the plies that it takes to force a win from a state. */
interface Entry {
  atLeast: number;
  atMost: number;
  /** The index of the move that was best last time, which is tried first. */
  bestIndex: number;
}

/** Roughly what an entry takes in memory, apart from the characters of its key. */
const ENTRY_BYTES = 160;
/** `solve` runs two searches, which share the limit. */
const MAX_BYTES = MAX_TABLE_BYTES / 2;

export class WinSearch<Move extends object> {
  /** The transposition table. It is emptied when it is full. */
  private readonly table = new Map<string, Entry>();
  private tableBytes = 0;
  /** The states from the start of the search down to the present one, by key. */
  private readonly path = new Map<string, VariantState>();

  /** `isOnSide` says which players are trying to win. They play as a team. */
  constructor(
    private readonly variant: Variant<VariantState, Move>,
    private readonly isOnSide: (player: number) => boolean,
    private readonly budget: Budget,
  ) {}

  /**
   * Searches an unfinished state to a depth of 1 or more. If `plies` is `depth` or less, the side
   * wins within that many. Otherwise it needs at least that many. `move` is the one that shows it.
   */
  search(state: VariantState, depth: number): { plies: number; move: Move } {
    const key = this.keyOf(state);
    const entry = this.entryFor(key);
    const plies = this.searchMoves(state, key, entry, depth);
    return { plies, move: this.variant.legalMoves(state)[entry.bestIndex] };
  }

  /** The same number, for the state after a move, and counted from there. */
  pliesAfter(before: VariantState, move: Move, depth: number): number {
    this.budget.countNode();
    const reached = this.variant.play(before, move);
    const { result } = reached;
    if (result && result.winner !== null) return this.isOnSide(result.winner) ? 0 : NEVER;
    if (!result && depth === 0) return 1;

    // A draw by repetition depends on the path to a state, so it must not get into the table. A
    // quickest win never repeats a state, so it is safe to go on as if this were the first visit.
    const key = this.keyOf(reached);
    const state = this.path.get(key) ?? reached;
    if (state.result) return NEVER;

    const entry = this.entryFor(key);
    if (entry.atMost <= depth) return entry.atMost;
    if (entry.atLeast > depth) return entry.atLeast;
    return this.searchMoves(state, key, entry, depth);
  }

  private searchMoves(state: VariantState, key: string, entry: Entry, depth: number): number {
    const isFirstVisit = !this.path.has(key);
    if (isFirstVisit) this.path.set(key, state);
    const { plies, index } = this.bestOfMoves(state, entry.bestIndex, depth);
    if (isFirstVisit) this.path.delete(key);

    entry.bestIndex = index;
    if (plies <= depth) entry.atMost = Math.min(entry.atMost, plies);
    else entry.atLeast = Math.max(entry.atLeast, plies);
    return plies;
  }

  /** The side hurries, and the others delay. */
  private bestOfMoves(state: VariantState, firstIndex: number, depth: number) {
    const moves = this.variant.legalMoves(state);
    // A game in which nobody can move is won by nobody.
    if (moves.length === 0) return { plies: NEVER, index: 0 };

    const isAttacker = this.isOnSide(state.turn);
    let best = { plies: isAttacker ? NEVER : 0, index: 0 };
    for (const index of moveToFront(range(moves.length), firstIndex % moves.length)) {
      const plies = 1 + this.pliesAfter(state, moves[index], depth - 1);
      if (isAttacker ? plies < best.plies : plies > best.plies) best = { plies, index };
      // The cutoff: the mover has what they wanted, so their other moves do not matter.
      if (isAttacker ? plies <= depth : plies > depth) break;
    }
    return best;
  }

  /** Wins are counted for fixed players, so the turn matters even where a variant's key omits it. */
  private keyOf(state: VariantState): string {
    return [state.turn, this.variant.key(state)].join();
  }

  private entryFor(key: string): Entry {
    const known = this.table.get(key);
    if (known) return known;
    if (this.tableBytes > MAX_BYTES) {
      this.table.clear();
      this.tableBytes = 0;
    }
    const entry = { atLeast: 1, atMost: NEVER, bestIndex: 0 };
    this.table.set(key, entry);
    this.tableBytes += ENTRY_BYTES + key.length;
    return entry;
  }
}
