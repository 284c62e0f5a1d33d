import { toBoard, type BoardLike } from '../board/board.js';
import { cellOf, type Cell } from '../board/cells.js';
import { layoutOf } from '../board/layout.js';
import { MAX_PLAYERS, type Marks } from '../board/marks.js';
import { checkInteger } from '../internal/checks.js';
import { range } from '../internal/lists.js';
import { collectPatterns, type PatternMatcher } from './matcher.js';
import { checkStrategy, type WinStrategy } from './strategy.js';

/** A complete pattern. */
export interface Win {
  /** Whose pattern it is. */
  readonly player: number;
  /** The name of the innermost strategy that it comes from. */
  readonly name: string;
  /** Its cells, free ones included, except in a win of `partOf`. A line's go from one end to the other. */
  readonly cells: readonly Cell[];
}

export const NO_WINS: readonly Win[] = /* @__PURE__ */ Object.freeze([]);

export function winsOf(matcher: PatternMatcher, marks: Marks, player: number, cols: number): Win[] {
  return collectPatterns(matcher.find(marks, player, 0)).map(({ name, cells }) => ({
    player,
    name,
    cells: cells.map((index) => cellOf(index, cols)),
  }));
}

/** Checks the arguments that every question about a board starts with. */
export function matcherFor(
  board: BoardLike,
  strategy: WinStrategy,
): { matcher: PatternMatcher; marks: Marks; cols: number } {
  const checked = toBoard(board);
  const { marks, cols, blanks } = checked;
  const layout = layoutOf(checked, marks, blanks);
  return { matcher: checkStrategy(strategy, 'strategy').matcherOn(layout), marks, cols };
}

export function checkPlayer(player: unknown): number {
  return checkInteger(player, 'player', 1, MAX_PLAYERS);
}

/**
 * Every complete pattern of one player, or of all who have a mark on the board. `allOf` and
 * `atLeast` list their parts once the whole is met. It does not ask how the board arose: see `judge`.
 *
 * @example
 * findWins([[1, 1, 1], [2, 2, 0], [0, 0, 0]], inARow(3)); // the top row, for player 1
 * @throws `invalid-board`, `invalid-rules`, `too-large`
 */
export function findWins(board: BoardLike, strategy: WinStrategy, player?: number): Win[] {
  const { matcher, marks, cols } = matcherFor(board, strategy);
  if (player !== undefined) return winsOf(matcher, marks, checkPlayer(player), cols);
  const players = range(MAX_PLAYERS, 1).filter((each) => marks.includes(each));
  // With no mark on the board, free cells alone may still win.
  if (players.length === 0) players.push(1);
  return players.flatMap((each) => winsOf(matcher, marks, each, cols));
}

/**
 * The patterns of a strategy on a board, each once, made as they are asked for. Players' marks
 * make no difference. For `allOf` and `atLeast`, these are the patterns of the parts, and for
 * `partOf`, each cell that can count.
 *
 * @example
 * [...patternsOf(new Board({ rows: 5, cols: 5 }), anyLine())].length; // 12
 * @throws `invalid-board`, `invalid-rules`, `too-large`
 */
export function patternsOf(board: BoardLike, strategy: WinStrategy): IterableIterator<Cell[]> {
  const { matcher, cols } = matcherFor(board, strategy);
  // The generator is separate, so that bad arguments are reported now and not on the first step.
  function* patterns(): Generator<Cell[]> {
    for (const { cells } of matcher.patterns()) yield cells.map((index) => cellOf(index, cols));
  }
  return patterns();
}
