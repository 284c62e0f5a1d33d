// The search behind `judge`: is there an order in which piles of marks can be taken off the board?
import { neighbourhood, type Marks } from '../board/cells.js';
import { EMPTY, FREE } from '../board/marks.js';
import { checkLimit, MAX_DEAD_ENDS } from '../internal/limits.js';
import type { CompiledRules } from './rules.js';

/** The work that one call of `judge` may do. Its unit is the time that one dead end takes. */
export class SearchBudget {
  private spent = 0;

  spend(work: number): void {
    this.spent += work;
    const what = 'dead ends in the search for a game that reaches this board';
    checkLimit(Math.floor(this.spent), MAX_DEAD_ENDS, what);
  }
}

/** Cells from the top down. Only the topmost that is left can be taken. */
type Pile = readonly number[];

/**
 * Depth-first search with backtracking, for an order that takes every mark and never shows a win.
 * `moverOf(n)` is the player whose mark must go once n have gone. It changes `marks`. The search
 * keeps a stack of its own, because a board can have more marks than the call stack has room for.
 */
export function canTakeBackPiles(
  compiled: CompiledRules,
  marks: Marks,
  piles: readonly Pile[],
  moverOf: (takenBack: number) => number,
  budget: SearchBudget,
): boolean {
  const total = piles.reduce((sum, pile) => sum + pile.length, 0);
  const takenFrom = piles.map(() => 0);
  const deadEnds = new DeadEnds(piles, budget);
  /** For each mark taken: its pile, and how many other piles had been tried first. */
  const path: { pile: number; tried: number }[] = [];

  /** Takes the top mark of a pile, unless that is illegal or is known to lead nowhere. */
  function tryToTake(pile: number): boolean {
    const player = moverOf(path.length);
    const cell = piles[pile].at(takenFrom[pile]);
    if (cell === undefined || marks[cell] !== player) return false;
    marks[cell] = EMPTY;
    takenFrom[pile]++;
    if (!exposesExactLine(cell, player) && !deadEnds.has(takenFrom)) return true;
    putBack(pile);
    return false;
  }

  function putBack(pile: number): void {
    takenFrom[pile]--;
    marks[piles[pile][takenFrom[pile]]] = moverOf(path.length);
  }

  /** Whether emptying a cell has cut an overlong run down to a winning one. */
  function exposesExactLine(cell: number, player: number): boolean {
    if (!compiled.rules.win.exact) return false;
    budget.spend(1);
    return neighbourhood(cell, compiled.layout)
      .filter((next) => marks[next] === player || marks[next] === FREE)
      .some((next) => compiled.matcher.completes(marks, next, player));
  }

  let tried = 0;
  while (path.length < total) {
    if (tried < piles.length) {
      // Going round from the last pile taken wears them all down evenly, which keeps choices open.
      const lastPile = path.at(-1)?.pile ?? -1;
      const pile = (lastPile + 1 + tried) % piles.length;
      if (tryToTake(pile)) {
        path.push({ pile, tried });
        tried = 0;
      } else {
        tried++;
      }
    } else {
      deadEnds.add(takenFrom);
      const step = path.pop();
      if (!step) return false;
      putBack(step.pile);
      tried = step.tried + 1;
    }
  }
  return true;
}

// Rough costs, in the budget's unit, so that the budget lasts about as long on any board.
const TEXT_KEY_COST = 2;
const TEXT_KEY_COST_PER_PILE = 1 / 8;
const LOOKUP_SHARE = 1 / 4;

/** The states from which the search has failed. A state is how much has gone from each pile. */
class DeadEnds {
  private readonly keys = new Set<number | string>();
  /** Whether every state can have a number of its own, which is a quicker key than text. */
  private readonly fitsInNumber: boolean;
  private readonly cost: number;

  constructor(
    private readonly piles: readonly Pile[],
    private readonly budget: SearchBudget,
  ) {
    const stateCount = piles.reduce((product, pile) => product * (pile.length + 1), 1);
    this.fitsInNumber = stateCount <= Number.MAX_SAFE_INTEGER;
    this.cost = this.fitsInNumber ? 1 : TEXT_KEY_COST + TEXT_KEY_COST_PER_PILE * piles.length;
  }

  add(takenFrom: readonly number[]): void {
    this.budget.spend(this.cost);
    this.keys.add(this.keyOf(takenFrom));
  }

  has(takenFrom: readonly number[]): boolean {
    if (this.keys.size === 0) return false;
    this.budget.spend(this.cost * LOOKUP_SHARE);
    return this.keys.has(this.keyOf(takenFrom));
  }

  private keyOf(takenFrom: readonly number[]): number | string {
    if (!this.fitsInNumber) return takenFrom.join();
    // A mixed-radix number, with one digit for each pile.
    return this.piles.reduce((key, pile, i) => key * (pile.length + 1) + takenFrom[i], 0);
  }
}
