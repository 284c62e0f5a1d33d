import type { BoardLike } from '../board/board.js';
import { EMPTY } from '../board/cells.js';
import { collectPatterns, hasWon, winsWithOnePattern } from '../strategies/matchers/matcher.js';
import { winsOf, type Win } from '../strategies/wins.js';
import { isCovered } from './gravity.js';
import { playedOn, readPosition, statusIfUnwon, type Position, type Status } from './position.js';
import {
  playerAfter,
  compileRules,
  winnerIfCompleted,
  type Rules,
  type CompiledRules,
} from './rules.js';
import { canUnwind, createBudget } from './reachability.js';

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

/** Scanning this many cells costs about as much as one dead end of the search. */
const CELLS_A_DEAD_END = 40;

/**
 * Judges a position that has no history: who has won, whose turn it is, or why it cannot arise.
 *
 * @example
 * judge(parseBoard('XXX/OO./O..'), ticTacToe()).status; // 'impossible'
 * @throws `invalid-board`, `invalid-rules`; `too-large` if the search for a legal game is too long
 */
export function judge(board: BoardLike, rules: Rules): Verdict {
  const compiled = compileRules(rules);
  const position = readPosition(compiled, board);
  if (typeof position === 'string') return impossible(position);
  const reason = whyUnreachable(compiled, position);
  if (reason) return impossible(reason);
  const { marks, count, status } = position;
  const last = playerAfter(compiled.rules, count - 1);
  return {
    status,
    winner: status === 'won' ? winnerIfCompleted(compiled.rules, last) : null,
    wins: status === 'won' ? winsOf(compiled.matcher, marks, last, compiled.rules.cols) : [],
    turn: status === 'playing' ? playerAfter(compiled.rules, count) : null,
    reason: null,
  };
}

function impossible(reason: string): Verdict {
  return { status: 'impossible', winner: null, wins: [], turn: null, reason };
}

/** Looks for a last move that ended the game, if it has ended, and for a way to the board before it. */
function whyUnreachable(compiled: CompiledRules, position: Position): string | undefined {
  const { rules, matcher } = compiled;
  const { marks, count, status } = position;
  const spend = createBudget();
  const noOrder = rules.gravity
    ? 'No order of legal turns stacks the marks like this.'
    : 'Every order of these moves passes through an exact line, which would have ended the game.';
  if (status === 'playing' || (status === 'draw' && !rules.earlyDraw)) {
    return canUnwind(compiled, marks, count, spend) ? undefined : noOrder;
  }
  const last = playerAfter(rules, count - 1);
  let reason =
    status === 'won'
      ? playedOn(compiled, last)
      : 'Play went on after the game was drawn, with no pattern open to anyone.';
  for (const cell of lastMoveCandidates(compiled, position, last)) {
    if (marks[cell] !== last || (rules.gravity && isCovered(marks, cell, rules.cols))) continue;
    spend(marks.length / CELLS_A_DEAD_END);
    marks[cell] = EMPTY;
    const wasPlaying =
      !hasWon(matcher, marks, last) && statusIfUnwon(compiled, marks, count - 1) === 'playing';
    const reached = wasPlaying && canUnwind(compiled, marks, count - 1, spend);
    marks[cell] = last;
    if (reached) return undefined;
    if (wasPlaying) reason = noOrder;
  }
  return reason;
}

function lastMoveCandidates(
  { matcher }: CompiledRules,
  { marks, status }: Position,
  last: number,
): Iterable<number> {
  if (status === 'draw') return marks.keys();
  if (!winsWithOnePattern(matcher))
    return new Set(collectPatterns(matcher.find(marks, last, 0)).flatMap(({ cells }) => cells));
  // Where one pattern wins, the last move is in all of them.
  let shared: readonly number[] | undefined;
  for (const { cells } of matcher.find(marks, last, 0)) {
    const own = new Set(cells);
    shared = (shared ?? cells).filter((cell) => own.has(cell));
    if (shared.length === 0) break;
  }
  return shared ?? [];
}
