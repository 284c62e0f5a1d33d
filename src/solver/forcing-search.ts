// A search for a win in which every move of the attacker is a threat, after the threat-space search
// of Allis, van den Herik and Huntjens. A threat leaves the defender few replies, so this sees far
// deeper than a search of all moves. It can miss a win, but under plain rules it tries every reply
// that could stop one, so a win that it finds is proved. `threat-board.ts` defines the threats.
import type { Budget } from './budget.js';
import { lowerBoundOf, TranspositionTable, upperBoundOf } from './exact/transposition-table.js';
import { repeatedIn, type ThreatBoard } from './threat-board.js';

/** The kinds of threat that the attacker may play. */
export type Threats = 'fours' | 'fours and threes';

export interface Attack {
  readonly threats: Threats;
  /** The cells that the attacker may use. By default, all. */
  readonly mayUse?: (cell: number) => boolean;
  /** The most plies before the attacker's last four. */
  readonly maxPlies?: number;
  /** The defender tries every move. Only that proves a win in a variant, whose rules may offer any way out. */
  readonly triesEveryReply?: boolean;
}

/** The depths to try in turn. With fours there are so few moves that the last is as good as no limit. */
const DEPTHS: Record<Threats, readonly number[]> = {
  fours: [1, 2, 4, 100],
  'fours and threes': [1, 2, 3, 4, 5, 6, 7, 8],
};

/** A longer line could overflow the call stack. */
const MAX_PLIES = 200;

/** The attacker's winning move. It is `'unknown'` if the search could not be finished. */
export function findForcedWin(
  board: ThreatBoard,
  attack: Attack,
  budget: Budget,
): number | 'none' | 'unknown' {
  const search = new ForcingSearch(board, attack, budget);
  const move = budget.attempt(() => {
    for (const depth of DEPTHS[attack.threats]) {
      budget.countNode();
      const winning = search.winningMove(depth);
      if (winning !== undefined) return winning;
    }
    return 'none' as const;
  });
  board.rewind();
  return move ?? 'unknown';
}

/**
 * The first `count` candidates, still best first, after which the opponent is not found to force a
 * win. If all of them lose, the result is those that took the deepest search to refute.
 */
export function avoidForcedLoss(
  board: ThreatBoard,
  attack: Attack,
  candidates: readonly number[],
  count: number,
  budget: Budget,
): readonly number[] {
  const search = new ForcingSearch(board, attack, budget);
  const refuted = new Set<number>();
  const unrefuted = (moves: readonly number[]): number[] =>
    moves.filter((move) => !refuted.has(move));

  function safeMovesAt(depth: number): number[] {
    const safe = [];
    for (const move of unrefuted(candidates)) {
      board.play(move);
      if (search.attackerWins(depth)) refuted.add(move);
      else safe.push(move);
      board.undo(move);
      if (safe.length === count) break;
    }
    return safe;
  }

  let best = candidates;
  for (const depth of DEPTHS[attack.threats]) {
    const safe = budget.attempt(() => safeMovesAt(depth));
    if (safe === undefined) {
      // The budget ran out in the middle of a round, but what the round refuted still counts.
      board.rewind();
      return [unrefuted(best), unrefuted(candidates)].find((moves) => moves.length > 0) ?? best;
    }
    if (safe.length === 0) break;
    best = safe;
  }
  return best;
}

/**
 * The attacker is whoever is to move when a question is asked.
 *
 * Most wins are chains, in which each four builds on an earlier move of the attack. Such a
 * *follow-up* is free, as is a fork, and `depth` limits only the other threats. That keeps the search
 * from trying every combination of fours that have nothing to do with each other.
 */
export class ForcingSearch {
  /** Bounds on the least depth at which the attacker wins each position. */
  private readonly table: TranspositionTable;
  /** For each cell, how often a move there has won. Such moves are tried first. */
  private readonly successes: Int32Array;
  private readonly attack: Required<Attack>;

  constructor(
    private readonly board: ThreatBoard,
    attack: Attack,
    private readonly budget: Budget,
  ) {
    this.table = new TranspositionTable(board.key.words);
    this.successes = new Int32Array(board.position.marks.length);
    this.attack = { mayUse: () => true, maxPlies: MAX_PLIES, triesEveryReply: false, ...attack };
  }

