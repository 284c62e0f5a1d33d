// Test boards are built by playing legal moves, so a real game can reach every one of them.
import { colOf, rowOf } from '../../board/cells.js';
import { EMPTY, type Marks } from '../../board/marks.js';
import { Game } from '../../game/game.js';
import { isPlayable } from '../../game/moves.js';
import { nextPlayer, type CompiledRules } from '../../game/rules.js';
import { groupBy, listOf, range } from '../../internal/lists.js';
import { shuffle, type Random } from '../../internal/random.js';
import type { Cells } from './shapes.js';

/** The board to aim for. Other marks go wherever turns and gravity need them, and never win. */
export interface Plan {
  readonly player: number;
  /** The cells that this player must mark. */
  readonly cells: Cells;
  /** One of those cells, to be played last. Only this move may win. */
  readonly last?: number;
  /** The cells that the next player must mark. */
  readonly opponentCells?: Cells;
  /** The cells that must stay empty. */
  readonly emptyCells?: Cells;
  /** The fewest marks that the board should have before the last move. */
  readonly minMarks?: number;
  /** Settles for fewer than `minMarks` if play can go no further without a win. */
  readonly allowsFewerMarks?: boolean;
  /** Who should get each cell that the plan does not name, if possible. */
  readonly preferredOwner?: (cell: number) => number;
}

/** The cells still to be played, from the most urgent to the least. Each list is tried from its end. */
interface Candidates {
  /** For each player, the cells that the plan requires, apart from the last move. */
  readonly required: number[][];
  /** Under gravity, the cells that somebody must fill to hold up the required ones. */
  readonly supports: number[];
  /** For each player, the cells that `preferredOwner` gives them. */
  readonly preferred: Map<number, number[]>;
  /** Every cell that the plan does not name. */
  readonly others: number[];
}

/** A try looks at only so many cells. A board on which most moves win would take quadratic time. */
const BASE_BUDGET = 5_000;
const BUDGET_PER_CELL = 40;

export function playCell(game: Game, cell: number): void {
  const { cols } = game.rules;
  game.play(rowOf(cell, cols), colOf(cell, cols));
}

/** Makes one try at a plan. It gives the game as played, or `undefined` if this try got stuck. */
export function playOut(compiled: CompiledRules, plan: Plan, random: Random): Game | undefined {
  const { player, last, minMarks = 0, allowsFewerMarks = false } = plan;
  const game = new Game(compiled.rules);
  const { marks } = game.board;
  const candidates = candidatesFor(compiled, marks, plan, random);
  if (!candidates) return undefined;

  const { required, supports, preferred, others } = candidates;
  const filler = new BoardFiller(game);
  const canPlay = (cell: number): boolean => isPlayable(compiled, marks, cell);
  const hasRequiredCells = (): boolean => required.every((cells) => cells.length === 0);

  for (let turn = game.turn; turn !== null; turn = game.turn) {
    if (filler.markCount >= minMarks && hasRequiredCells()) {
      if (last === undefined) return game;
      if (turn === player && canPlay(last)) {
        playCell(game, last);
        return game;
      }
    }
    if (filler.playOneOf(required[turn])) continue;
    // If no required cell is waiting for support, then each of them would win too early.
    if (required[turn].length > 0 && required[turn].every(canPlay)) return undefined;
    if (filler.playOneOf(supports)) continue;
    if (filler.playOneOf(preferred.get(turn) ?? [])) continue;
    if (!filler.playOneOf(others)) break;
  }

  // The game is drawn, or no move was found that does not win.
  if (last !== undefined || !hasRequiredCells()) return undefined;
  return allowsFewerMarks || filler.markCount >= minMarks ? game : undefined;
}

/** Sorts and shuffles the cells for one try. It gives `undefined` if gravity rules the plan out. */
function candidatesFor(
  { rules }: CompiledRules,
  marks: Marks,
  plan: Plan,
  random: Random,
): Candidates | undefined {
  const { player, cells, last, opponentCells = [], emptyCells = [], preferredOwner } = plan;
  const { players, gravity, cols } = rules;

  // Players are numbered from 1, so the first list stays empty.
  const required = listOf(players + 1, (): number[] => []);
  required[player] = cells.filter((cell) => cell !== last && marks[cell] === EMPTY);
  shuffle(required[player], random);
  required[nextPlayer(rules, player)].push(...opponentCells);

  const toBeMarked = [...cells, ...opponentCells];
  const below = gravity ? emptyCellsBelow(toBeMarked, marks, cols) : new Set<number>();
  if (emptyCells.some((cell) => below.has(cell))) return undefined;

  const named = new Set([...toBeMarked, ...emptyCells]);
  const isUnclaimed = (cell: number): boolean => marks[cell] === EMPTY && !named.has(cell);
  const supports = shuffle([...below].filter(isUnclaimed), random);
  const others = shuffle(range(marks.length).filter(isUnclaimed), random);
  if (!preferredOwner) return { required, supports, preferred: new Map(), others };

  // This puts the bottom row at the end of the list, so that the board fills from the floor up.
  if (gravity) others.sort((a, b) => rowOf(a, cols) - rowOf(b, cols));
  return { required, supports, preferred: groupBy(others, preferredOwner), others };
}

/** The cells that gravity fills before the given ones can be played. */
function emptyCellsBelow(cells: Cells, marks: Marks, cols: number): Set<number> {
  const below = new Set<number>();
  for (const top of cells) {
    if (marks[top] !== EMPTY) continue;
    for (let cell = top + cols; cell < marks.length && marks[cell] === EMPTY; cell += cols) {
      below.add(cell);
    }
  }
  return below;
}

/** Adds marks to a game without letting anybody win. */
class BoardFiller {
  markCount = 0;
  private budget: number;

  constructor(private readonly game: Game) {
    this.budget = BASE_BUDGET + BUDGET_PER_CELL * game.board.marks.length;
  }

  /**
   * Plays the last cell of the list that is legal and does not win, and says whether there was one.
   * It removes that cell from the list, along with any that it finds already taken.
   */
  playOneOf(cells: number[]): boolean {
    const { marks } = this.game.board;
    for (let i = cells.length - 1; i >= 0; i--) {
      this.budget--;
      if (this.budget <= 0) return false;
      if (marks[cells[i]] !== EMPTY) {
        cells.splice(i, 1);
      } else if (this.playUnlessItWins(cells[i])) {
        cells.splice(i, 1);
        return true;
      }
    }
    return false;
  }

  private playUnlessItWins(cell: number): boolean {
    const { game } = this;
    if (!isPlayable(game.compiled, game.board.marks, cell)) return false;
    playCell(game, cell);
    if (game.status === 'won') {
      game.undo();
      return false;
    }
    this.markCount++;
    return true;
  }
}
