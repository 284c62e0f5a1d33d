// Whether a legal game reaches a position. This is retrograde analysis: the marks are taken back
// one by one, and no board on the way may be a finished game. Only two rules make that hard:
// gravity, which fixes the order of the marks in a pile, and `exact`, where a mark can undo a win.
import { neighbourhood } from '../board/cells.js';
import { EMPTY, FREE, isPlayerMark, type Marks } from '../board/marks.js';
import { checkLimit } from '../internal/checks.js';
import { range } from '../internal/lists.js';
import { collectPatterns, hasWon, winsWithOnePattern } from '../strategies/matcher.js';
import { isCovered } from './moves.js';
import { playedAfterWin, statusIfUnwon, type Position } from './position.js';
import { playerAfter, type CompiledRules } from './rules.js';

/** Limit: dead ends while `judge` searches for a game that reaches a board. */
const MAX_DEAD_ENDS = 1_000_000;

/** Scanning this many cells takes about as long as one dead end of the search. */
const CELLS_PER_DEAD_END = 40;

/** The reason why no legal game reaches a position, or `undefined` if one does. */
export function whyUnreachable(compiled: CompiledRules, position: Position): string | undefined {
  const { rules, matcher } = compiled;
  const { markCount, status } = position;
  const budget = new SearchBudget();
  const noLegalOrder = rules.gravity
    ? 'No order of legal turns stacks the marks like this.'
    : 'Every order of these moves passes through an exact line, which would have ended the game.';
  if (status === 'playing' || (status === 'draw' && !rules.earlyDraw)) {
    return canTakeBackAll(compiled, position.marks, markCount, budget) ? undefined : noLegalOrder;
  }

  // The last move ended the game, so the game must have been going on without that mark.
  const lastMover = playerAfter(rules, markCount - 1);
  const marks = position.marks.slice();
  let hasLastMove = false;
  for (const cell of lastMoveCandidates(compiled, position, lastMover)) {
    if (marks[cell] !== lastMover) continue;
    if (rules.gravity && isCovered(marks, cell, rules.cols)) continue;
    budget.spend(marks.length / CELLS_PER_DEAD_END);
    marks[cell] = EMPTY;
    const wasPlaying =
      !hasWon(matcher, marks, lastMover) &&
      statusIfUnwon(compiled, marks, markCount - 1) === 'playing';
    if (wasPlaying) {
      if (canTakeBackAll(compiled, marks, markCount - 1, budget)) return undefined;
      hasLastMove = true;
    }
    marks[cell] = lastMover;
  }
  if (hasLastMove) return noLegalOrder;
  return status === 'won'
    ? playedAfterWin(rules, lastMover)
    : 'Play went on after the game was drawn, with no pattern open to anyone.';
}

/** The cells at which a finished game may have ended. */
function lastMoveCandidates(
  { matcher }: CompiledRules,
  { marks, status }: Position,
  lastMover: number,
): Iterable<number> {
  if (status === 'draw') return marks.keys();
  const wins = matcher.find(marks, lastMover, 0);
  if (!winsWithOnePattern(matcher)) {
    return new Set(collectPatterns(wins).flatMap(({ cells }) => cells));
  }
  // Any one of the patterns would have ended the game, so the last move is in all of them.
  let shared: readonly number[] | undefined;
  for (const { cells } of wins) {
    const inPattern = new Set(cells);
    shared = (shared ?? cells).filter((cell) => inPattern.has(cell));
    if (shared.length === 0) break;
  }
  return shared ?? [];
}

/** Whether legal turns lead to a position in which nobody has won. */
function canTakeBackAll(
  compiled: CompiledRules,
  position: Marks,
  markCount: number,
  budget: SearchBudget,
): boolean {
  const { rules } = compiled;
  if (!rules.gravity && !rules.win.exact) return true;
  const marks = position.slice();
  if (rules.gravity) {
    const moverOf = (takenBack: number): number => playerAfter(rules, markCount - 1 - takenBack);
    return canTakeBackPiles(compiled, marks, pilesOf(marks, rules.cols), moverOf, budget);
  }
  // Without gravity, one player's marks do not affect the order of another's. Each group of
  // overlong runs is then a separate puzzle, in which every mark is a pile of its own.
  for (const player of range(rules.players, 1)) {
    for (const group of connectedGroups(compiled, marks, player)) {
      const piles = group.map((cell) => [cell]);
      if (!canTakeBackPiles(compiled, marks, piles, () => player, budget)) return false;
    }
  }
  return true;
}

/** The piles of marks, each from the top down. Those that reach highest come first. */
function pilesOf(marks: Marks, cols: number): number[][] {
  const piles = [];
  for (let top = 0; top < marks.length; top++) {
    if (!isPlayerMark(marks[top]) || isCovered(marks, top, cols)) continue;
    const pile = [];
    for (let cell = top; cell < marks.length && isPlayerMark(marks[cell]); cell += cols) {
      pile.push(cell);
    }
    piles.push(pile);
  }
  return piles;
}

/** The player's marks that lie in runs too long to win, grouped by breadth-first search. */
function connectedGroups(
  { matcher, layout }: CompiledRules,
  marks: Marks,
  player: number,
): number[][] {
  const ungrouped = new Set<number>();
  for (const { cells } of matcher.find(marks, player, 0, { ignoreExact: true })) {
    for (const cell of cells) ungrouped.add(cell);
  }
  const groups = [];
  for (const first of ungrouped) {
    ungrouped.delete(first);
    // The group is also the queue: the loop goes on to the cells that it adds.
    const group = [first];
    for (const cell of group) {
      for (const neighbour of neighbourhood(cell, layout)) {
        if (!ungrouped.has(neighbour)) continue;
        ungrouped.delete(neighbour);
        group.push(neighbour);
      }
    }
    groups.push(group.filter((cell) => marks[cell] === player));
  }
  return groups;
}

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
function canTakeBackPiles(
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
