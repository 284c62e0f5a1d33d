// The exact search for any variant. It asks one question: can a side force a win within so many
// plies? On the side's own turn one good move is enough, and on any other turn every move must be
// answered (an AND/OR tree). Nothing here assumes that turns alternate, or that the mover wins.
import { range } from '../../internal/lists.js';
import type { VariantState } from '../../match/state.js';
import type { Variant } from '../../match/variant.js';
import type { Budget } from '../budget.js';
import { MAX_TABLE_BYTES } from '../exact/transposition-table.js';
import { moveToFront } from '../heuristic/alpha-beta.js';
import { countEmpty, type MatchPosition } from '../position.js';

/** Limit: plies that `solve` looks ahead in a variant. Each takes more of the stack than in plain rules. */
const MAX_VARIANT_PLIES = 500;

/** What perfect play brings the player to move. */
interface Value {
  readonly outcome: 'win' | 'loss' | 'draw';
  readonly plies: number;
}

interface Solved<Move> extends Value {
  readonly move: Move;
}

/**
 * Perfect play for the mover against all the others, or `undefined` if the budget or the depth runs
 * out. A draw that comes of playing for ever is not proved, since a deeper search might find a win.
 * It searches deeper and deeper, so the first depth at which a win is found is its exact length.
 */
export function solveVariant<Move extends object>(
  { variant, state, moves }: MatchPosition<Move>,
  budget: Budget,
): Solved<Move> | undefined {
  const { mine, theirs } = searchesFor(variant, state.turn, budget);
  // For each side, the fewest plies in which it might still win.
  let attack = { plies: 1, move: moves[0] };
  let defence = { plies: 1, move: moves[0] };

  return budget.attempt((): Solved<Move> | undefined => {
    for (let depth = 1; depth <= MAX_VARIANT_PLIES; depth++) {
      if (attack.plies === depth) attack = mine.search(state, depth);
      if (attack.plies <= depth) return { outcome: 'win', ...attack };

      if (defence.plies === depth) {
        const deeper = theirs.search(state, depth);
        // The move that held out in the round before is the one that delays the loss longest.
        if (deeper.plies <= depth) return { outcome: 'loss', ...defence };
        defence = deeper;
      }
      if (attack.plies === NEVER && defence.plies === NEVER) {
        return { outcome: 'draw', plies: countEmpty(state.board.marks), move: defence.move };
      }
    }
    return undefined;
  });
}

/** The same for each move, a ply deeper in each round. A move has no `value` if the budget runs out first. */
export function solveEachMove<Move extends object>(
  { variant, state, moves }: MatchPosition<Move>,
  budget: Budget,
): { move: Move; value?: Value; nodes: number }[] {
  const { mine, theirs } = searchesFor(variant, state.turn, budget);
  const draw = { outcome: 'draw', plies: countEmpty(state.board.marks) } as const;

  /** `depth` is the number of plies after the move. */
  function valueOf(move: Move, depth: number): Value | undefined {
    const toWin = mine.pliesAfter(state, move, depth);
    if (toWin <= depth) return { outcome: 'win', plies: 1 + toWin };
    const toLose = theirs.pliesAfter(state, move, depth);
    if (toLose <= depth) return { outcome: 'loss', plies: 1 + toLose };
    return toWin === NEVER && toLose === NEVER ? draw : undefined;
  }

  const results: { move: Move; value?: Value; nodes: number }[] = moves.map((move) => ({
    move,
    nodes: 0,
  }));
  let unsolved = results;
  for (let depth = 0; depth < MAX_VARIANT_PLIES && unsolved.length > 0; depth++) {
    for (const result of unsolved) {
      const nodesBefore = budget.nodes;
      const attempt = budget.attempt(() => ({ value: valueOf(result.move, depth) }));
      result.nodes += budget.nodes - nodesBefore;
      if (!attempt) return results;
      result.value = attempt.value;
    }
    unsolved = unsolved.filter(({ value }) => !value);
  }
  return results;
}

/** The moves after which the others are not found to force a win, or else those that last longest. */
export function movesThatHoldOut<Move extends object>(
  { variant, state, moves }: MatchPosition<Move>,
  budget: Budget,
): readonly Move[] {
  const { theirs } = searchesFor(variant, state.turn, budget);
  let best = moves;
  for (let depth = 1; depth <= MAX_VARIANT_PLIES && best.length > 1; depth++) {
    const holdsOut = (move: Move): boolean => theirs.pliesAfter(state, move, depth) > depth;
    const safe = budget.attempt(() => best.filter(holdsOut));
    if (!safe || safe.length === 0) break;
    best = safe;
  }
  return best;
}

/** One search for a win by the mover, and one for a win by all the others as a team. */
function searchesFor<Move extends object>(
  variant: Variant<VariantState, Move>,
  mover: number,
  budget: Budget,
): Record<'mine' | 'theirs', WinSearch<Move>> {
  return {
    mine: new WinSearch(variant, (player) => player === mover, budget),
    theirs: new WinSearch(variant, (player) => player !== mover, budget),
  };
}

/** The plies to a win that cannot be forced at all. */
const NEVER = Infinity;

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

class WinSearch<Move extends object> {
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
