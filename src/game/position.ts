// What can be told about a position from its marks alone, without searching for a way to reach it.
import { toBoard } from '../board/board.js';
import { EMPTY, describeCell, symbolOf, type Marks } from '../board/cells.js';
import { openingMarks } from '../board/layout.js';
import { fail } from '../errors.js';
import { listOf } from '../internal/lists.js';
import { hasWon, canStillWin } from '../strategies/matchers/matcher.js';
import { isSupported } from './gravity.js';
import { playerAfter, type CompiledRules } from './rules.js';

/** How a game stands. */
export type Status = 'playing' | 'won' | 'draw';

export interface Position {
  readonly marks: Marks;
  /** The number of marks that players have made. */
  readonly count: number;
  readonly status: Status;
}

/** The status of a position of `count` marks in which nobody has won. */
export function statusIfUnwon(
  { rules, matcher, playableCells }: CompiledRules,
  marks: Marks,
  count: number,
): Status {
  if (count === playableCells) return 'draw';
  if (!rules.earlyDraw) return 'playing';
  for (let player = rules.players; player > 0; player--)
    if (canStillWin(matcher, marks, player)) return 'playing';
  return 'draw';
}

/**
 * Checks a board's counts, support and winner. Gives the position, or why no game reaches it.
 * Where the rules have a free or blocked cell, the board may be empty.
 */
export function readPosition(compiled: CompiledRules, board: unknown): Position | string {
  const { rules, layout, matcher } = compiled;
  const { rows, cols, marks: given } = toBoard(board);
  if (rows !== rules.rows || cols !== rules.cols) {
    fail(
      'invalid-board',
      `A ${rows}×${cols} board does not fit ${rules.rows}×${rules.cols} rules.`,
    );
  }
  const marks = openingMarks(layout);
  const players = listOf(rules.players, (n) => n + 1);
  const counts = listOf(rules.players, () => 0);
  let count = 0;
  // From the bottom up, so that what a mark rests on is in place.
  for (let index = marks.length; index--;) {
    const mark = given[index];
    if (mark === EMPTY || mark === marks[index]) continue;
    const stray = marks[index] !== EMPTY || !players.includes(mark);
    if (stray || (rules.gravity && !isSupported(marks, index, cols))) {
      return `${describeCell(index, cols)} holds ${symbolOf(mark)}, ${stray ? 'against the rules' : 'above an empty cell'}.`;
    }
    marks[index] = mark;
    counts[mark - 1]++;
    count++;
  }
  if (
    counts.some(
      (_, n) => counts[playerAfter(rules, n) - 1] !== Math.ceil((count - n) / rules.players),
    )
  ) {
    return `The players cannot have ${counts.join(' and ')} marks if ${symbolOf(rules.first)} moves first.`;
  }
  const done = players.filter((player) => hasWon(matcher, marks, player));
  const early = done.find((player) => player !== playerAfter(rules, count - 1));
  if (early) return playedOn(compiled, early);
  return { marks, count, status: done.length ? 'won' : statusIfUnwon(compiled, marks, count) };
}

export function playedOn({ rules }: CompiledRules, player: number): string {
  return `Play went on after ${symbolOf(player)} had ${rules.win.name}.`;
}