  /** A move with which the attacker forces a win, if one is found. */
  winningMove(depth: number): number | undefined {
    const { board } = this;
    const win = board.winningCells(board.turn).find(this.attack.mayUse);
    if (win !== undefined) return win;
    if (board.moves.length > this.attack.maxPlies) return undefined;

    // The attack survives a forced block only if there is still a threat after it.
    const mustBlock = board.winningCells(board.opponent);
    if (mustBlock.length > 0) return this.firstThatWins(board.blocksOf(mustBlock), depth);

    const forks = board.forks(board.turn).map(({ cell }) => cell);
    const followUps = board.patterns.gapsOfNewPatternsWith(2, board.turn);
    const move = this.firstThatWins(forks, depth) ?? this.firstThatWins(followUps, depth);
    if (move !== undefined || depth === 0) return move;
    const others = this.possibleThreats().filter((cell) => !followUps.includes(cell));
    return this.firstThatWins(others, depth - 1);
  }

  /** Whether `winningMove` finds a move. The answer is remembered. */
  attackerWins(depth: number): boolean {
    const { board, table } = this;
    this.budget.countNode();
    if (board.outcome) return board.outcome === 'win';
    const known = table.lookUp();
    if (depth < lowerBoundOf(known)) return false;
    if (depth >= upperBoundOf(known)) return true;

    const wins = this.winningMove(depth) !== undefined;
    if (wins) table.store(lowerBoundOf(known), depth);
    else table.store(depth + 1, upperBoundOf(known));
    return wins;
  }

  private firstThatWins(cells: readonly number[], depth: number): number | undefined {
    if (cells.length === 0) return undefined;
    const { board, successes } = this;
    for (const move of board.ranked(cells).sort((a, b) => successes[b] - successes[a])) {
      if (!this.attack.mayUse(move)) continue;
      board.play(move);
      const wins = this.defenderLoses(depth);
      board.undo(move);
      if (wins) {
        successes[move]++;
        return move;
      }
    }
    return undefined;
  }

  /** Whether the defender, who is to move, is under a threat and loses after every reply to it. */
  private defenderLoses(depth: number): boolean {
    const { board } = this;
    this.budget.countNode();
    if (board.outcome) return board.outcome === 'loss';
    if (board.winningCells(board.turn).length > 0) return false;
    const replies = this.usualReplies();
    if (replies === undefined || !this.allLose(replies, depth)) return false;
    // In a variant these two take long, so they are asked only of a threat that seems to win.
    return board.confirmsThreat() && this.allLose(this.otherReplies(), depth);
  }

  /** The replies that the patterns call for, or `undefined` if the attacker threatens nothing. */
  private usualReplies(): readonly number[] | undefined {
    const { board, attack } = this;
    const mustBlock = board.possibleWinningCells(board.opponent).filter(attack.mayUse);
    if (mustBlock.length > 0) return board.blocksOf(mustBlock);
    if (attack.threats === 'fours') return undefined;
    const forks = board.forks(board.opponent);
    return forks.length > 0 ? board.defencesAgainst(forks) : undefined;
  }

  private otherReplies(): readonly number[] {
    const { board } = this;
    if (!this.attack.triesEveryReply) return board.captures();
    return board.everyMove() ?? this.budget.giveUp();
  }

  private allLose(replies: readonly number[], depth: number): boolean {
    const { board } = this;
    for (const reply of replies) {
      board.play(reply);
      const loses = this.attackerWins(depth);
      board.undo(reply);
      if (!loses) return false;
    }
    return true;
  }

  /** The attacker's moves that may be threats. `defenderLoses` finds out which really are. */
  private possibleThreats(): number[] {
    const { board } = this;
    const fours = board.possibleFours(board.turn);
    if (this.attack.threats === 'fours') return fours;
    // A fork needs two patterns, so a three is sought where two patterns with three gaps meet.
    return [...fours, ...repeatedIn(board.patterns.gapsOfPatternsWith(3, board.turn))];
  }
}
