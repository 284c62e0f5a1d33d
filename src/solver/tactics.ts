// Questions about a single move, which need no search. They hold for any number of players.
import { neighbourhood, type Size } from '../board/cells.js';
import { EMPTY, type Marks } from '../board/marks.js';
import { isPlayable } from '../game/moves.js';
import { nextPlayer } from '../game/rules.js';
import { MAX_SOLVED_CELLS } from './budget.js';
import type { BoardPosition, SearchPosition } from './position.js';

/** One block cannot stop this many threats. */
export const THREATS_IN_FORK = 2;
/** With a greater share of empty cells than this, it is quicker to look only beside the marks. */
const SPARSE_BOARD_SHARE = 0.98;

/** Whether the player would complete the strategy by marking an empty cell. */
export function completesAt(position: BoardPosition, cell: number, player: number): boolean {
  const { compiled, marks } = position;
  marks[cell] = player;
  const completes = compiled.matcher.completes(marks, cell, player);
  marks[cell] = EMPTY;
  return completes;
}

export function legalCells({ compiled, marks }: SearchPosition): number[] {
  const cells = [];
  for (let cell = 0; cell < marks.length; cell++) {
    if (isPlayable(compiled, marks, cell)) cells.push(cell);
  }
  return cells;
}

/** The empty cells beside a mark. By default, any mark but `EMPTY` counts. */
export function cellsBesideMarks(
  marks: Marks,
  size: Size,
  counts = (mark: number): boolean => mark !== EMPTY,
): Set<number> {
  const cells = new Set<number>();
  for (let cell = 0; cell < marks.length; cell++) {
    if (!counts(marks[cell])) continue;
    for (const neighbour of neighbourhood(cell, size)) {
      if (marks[neighbour] === EMPTY) cells.add(neighbour);
    }
  }
  return cells;
}

export function legalCellsBesideMarks(position: BoardPosition): number[] {
  const { compiled, marks } = position;
  return [...cellsBesideMarks(marks, compiled.rules)].filter((cell) =>
    isPlayable(compiled, marks, cell),
  );
}

/** Legal cells that include every cell in which some player would complete the strategy. */
export function cellsThatMayComplete(position: SearchPosition): number[] {
  const { compiled, marks } = position;
  const cells = shortlist(position)?.filter((cell) => isPlayable(compiled, marks, cell));
  return cells ?? legalCells(position);
}

/** A few empty cells that include all that would complete the strategy, where that saves time. */
function shortlist(position: BoardPosition): number[] | undefined {
  const { compiled, marks, empties } = position;
  const { line } = compiled.rules.win;
  if (!line) return marks.length > MAX_SOLVED_CELLS ? lastGaps(position) : undefined;
  // The last cell of a line touches another of its cells, unless the line is one cell long.
  const isSparse = empties > SPARSE_BOARD_SHARE * marks.length;
  return line.k > 1 && isSparse ? [...cellsBesideMarks(marks, compiled.rules)] : undefined;
}

/** The empty cell of each pattern that some player lacks only one cell of, in reading order. */
function lastGaps({ compiled, marks }: BoardPosition): number[] {
  const gaps = new Set<number>();
  for (let player = 1; player <= compiled.rules.players; player++) {
    for (const { cells } of compiled.matcher.find(marks, player, 1, { ignoreExact: true })) {
      for (const cell of cells) if (marks[cell] === EMPTY) gaps.add(cell);
    }
  }
  return [...gaps].sort((a, b) => a - b);
}

/** The first `limit` empty cells, playable or not, in which the player would complete the strategy. */
export function completingCells(position: BoardPosition, player: number, limit: number): number[] {
  const { marks } = position;
  const cells = [];
  for (const cell of shortlist(position)?.sort((a, b) => a - b) ?? marks.keys()) {
    if (marks[cell] === EMPTY && completesAt(position, cell, player)) cells.push(cell);
    if (cells.length === limit) break;
  }
  return cells;
}

/** The legal cells in which the player would complete the strategy. */
export function winningCells(position: SearchPosition, player: number): number[] {
  return cellsThatMayComplete(position).filter((cell) => completesAt(position, cell, player));
}

/** Whether a move neither loses at once under misère, nor lets the next player win on top of it. */
export function isSafe(position: SearchPosition, cell: number): boolean {
  const { marks, turn } = position;
  const { rules } = position.compiled;
  if (rules.misere) return !completesAt(position, cell, turn);
  if (!rules.gravity || rules.players === 1) return true;

  const above = cell - rules.cols;
  if (above < 0 || marks[above] !== EMPTY) return true;
  marks[cell] = turn;
  const nextPlayerWins = completesAt(position, above, nextPlayer(rules, turn));
  marks[cell] = EMPTY;
  return !nextPlayerWins;
}

/** A move that wins, or else one that blocks the first of the other players who could win. */
export function winOrBlock(position: SearchPosition): number | undefined {
  const { rules } = position.compiled;
  if (rules.misere) return undefined;
  const cells = cellsThatMayComplete(position);
  for (let turnsAway = 0; turnsAway < rules.players; turnsAway++) {
    const player = nextPlayer(rules, position.turn, turnsAway);
    // Blocking a later player is no use if it hands the next player a win.
    const mustBeSafe = turnsAway > 1;
    for (const cell of cells) {
      if (!completesAt(position, cell, player)) continue;
      if (!mustBeSafe || isSafe(position, cell)) return cell;
    }
  }
  return undefined;
}
