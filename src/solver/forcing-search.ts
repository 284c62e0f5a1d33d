// A search for a win in which every move of the attacker is a threat, after the threat-space search
// of Allis, van den Herik and Huntjens. A threat leaves the defender few replies, so this sees far
// deeper than a search of all moves. It can miss a win, but it tries every reply that could stop
// one, so a win that it finds is proved. `../threat-board.ts` defines fours, forks and threes.
import type { Budget } from './budget.js';
import { lowerBoundOf, TranspositionTable, upperBoundOf } from './exact/transposition-table.js';
import type { Region } from './region.js';
import { repeatedIn, type ThreatBoard } from './threat-board.js';

/** The kinds of threat that the attacker may play. */
export type Threats = 'fours' | 'fours and threes';

/** The searches that are sound in a region, the cheapest first. */
export function usableThreats({ position, isWholeBoard }: Region): Threats[] {
  const { misere, gravity } = position.compiled.rules;
  // Under misère a threat forces nothing.
  if (misere) return [];
  // To prove that a three wins, every defence must be known. But under gravity any move may bring a
  // winning cell within reach, and outside a region the defender may have fours to play.
  return gravity || !isWholeBoard ? ['fours'] : ['fours', 'fours and threes'];
}

/** A longer line could overflow the call stack. */
const MAX_PLIES = 200;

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

  constructor(
    private readonly board: ThreatBoard,
    private readonly threats: Threats,
    private readonly budget: Budget,
  ) {
    this.table = new TranspositionTable(board.key.words);
    this.successes = new Int32Array(board.position.marks.length);
  }

  /** A move with which the attacker forces a win, if one is found. */
  winningMove(depth: number): number | undefined {
    const { board } = this;
    const wins = this.sureWinningCells(board.turn);
    if (wins.length > 0) return wins[0];

    const mustBlock = board.winningCells(board.opponent);
    if (mustBlock.length > 1 || board.moves.length > MAX_PLIES) return undefined;
    // The attack survives a forced block only if there is still a threat after it.
    if (mustBlock.length === 1) return this.firstThatWins(mustBlock, depth);

    const forks = board.forks(board.turn).map(({ cell }) => cell);
    const followUps = board.patternsOf(board.turn).gapsOfNewPatternsWith(2);
    const move = this.firstThatWins(forks, depth) ?? this.firstThatWins(followUps, depth);
    if (move !== undefined || depth === 0) return move;
    const others = this.possibleThreats().filter((cell) => !followUps.includes(cell));
    return this.firstThatWins(others, depth - 1);
  }

  /** Whether `winningMove` finds a move. The answer is remembered. */
  attackerWins(depth: number): boolean {
    const { table } = this;
    this.budget.countNode();
    const known = table.lookUp();
    if (depth < lowerBoundOf(known)) return false;
    if (depth >= upperBoundOf(known)) return true;

    const wins = this.winningMove(depth) !== undefined;
    if (wins) table.store(lowerBoundOf(known), depth);
    else table.store(depth + 1, upperBoundOf(known));
    return wins;
  }

  private firstThatWins(cells: number[], depth: number): number | undefined {
    const { board, successes } = this;
    for (const move of board.ranked(cells).sort((a, b) => successes[b] - successes[a])) {
      if (!board.region.isInner(move)) continue;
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
    if (board.winningCells(board.turn).length > 0) return false;

    const mustBlock = this.sureWinningCells(board.opponent);
    if (mustBlock.length > 1) return true;
    if (mustBlock.length === 1) return this.allLose(mustBlock, depth);
    if (this.threats === 'fours') return false;

    const forks = board.forks(board.opponent);
    return forks.length > 0 && this.allLose(board.defencesAgainst(forks), depth);
  }

  private allLose(replies: number[], depth: number): boolean {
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
    if (this.threats === 'fours') return fours;
    // A fork needs two patterns, so a three is sought where two patterns with three gaps meet.
    return [...fours, ...repeatedIn(board.patternsOf(board.turn).gapsOfPatternsWith(3))];
  }

  /** Near the edge of a region, a cell may seem to win when on the whole board it does not. */
  private sureWinningCells(attacker: number): number[] {
    const { board } = this;
    return board.winningCells(attacker).filter((cell) => board.region.isInner(cell));
  }
}
