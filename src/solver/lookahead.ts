// Judgement, for where the exact search cannot reach: a narrow alpha-beta on the patterns' weights.
import { EMPTY } from '../board/cells.js';
import { layoutOf } from '../board/layout.js';
import { listOf } from '../internal/lists.js';
import { Budget } from './budget.js';
import { patternsOf, Survey } from './survey.js';
import type { Scene } from './tactics.js';

const WINDOW = 19;
const BREADTH = 8;
const DEPTH = 8;
const WIN = 1e12;

/** A survey of the board. For lines on a large one, it covers only a window round `focus`. */
export function surveyNear(scene: Scene, focus: number, budget: Budget): Survey {
  const { compiled, marks, line } = scene;
  const { rows, cols, win } = compiled.rules;
  const side = line && !line.wrap ? Math.max(WINDOW, 2 * line.k) : Infinity;
  const size = { rows: Math.min(rows, side), cols: Math.min(cols, side) };
  const start = (at: number, length: number, whole: number): number =>
    Math.max(0, Math.min(whole - length, at - (length >> 1)));
  const corner =
    start(Math.floor(focus / cols), size.rows, rows) * cols + start(focus % cols, size.cols, cols);
  if (size.rows * size.cols > 100 * 100) budget.giveUp();
  const cells = listOf(
    size.rows * size.cols,
    (i) => corner + Math.floor(i / size.cols) * cols + (i % size.cols),
  );
  const matcher =
    cells.length === marks.length
      ? compiled.matcher
      : win.matcherOn(
          layoutOf(
            size,
            Int8Array.from(cells, (cell) => marks[cell]),
          ),
        );
  // One window of lines is listed so soon that even the least budget can afford it.
  const { starts, items } = patternsOf(
    matcher,
    line && cells.length <= WINDOW ** 2 ? new Budget(0, Infinity) : budget,
  );
  const open = cells.filter((cell) => marks[cell] === EMPTY);
  return new Survey(
    { ...scene, marks: marks.slice() },
    { starts, items: items.map((i) => cells[i]) },
    open,
  );
}

/** Searches two players' best few moves, deeper and deeper, and tells `report` each depth's choice. */
export function lookAhead(
  survey: Survey,
  candidates: number[],
  budget: Budget,
  report: (cell: number) => void,
): void {
  const { marks, compiled, turn, empties } = survey.scene;
  const { misere } = compiled.rules;

  function after(cell: number, player: number, depth: number, alpha: number, beta: number): number {
    marks[cell] = player;
    const score = -search(3 - player, depth - 1, -beta, -alpha);
    marks[cell] = EMPTY;
    return score;
  }

  function search(player: number, depth: number, alpha: number, beta: number): number {
    budget.visit();
    survey.take(player);
    const { mine, theirs } = survey;
    if (!misere && mine.finishes.length > 0) return WIN + depth;
    if (!misere && theirs.finishes.length > 1) return -WIN - depth + 1;
    const isForced = !misere && theirs.finishes.length > 0;
    // A forced move is followed past the horizon, as the score would mean nothing before it.
    if (depth <= (isForced ? -2 * DEPTH : 0))
      return (misere ? -1 : 1) * (1.5 * mine.strength - theirs.strength);
    const legal = isForced ? [...theirs.finishes] : survey.ranked();
    if (legal.length === 0) return 0;
    let best = -WIN - depth;
    for (const cell of legal.filter((each) => !mine.finishes.includes(each)).slice(0, BREADTH)) {
      best = Math.max(best, after(cell, player, depth, Math.max(alpha, best), beta));
      if (best >= beta) break;
    }
    return best;
  }

  let moves = candidates.slice(0, 2 * BREADTH);
  for (let depth = 2; depth <= Math.min(DEPTH, empties); depth += 2) {
    let best = { cell: moves[0], score: -Infinity };
    for (const cell of moves) {
      const score = after(cell, turn, depth, best.score, Infinity);
      if (score > best.score) best = { cell, score };
    }
    report(best.cell);
    if (Math.abs(best.score) > WIN / 2) return;
    moves = [best.cell, ...moves.filter((cell) => cell !== best.cell)];
  }
}
