import type { BoardLike } from '../board/board.js';
import type { WithUndefined } from '../internal/checks.js';
import { winsOf, type Win } from '../strategies/wins.js';
import { compileRules } from './compile.js';
import { readPosition, type Status } from './position.js';
import { whyUnreachable } from './reachability.js';
import { playerAfter, winnerIfCompleted, type Rules } from './rules.js';

/** What {@link judge} makes of a position. */
export interface Verdict {
  /** A game's status, or `'impossible'` if no legal game reaches the board. */
  readonly status: Status | 'impossible';
  /** The player who has won, or `null`. */
  readonly winner: number | null;
  /** The patterns that ended the game. */
  readonly wins: readonly Win[];
  /** The player to move, or `null` unless the game goes on. */
  readonly turn: number | null;
  /** Why the board is impossible, or `null` if it is not. */
  readonly reason: string | null;
}

/**
 * Judges a position that has no history: who has won, whose turn it is, or why it cannot arise.
 *
 * @example
 * judge(parseBoard('XXX/OO./O..'), ticTacToe()).status; // 'impossible'
 * @throws `invalid-board`, `invalid-rules`; `too-large` if the search for a legal game is too long
 */
export function judge(board: BoardLike, rules: WithUndefined<Rules>): Verdict {
  const compiled = compileRules(rules);
  const position = readPosition(compiled, board);
  if ('reason' in position) return impossible(position.reason);
  const reason = whyUnreachable(compiled, position);
  if (reason !== undefined) return impossible(reason);

  const { marks, markCount, status } = position;
  if (status === 'won') {
    const lastMover = playerAfter(compiled.rules, markCount - 1);
    const winner = winnerIfCompleted(compiled.rules, lastMover);
    const wins = winsOf(compiled.matcher, marks, lastMover, compiled.rules.cols);
    return { status, winner, wins, turn: null, reason: null };
  }
  const turn = status === 'playing' ? playerAfter(compiled.rules, markCount) : null;
  return { status, winner: null, wins: [], turn, reason: null };
}

function impossible(reason: string): Verdict {
  return { status: 'impossible', winner: null, wins: [], turn: null, reason };
}
