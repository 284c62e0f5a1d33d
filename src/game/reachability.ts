// Whether the marks of a position can be taken back one by one without passing through a win.
// Only gravity, which orders the marks, and `exact`, where a mark can undo a win, make that hard.
import { neighbourhood, EMPTY, FREE, type Marks } from '../board/cells.js';
import { checkLimit, MAX_DEAD_ENDS } from '../internal/limits.js';
import { range } from '../internal/lists.js';
import { isCovered } from './gravity.js';
import { playerAfter, type CompiledRules } from './rules.js';

/** Charges work to one call of `judge`, in dead ends or what costs as much. */
export type Spend = (work: number) => void;

export function createBudget(): Spend {
  let spent = 0;
  return (work) => {
    checkLimit(
      Math.floor((spent += work)),
      MAX_DEAD_ENDS,
      'dead ends in the search for a game that reaches this board',
    );
  };
}

/** For a position of `count` marks in which nobody has won. */
export function canUnwind(
  compiled: CompiledRules,
  position: Marks,
  count: number,
  spend: Spend,
): boolean {
  const { rules } = compiled;
  if (!rules.gravity && !rules.win.exact) return true;
  const marks = position.slice();
  if (rules.gravity) {
    const whose = (taken: number): number => playerAfter(rules, count - 1 - taken);
    return takeAll(compiled, marks, stacksOf(marks, rules.cols), whose, spend);
  }
  // Without gravity any turn order will do, so each clump of overlong runs is a puzzle of its own.
  return range(rules.players, 1).every((player) =>
    clumpsOf(compiled, marks, player).every((clump) =>
      takeAll(
        compiled,
        marks,
        clump.map((cell) => [cell]),
        () => player,
        spend,
      ),
    ),
  );
}

/** The piles of marks, each from the top down, tallest first. */
function stacksOf(marks: Marks, cols: number): number[][] {
  const stacks = [];
  for (let top = 0; top < marks.length; top++) {
    if (marks[top] <= EMPTY || isCovered(marks, top, cols)) continue;
    const stack = [];
    for (let cell = top; marks[cell] > EMPTY; cell += cols) stack.push(cell);
    stacks.push(stack);
  }
  return stacks;
}

/** A player's marks that lie in runs too long to win, grouped where they touch. */
function clumpsOf({ matcher, layout }: CompiledRules, marks: Marks, player: number): number[][] {
  const left = new Set<number>();
  for (const { cells } of matcher.find(marks, player, 0, true))
    for (const cell of cells) left.add(cell);
  const clumps = [];
  for (const first of left) {
    const clump = [first];
    left.delete(first);
    for (const cell of clump)
      clump.push(...neighbourhood(cell, layout).filter((next) => left.delete(next)));
    clumps.push(clump.filter((cell) => marks[cell] === player));
  }
  return clumps;
}

/**
 * Depth-first search for an order that empties every stack from the top, taking a mark of
 * `whose(taken)` each time. It remembers dead ends by how much of each stack is gone.
 */
function takeAll(
  compiled: CompiledRules,
  marks: Marks,
  stacks: readonly number[][],
  whose: (taken: number) => number,
  spend: Spend,
): boolean {
  const total = stacks.reduce((sum, stack) => sum + stack.length, 0);
  const gone = stacks.map(() => 0);
  const fitsNumber = stacks.reduce((states, stack) => states * (stack.length + 1), 1) < 2 ** 53;
  const key = (): number | string =>
    fitsNumber
      ? stacks.reduce((sum, stack, i) => sum * (stack.length + 1) + gone[i], 0)
      : gone.join();
  const keyCost = fitsNumber ? 1 : 2 + stacks.length / 8;
  const deadEnds = new Set<number | string>();
  const isDeadEnd = (): boolean => {
    if (deadEnds.size === 0) return false;
    spend(keyCost / 4);
    return deadEnds.has(key());
  };
  const bares = (cell: number, player: number): boolean => {
    if (!compiled.rules.win.exact) return false;
    spend(1);
    return neighbourhood(cell, compiled.layout).some(
      (next) =>
        (marks[next] === player || marks[next] === FREE) &&
        compiled.matcher.completes(marks, next, player),
    );
  };

  // Each step holds the stack that it took from, and how many stacks it tried before that one.
  const path: { stack: number; tried: number }[] = [];
  for (let tried = 0; path.length < total;) {
    if (tried === stacks.length) {
      spend(keyCost);
      deadEnds.add(key());
      const step = path.pop();
      if (!step) return false;
      marks[stacks[step.stack][--gone[step.stack]]] = whose(path.length);
      tried = step.tried + 1;
      continue;
    }
    // Going round from the last stack taken wears them all down evenly, which keeps choices open.
    const stack = ((path.at(-1)?.stack ?? -1) + 1 + tried) % stacks.length;
    const player = whose(path.length);
    const cell = stacks[stack].at(gone[stack]);
    if (cell !== undefined && marks[cell] === player) {
      marks[cell] = EMPTY;
      gone[stack]++;
      if (!bares(cell, player) && !isDeadEnd()) {
        path.push({ stack, tried });
        tried = 0;
        continue;
      }
      marks[cell] = player;
      gone[stack]--;
    }
    tried++;
  }
  return true;
}
