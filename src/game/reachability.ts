// Whether a legal game reaches a position. This is retrograde analysis: the marks are taken back
// one by one, and no board on the way may be a finished game. Only two rules make that hard:
// gravity, which fixes the order of the marks in a pile, and `exact`, where a mark can undo a win.
import { isPlayerMark, neighbourhood, type Marks } from '../board/cells.js';
import { EMPTY } from '../board/marks.js';
import { range } from '../internal/lists.js';
import { collectPatterns, hasWon, winsWithOnePattern } from '../strategies/matcher.js';
import { isCovered } from './gravity.js';
import { playedAfterWin, statusIfUnwon, type Position } from './position.js';
import { playerAfter, type CompiledRules } from './rules.js';
import { canTakeBackPiles, SearchBudget } from './take-back.js';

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
