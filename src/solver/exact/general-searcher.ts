import { EMPTY } from '../../board/marks.js';
import { opponentOf } from '../../game/rules.js';
import { range } from '../../internal/lists.js';
import { MAX_SOLVED_CELLS, type Budget } from '../budget.js';
import { cachedPatternCells } from '../pattern-cache.js';
import type { SearchPosition } from '../position.js';
import { ThreatScan } from '../threat-scan.js';
import { DRAW, lossScore, negate, opponentGuess, winScore, type Searcher } from './score.js';
import { CellKey, lowerBoundOf, TranspositionTable, upperBoundOf } from './transposition-table.js';

/** Limit: plies that `solve` looks ahead under plain rules. A deeper search could overflow the call stack. */
const MAX_SOLVED_PLIES = 2_000;

/** Positions of a small board are so quick to scan that the clock is read only now and then. */
const SMALL_BOARD_CELLS = 64;
const SMALL_BOARD_CLOCK_INTERVAL = 64;

// The Erdős–Selfridge theorem (1973): a player whose potential is below these values can be kept
// from ever completing a pattern, by an opponent who may mark any empty cell.
const BLOCKABLE_POTENTIAL_MOVING_FIRST = 0.5;
const BLOCKABLE_POTENTIAL_MOVING_SECOND = 1;

/** The exact search for any rules. It works from a scan of the strategy's patterns. */
export class GeneralSearcher implements Searcher {
  readonly hasLargeTree = true;

  private readonly scan: ThreatScan;
  private readonly key: CellKey;
  private readonly table: TranspositionTable;
  private readonly clockInterval: number;
  private turn: number;
  private empties: number;

  constructor(
    private readonly position: SearchPosition,
    private readonly budget: Budget,
  ) {
    const { marks, compiled } = position;
    if (marks.length > MAX_SOLVED_CELLS) budget.giveUp();
    const emptyCells = range(marks.length).filter((cell) => marks[cell] === EMPTY);
    this.scan = new ThreatScan(position, cachedPatternCells(compiled.matcher, budget), emptyCells);
    this.key = new CellKey(marks.length);
    this.table = new TranspositionTable(this.key.words);
    this.clockInterval = marks.length <= SMALL_BOARD_CELLS ? SMALL_BOARD_CLOCK_INTERVAL : 1;
    this.turn = position.turn;
    this.empties = position.empties;
  }

  moves(): number[] {
    this.scan.update(this.turn);
    return this.scan.rankedMoves();
  }

  play(cell: number): void {
    this.position.marks[cell] = this.turn;
    this.key.toggle(cell, this.turn);
    this.turn = opponentOf(this.turn);
    this.empties--;
  }

  undo(cell: number): void {
    this.empties++;
    this.turn = opponentOf(this.turn);
    this.key.toggle(cell, this.turn);
    this.position.marks[cell] = EMPTY;
  }

  probe(guess: number): number {
    const { scan, table, empties } = this;
    this.budget.countNode(this.clockInterval);
    const depth = this.position.empties - empties;
    if (depth > MAX_SOLVED_PLIES) this.budget.giveUp();
    if (empties === 0) return DRAW;

    const known = table.lookUp();
    if (lowerBoundOf(known) > guess) return lowerBoundOf(known);
    if (upperBoundOf(known) <= guess) return upperBoundOf(known);

    scan.update(this.turn);
    if (!this.position.compiled.rules.misere) {
      if (scan.mine.completingCells.length > 0) return winScore(empties, 1);
      // Only one threat can be blocked.
      if (scan.theirs.completingCells.length > 1) return lossScore(empties, 2);
    }

    const possible = this.possibleScores();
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
  private possibleScores(): { lower: number; upper: number } {
    const { empties } = this;
    const { mine, theirs } = this.scan;
    const { misere, gravity } = this.position.compiled.rules;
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

  /** The legal moves, best first, without those that cannot be better than one that is listed. */
  private movesWorthTrying(): number[] {
    const { mine, theirs, cellWeights } = this.scan;
    const { misere, gravity, win } = this.position.compiled.rules;
    const mustBlock = !misere && theirs.completingCells.length > 0;
    if (mustBlock) return [...theirs.completingCells];

    // A dead cell is in no open pattern. Marking one only passes the turn, so one of them stands
    // for all, unless a mark there could support another or make an exact line too long.
    const deadCellsAreAlike = !gravity && !win.exact;
    let hasDeadCell = false;
    const moves = [];
    for (const cell of this.scan.rankedMoves()) {
      if (misere && mine.completingCells.includes(cell)) continue;
      if (deadCellsAreAlike && cellWeights[cell] === 0) {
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
