import { range } from '../../internal/lists.js';
import { MAX_SOLVED_CELLS, type Budget } from '../budget.js';
import { STEEP_WEIGHTS } from '../pattern-tracker.js';
import type { SearchPosition } from '../position.js';
import { ThreatBoard } from '../threat-board.js';
import { DRAW, lossScore, negate, opponentGuess, winScore, type Searcher } from './score.js';
import { lowerBoundOf, TranspositionTable, upperBoundOf } from './transposition-table.js';

/** Limit: plies that `solve` looks ahead under plain rules. A deeper search could overflow the call stack. */
const MAX_SOLVED_PLIES = 2_000;

/** Positions of a small board are so quick to visit that the clock is read only now and then. */
const SMALL_BOARD_CELLS = 64;
const SMALL_BOARD_CLOCK_INTERVAL = 64;

// The Erdős–Selfridge theorem (1973): a player whose potential is below these values can be kept
// from ever completing a pattern, by an opponent who may mark any empty cell.
const BLOCKABLE_POTENTIAL_MOVING_FIRST = 0.5;
const BLOCKABLE_POTENTIAL_MOVING_SECOND = 1;

/** The exact search for any rules. It works from the strategy's patterns. */
export class GeneralSearcher implements Searcher {
  readonly hasLargeTree = true;

  private readonly board: ThreatBoard;
  private readonly cells: readonly number[];
  private readonly table: TranspositionTable;
  private readonly clockInterval: number;

  constructor(
    position: SearchPosition,
    private readonly budget: Budget,
  ) {
    const { marks } = position;
    if (marks.length > MAX_SOLVED_CELLS) budget.giveUp();
    this.board = new ThreatBoard(position, budget, STEEP_WEIGHTS);
    this.cells = range(marks.length);
    this.table = new TranspositionTable(this.board.key.words);
    this.clockInterval = marks.length <= SMALL_BOARD_CELLS ? SMALL_BOARD_CLOCK_INTERVAL : 1;
  }

  /** Under misère, the most promising moves are those that matter least. */
  moves(): number[] {
    const { board } = this;
    const sign = board.position.compiled.rules.misere ? -1 : 1;
    return this.cells
      .filter((cell) => board.isPlayable(cell))
      .sort((a, b) => sign * (board.weightOf(b) - board.weightOf(a)));
  }

  play(cell: number): void {
    this.board.play(cell);
  }

  undo(cell: number): void {
    this.board.undo(cell);
  }

  probe(guess: number): number {
    const { board, table } = this;
    this.budget.countNode(this.clockInterval);
    const depth = board.moves.length;
    const empties = board.position.empties - depth;
    if (depth > MAX_SOLVED_PLIES) this.budget.giveUp();
    if (empties === 0) return DRAW;

    const known = table.lookUp();
    if (lowerBoundOf(known) > guess) return lowerBoundOf(known);
    if (upperBoundOf(known) <= guess) return upperBoundOf(known);

    if (!board.position.compiled.rules.misere) {
      if (board.winningCells(board.turn).length > 0) return winScore(empties, 1);
      // Only one threat can be blocked.
      if (board.winningCells(board.opponent).length > 1) return lossScore(empties, 2);
    }

    const possible = this.possibleScores(empties);
    const lower = Math.max(lowerBoundOf(known), possible.lower);
    const upper = Math.min(upperBoundOf(known), possible.upper);
    if (lower > guess) return lower;
    if (upper <= guess) return upper;

    // Under misère there may be no move worth trying, and then the player loses at once.
    let best = lossScore(empties, 1);
    for (const cell of this.movesWorthTrying()) {
      this.play(cell);
      const score = negate(this.probe(opponentGuess(guess)));
      this.undo(cell);
      if (score > guess) {
        table.store(score, upper);
        return score;
      }
      best = Math.max(best, score);
    }
    table.store(lower, best);
    return best;
  }

  /** Bounds the score, given that nobody completes a pattern sooner than they can fill its gaps. */
  private possibleScores(empties: number): { lower: number; upper: number } {
    const { board } = this;
    const mine = this.prospectsOf(board.turn);
    const theirs = this.prospectsOf(board.opponent);
    const { misere, gravity } = board.position.compiled.rules;
    if (misere) {
      return {
        lower: lossScore(empties, plyOfMyTurn(mine.fewestGaps)),
        upper: winScore(empties, plyOfTheirTurn(theirs.fewestGaps)),
      };
    }
    const canBlockMe = !gravity && mine.potential < BLOCKABLE_POTENTIAL_MOVING_FIRST;
    const canBlockThem = !gravity && theirs.potential < BLOCKABLE_POTENTIAL_MOVING_SECOND;
    // `probe` has already ruled out a win on this turn.
    const myTurns = Math.max(mine.fewestGaps, 2);
    return {
      lower: canBlockThem ? DRAW : lossScore(empties, plyOfTheirTurn(theirs.fewestGaps)),
      upper: canBlockMe ? DRAW : winScore(empties, plyOfMyTurn(myTurns)),
    };
  }

  /**
   * Over the patterns that are open to a player: the fewest gaps that any has, and the sum of
   * 1 / 2^gaps, which is the potential of the Erdős–Selfridge theorem.
   */
  private prospectsOf(player: number): { fewestGaps: number; potential: number } {
    const { patterns } = this.board;
    let fewestGaps = Infinity;
    let potential = 0;
    for (let gaps = patterns.mostGaps; gaps > 0; gaps--) {
      const count = patterns.countOpen(player, gaps);
      if (count > 0) fewestGaps = gaps;
      potential = (potential + count) / 2;
    }
    return { fewestGaps, potential };
  }

  /** The legal moves, best first, without those that cannot be better than one that is listed. */
  private movesWorthTrying(): readonly number[] {
    const { board } = this;
    const { misere, gravity, win } = board.position.compiled.rules;
    const mustBlock = misere ? [] : board.winningCells(board.opponent);
    if (mustBlock.length > 0) return mustBlock;
    const losing = misere ? board.winningCells(board.turn) : [];

    // A dead cell is in no open pattern. Marking one only passes the turn, so one of them stands
    // for all, unless a mark there could support another or make an exact line too long.
    const deadCellsAreAlike = !gravity && !win.exact;
    let hasDeadCell = false;
    const moves = [];
    for (const cell of this.moves()) {
      if (losing.includes(cell)) continue;
      if (deadCellsAreAlike && board.weightOf(cell) === 0) {
        if (hasDeadCell) continue;
        hasDeadCell = true;
      }
      moves.push(cell);
    }
    return moves;
  }
}

/** The player to move makes plies 1, 3, 5 and so on. */
function plyOfMyTurn(turn: number): number {
  return 2 * turn - 1;
}

/** The opponent makes plies 2, 4, 6 and so on. */
function plyOfTheirTurn(turn: number): number {
  return 2 * turn;
}
