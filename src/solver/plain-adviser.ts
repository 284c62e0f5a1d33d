// `bestMove` and `hint` under plain rules, in a `Game` or a `Match`.
import { cellOf, type Cell } from '../board/cells.js';
import { isPlayable } from '../game/moves.js';
import { range } from '../internal/lists.js';
import { shuffle } from '../internal/random.js';
import { MAX_SOLVED_CELLS } from './budget.js';
import { rankCells, searchCells, type CellGame } from './cell-search.js';
import { DRAW } from './exact/score.js';
import { solvePosition } from './exact/search.js';
import type { Adviser, Choice, Opponent, Tactic } from './levels.js';
import { indexIn, positionAfter, type SearchPosition } from './position.js';
import {
  completesAt,
  isSafe,
  legalCells,
  legalCellsBesideMarks,
  THREATS_IN_FORK,
  winningCells,
  winOrBlock,
} from './tactics.js';
import { ThreatBoard } from './threat-board.js';

/** How many random cells of a huge board are tried before all its legal cells are listed. */
const MAX_SAMPLES = 10_000;

/** Up to this many empty cells, the exact search has a fair chance, and gets most of the budget. */
const FEW_EMPTIES = 42;
/** Above this many it finds only quick wins, which the forcing search finds for far less. */
const VERY_MANY_EMPTIES = 100;
const EXACT_SHARE_WITH_FEW_EMPTIES = 0.75;
const EXACT_SHARE_WITH_MANY_EMPTIES = 0.3;

export class PlainAdviser implements Adviser<Cell> {
  private readonly game: CellGame;

  constructor(
    private readonly position: SearchPosition,
    history: readonly Cell[],
    private readonly opponent: Opponent,
  ) {
    const { compiled, marks } = position;
    this.game = {
      position,
      history,
      isCandidate: (cell) => isPlayable(compiled, marks, cell) && isSafe(position, cell),
      boardFor: (region, budget) => new ThreatBoard(region.position, budget),
    };
  }

  randomMove(): Cell {
    return this.randomCell(() => true);
  }

  urgentMove(): Cell | undefined {
    const cell = winOrBlock(this.position);
    return cell === undefined ? undefined : this.moveAt(cell);
  }

  rank(): Cell[] {
    const { position, opponent } = this;
    const ranked = rankCells(this.game, opponent);
    const cells =
      ranked.length > 0 ? ranked : shuffle(legalCellsBesideMarks(position), opponent.random);
    return cells.map((cell) => this.moveAt(cell));
  }

  search(): Choice<Cell> | undefined {
    if (this.position.compiled.rules.players !== 2) return undefined;
    const choice = this.solve() ?? searchCells(this.game, this.opponent);
    return choice && { ...choice, move: this.moveAt(choice.move) };
  }

  safeMove(preferred: readonly Cell[]): Cell {
    const isSafeCell = (cell: number): boolean => isSafe(this.position, cell);
    return preferred.find((move) => isSafeCell(this.indexOf(move))) ?? this.randomCell(isSafeCell);
  }

  /** None applies under misère, where completing a pattern loses. */
  tacticOf(move: Cell): Tactic | undefined {
    const { position } = this;
    const { misere, players } = position.compiled.rules;
    const cell = this.indexOf(move);
    if (misere) return undefined;
    if (completesAt(position, cell, position.turn)) return 'win';
    if (range(players, 1).some((player) => completesAt(position, cell, player))) return 'block';

    const after = positionAfter(position, cell);
    if (winningCells(after, position.turn).length < THREATS_IN_FORK) return undefined;
    const isOvertaken = after.turn !== position.turn && winningCells(after, after.turn).length > 0;
    return isOvertaken ? undefined : 'fork';
  }

  /** Perfect play, if the exact search finishes. Among equal moves, it takes the one that weighs most. */
  private solve(): Choice<number> | undefined {
    const { position, opponent } = this;
    const { budget } = opponent;
    const { empties } = position;
    if (empties > VERY_MANY_EMPTIES) return undefined;
    const preferred = rankCells(this.game, opponent).at(0);
    const share =
      empties <= FEW_EMPTIES ? EXACT_SHARE_WITH_FEW_EMPTIES : EXACT_SHARE_WITH_MANY_EMPTIES;
    const solved = budget.withShare(share, () =>
      budget.attempt(() => solvePosition(position, budget, preferred)),
    );
    return solved && { move: solved.cell, isProvedWin: solved.score > DRAW };
  }

  /** A random legal cell. It is one of the preferred cells, if there are any. */
  private randomCell(isPreferred: (cell: number) => boolean): Cell {
    const { marks, compiled } = this.position;
    const { random } = this.opponent;
    const isHuge = marks.length > MAX_SOLVED_CELLS;
    if (isHuge) {
      for (let sample = 0; sample < MAX_SAMPLES; sample++) {
        const cell = random(marks.length);
        if (isPlayable(compiled, marks, cell) && isPreferred(cell)) return this.moveAt(cell);
      }
    }
    const cells = shuffle(legalCells(this.position), random);
    return this.moveAt(cells.find(isPreferred) ?? cells[0]);
  }

  private moveAt(cell: number): Cell {
    return cellOf(cell, this.position.compiled.rules.cols);
  }

  private indexOf(move: Cell): number {
    return indexIn(this.position.compiled.rules, move);
  }
}
