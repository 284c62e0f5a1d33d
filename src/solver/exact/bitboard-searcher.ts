import { colOf } from '../../board/cells.js';
import { range } from '../../internal/lists.js';
import type { Budget } from '../budget.js';
import type { Bitboard } from './bitboard.js';
import { hasBit, hasSeveralBits, lowestBit } from './bits.js';
import { lossScore, negate, opponentGuess, winScore, type Searcher } from './score.js';
import { lowerBoundOf, TranspositionTable, upperBoundOf } from './transposition-table.js';

/** The clock is read once in this many positions. */
const CLOCK_INTERVAL = 256;
/** The cells of a standard connect-four board, which is about the most that can be searched out. */
const CONNECT_FOUR_CELLS = 42;

/** The exact search for k in a row under gravity. Inside it, a move is the number of a column. */
export class BitboardSearcher implements Searcher {
  readonly hasLargeTree: boolean;

  private readonly table: TranspositionTable;
  /** Central columns lie on more lines, so they are tried first among otherwise equal moves. */
  private readonly columnsFromCentre: number[];
  /** A list of moves for each number of empty cells, end to end, so that searching allocates nothing. */
  private readonly moveLists: Int32Array;
  /** While a list is being sorted, the number of threats that a move in each column adds. */
  private readonly threatCounts: Int32Array;

  constructor(
    private readonly board: Bitboard,
    private readonly budget: Budget,
  ) {
    const { cols, empties } = board;
    const distanceFromCentre = (col: number): number => Math.abs(col - (cols - 1) / 2);
    this.hasLargeTree = empties > CONNECT_FOUR_CELLS;
    this.table = new TranspositionTable(board.key.words);
    this.columnsFromCentre = range(cols).sort(
      (a, b) => distanceFromCentre(a) - distanceFromCentre(b),
    );
    this.moveLists = new Int32Array((empties + 1) * cols);
    this.threatCounts = new Int32Array(cols);
  }

  moves(): number[] {
    const { board } = this;
    return this.columnsFromCentre
      .filter((col) => board.hasRoom(col))
      .sort((a, b) => board.countNewThreats(b) - board.countNewThreats(a))
      .map((col) => board.landingCell(col));
  }

  play(cell: number): void {
    this.board.drop(colOf(cell, this.board.cols));
  }

  undo(cell: number): void {
    this.board.lift(colOf(cell, this.board.cols));
  }

  probe(guess: number): number {
    if (this.board.canWinNow()) return winScore(this.board.empties, 1);
    return this.search(guess);
  }

  /** `probe` for a player who cannot win at once. It plays only safe moves, so that stays true. */
  private search(guess: number): number {
    const { board, table } = this;
    const { empties } = board;
    this.budget.countNode(CLOCK_INTERVAL);

    const safeColumns = board.safeColumns();
    if (safeColumns === 0) return lossScore(empties, 2);

    // Neither player wins with their next move, so ply 3 is the soonest win and ply 4 the soonest loss.
    let lower = lossScore(empties, 4);
    let upper = winScore(empties, 3);
    if (lower > guess) return lower;
    if (upper <= guess) return upper;

    // A forced move is not worth an entry in the table, as the next position will have its own.
    const hasChoice = hasSeveralBits(safeColumns);
    if (hasChoice) {
      const known = table.lookUp();
      lower = Math.max(lower, lowerBoundOf(known));
      upper = Math.min(upper, upperBoundOf(known));
      if (lower > guess) return lower;
      if (upper <= guess) return upper;
    }

    const listStart = empties * board.cols;
    const listEnd = this.listMoves(safeColumns, listStart);
    let best = lower;
    for (let i = listStart; i < listEnd; i++) {
      const col = this.moveLists[i];
      board.drop(col);
      const score = negate(this.search(opponentGuess(guess)));
      board.lift(col);
      if (score > guess) {
        if (hasChoice) table.store(score, upper);
        return score;
      }
      best = Math.max(best, score);
    }
    if (hasChoice) table.store(lower, best);
    return best;
  }

  /**
   * Writes a set of columns into `moveLists` from `start` on, and returns where the list ends. An
   * insertion sort puts the moves that add the most threats first.
   */
  private listMoves(columns: number, start: number): number {
    const { moveLists, threatCounts, columnsFromCentre } = this;
    if (!hasSeveralBits(columns)) {
      moveLists[start] = lowestBit(columns);
      return start + 1;
    }
    let end = start;
    for (let i = 0; i < columnsFromCentre.length; i++) {
      const col = columnsFromCentre[i];
      if (!hasBit(columns, col)) continue;
      const count = this.board.countNewThreats(col);
      threatCounts[col] = count;
      let place = end;
      while (place > start && threatCounts[moveLists[place - 1]] < count) {
        moveLists[place] = moveLists[place - 1];
        place--;
      }
      moveLists[place] = col;
      end++;
    }
    return end;
  }
}
