// What can be told about a position from its marks alone, without searching for a way to reach it.
import { toBoard } from '../board/board.js';
import { describeCell } from '../board/cells.js';
import { openingMarks } from '../board/layout.js';
import { EMPTY, symbolOf, type Marks } from '../board/marks.js';
import { fail } from '../errors.js';
import { listOf, range } from '../internal/lists.js';
import { canStillWin, hasWon } from '../strategies/matcher.js';
import { isSupported } from './moves.js';
import { playerAfter, type CompiledRules, type Rules } from './rules.js';

/** How a game stands. */
export type Status = 'playing' | 'won' | 'draw';

export interface Position {
  readonly marks: Marks;
  /** The number of marks that players have made. */
  readonly markCount: number;
  readonly status: Status;
}

/** Why no game reaches a board. */
export interface Impossibility {
  readonly cause: 'misplaced-mark' | 'turn-order' | 'played-after-win';
  readonly reason: string;
}

/** The status of a position in which nobody has won. */
export function statusIfUnwon(compiled: CompiledRules, marks: Marks, markCount: number): Status {
  if (markCount === compiled.playableCells) return 'draw';
  return compiled.rules.earlyDraw && !canAnyoneWin(compiled, marks) ? 'draw' : 'playing';
}

function canAnyoneWin({ rules, matcher }: CompiledRules, marks: Marks): boolean {
  for (let player = 1; player <= rules.players; player++) {
    if (canStillWin(matcher, marks, player)) return true;
  }
  return false;
}

/**
 * Checks that a board's marks are allowed where they are, that the players have taken turns, and
 * that only the last to move has won. The board may be empty where a cell is free or blocked.
 */
export function readPosition(compiled: CompiledRules, board: unknown): Position | Impossibility {
  const { rules, matcher } = compiled;
  const placed = placeMarks(rules, openingMarks(compiled.layout), board);
  if ('reason' in placed) return placed;

  const { marks, counts } = placed;
  const markCount = counts.reduce((sum, count) => sum + count, 0);
  if (!haveTakenTurns(rules, counts, markCount)) {
    const reason = `The players cannot have ${counts.join(' and ')} marks if ${symbolOf(rules.first)} moves first.`;
    return { cause: 'turn-order', reason };
  }

  const lastMover = playerAfter(rules, markCount - 1);
  const winners = range(rules.players, 1).filter((player) => hasWon(matcher, marks, player));
  const earlierWinner = winners.find((player) => player !== lastMover);
  if (earlierWinner !== undefined) {
    return { cause: 'played-after-win', reason: playedAfterWin(rules, earlierWinner) };
  }
  const status = winners.length > 0 ? 'won' : statusIfUnwon(compiled, marks, markCount);
  return { marks, markCount, status };
}

export function playedAfterWin(rules: Rules, player: number): string {
  return `Play went on after ${symbolOf(player)} had ${rules.win.name}.`;
}

/** Copies the players' marks onto `marks`, which are the opening board's, and counts each player's. */
export function placeMarks(
  rules: Pick<Required<Rules>, 'rows' | 'cols' | 'players' | 'gravity'>,
  marks: Marks,
  board: unknown,
): { marks: Marks; counts: number[] } | Impossibility {
  const { rows, cols, marks: given } = toBoard(board);
  if (rows !== rules.rows || cols !== rules.cols) {
    fail(
      'invalid-board',
      `A ${rows}×${cols} board does not fit ${rules.rows}×${rules.cols} rules.`,
    );
  }
  const misplaced = (index: number, how: string): Impossibility => ({
    cause: 'misplaced-mark',
    reason: `${describeCell(index, cols)} holds ${symbolOf(given[index])}, ${how}.`,
  });
  const counts = listOf(rules.players, () => 0);
  // From the bottom up, so that whatever a mark rests on is already in place.
  for (let index = marks.length - 1; index >= 0; index--) {
    const mark = given[index];
    if (mark === EMPTY || mark === marks[index]) continue;
    const isPlayer = mark >= 1 && mark <= rules.players;
    if (!isPlayer || marks[index] !== EMPTY) return misplaced(index, 'against the rules');
    if (rules.gravity && !isSupported(marks, index, cols)) {
      return misplaced(index, 'above an empty cell');
    }
    marks[index] = mark;
    counts[mark - 1]++;
  }
  return { marks, counts };
}

/** Each player has one mark for each whole round, and one more if they have moved in this round. */
function haveTakenTurns(rules: Required<Rules>, counts: number[], markCount: number): boolean {
  const wholeRounds = Math.floor(markCount / rules.players);
  const movesThisRound = markCount % rules.players;
  return range(rules.players).every((seat) => {
    const expected = seat < movesThisRound ? wholeRounds + 1 : wholeRounds;
    return counts[playerAfter(rules, seat) - 1] === expected;
  });
}
