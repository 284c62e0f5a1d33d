import { EMPTY } from '../board/cells.js';
import { MAX_SOLVED_CELLS } from '../internal/limits.js';
import { range } from '../internal/lists.js';
import type { Budget } from './budget.js';
import { scoreAt, type Searcher } from './searcher.js';
import { patternsOf, Survey } from './survey.js';
import { lowerOf, Table, upperOf } from './table.js';
import type { Scene } from './tactics.js';

/** Deeper than this, the search would risk the stack. */
const DEEPEST = 2_000;

/** The search for any rules. It works from the patterns, and asks the core about each win. */
export class GeneralSearcher implements Searcher {
  private readonly survey: Survey;
  /** Two bits a cell, for the marks made since the search began. */
  private readonly key: Int32Array;
  private readonly table: Table;
  private turn: number;
  private empties: number;

  constructor(
    private readonly scene: Scene,
    private readonly budget: Budget,
  ) {
    const { marks, compiled } = scene;
    if (marks.length > MAX_SOLVED_CELLS) budget.giveUp();
    const cells = range(marks.length).filter((cell) => marks[cell] === EMPTY);
    this.survey = new Survey(scene, patternsOf(compiled.matcher, budget), cells);
    this.key = new Int32Array((marks.length + 15) >> 4);
    this.table = new Table(this.key);
    this.turn = scene.turn;
    this.empties = scene.empties;
  }

  moves(): number[] {
    this.survey.take(this.turn);
    return this.survey.ranked();
  }

  play(cell: number): void {
    this.scene.marks[cell] = this.turn;
    this.key[cell >> 4] ^= this.turn << (2 * cell);
    this.turn = 3 - this.turn;
    this.empties--;
  }

  undo(cell: number): void {
    this.empties++;
    this.turn = 3 - this.turn;
    this.key[cell >> 4] ^= this.turn << (2 * cell);
    this.scene.marks[cell] = EMPTY;
  }

  probe(guess: number): number {
    const { survey, table, empties } = this;
    const { misere, gravity, win } = this.scene.compiled.rules;
    this.budget.visit(this.key.length > 4 ? 0 : 63);
    if (this.scene.empties - empties > DEEPEST) this.budget.giveUp();
    if (empties === 0) return 0;
    const known = table.get();
    if (lowerOf(known) > guess) return lowerOf(known);
    if (upperOf(known) <= guess) return upperOf(known);

    survey.take(this.turn);
    const { mine, theirs, weights } = survey;
    if (!misere && mine.finishes.length > 0) return scoreAt(empties);
    if (!misere && theirs.finishes.length > 1) return -scoreAt(empties - 1);

    // Nobody completes a pattern sooner than they can fill its gaps. Nor do they at all, if the
    // other side can play anywhere and their potential is small enough (Erdős and Selfridge, 1973).
    const canBlock = !misere && !gravity;
    const myEnd =
      canBlock && mine.potential < 0.5
        ? 0
        : scoreAt(empties + 2 - 2 * Math.max(mine.fewest, misere ? 1 : 2));
    const theirEnd =
      canBlock && theirs.potential < 1 ? 0 : scoreAt(empties + 1 - 2 * theirs.fewest);
    const lower = Math.max(lowerOf(known), -(misere ? myEnd : theirEnd));
    const upper = Math.min(upperOf(known), misere ? theirEnd : myEnd);
    if (lower > guess) return lower;
    if (upper <= guess) return upper;

    // Cells that are in no open pattern are all alike, unless they hold up or lengthen something.
    let idle = 0;
    const isWorthTrying = (cell: number): boolean =>
      !mine.finishes.includes(cell) &&
      (weights[cell] > 0 || gravity || win.exact === true || idle++ === 0);
    const moves =
      !misere && theirs.finishes.length > 0
        ? [...theirs.finishes]
        : survey.ranked().filter(isWorthTrying);
    let best = -scoreAt(empties);
    for (const cell of moves) {
      this.play(cell);
      const score = -this.probe(-guess - 1);
      this.undo(cell);
      if (score > guess) {
        table.set(score, upper);
        return score;
      }
      best = Math.max(best, score);
    }
    table.set(lower, best);
    return best;
  }
}
