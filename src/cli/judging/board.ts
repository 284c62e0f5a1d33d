// The verdict on a printed board, in words.
import type { Board } from '../../board/board.js';
import { symbolOf } from '../../board/marks.js';
import { compileRules } from '../../game/compile.js';
import type { Verdict } from '../../game/judge.js';
import { readPosition } from '../../game/position.js';
import type { Rules } from '../../game/rules.js';
import { boardToText } from '../../render/board-text.js';

const LARGEST_DRAWN_SIDE = 30;

export function drawBoard(board: Board, { wins }: Verdict): string {
  const isDrawable = Math.max(board.rows, board.cols) <= LARGEST_DRAWN_SIDE;
  return isDrawable ? `${boardToText(board, { wins })}\n\n` : '';
}

/** Whether the counts of marks rule out the player who is supposed to have moved first. */
export function isOutOfTurn(board: Board, rules: Rules): boolean {
  const position = readPosition(compileRules(rules), board);
  return 'cause' in position && position.cause === 'turn-order';
}

export function describeVerdict({ winner, turn, reason }: Verdict, symbols: string[] = []): string {
  const nameOf = (player: number): string => symbols.at(player - 1) ?? symbolOf(player);
  if (reason !== null) return `This board is impossible. ${reason}`;
  if (winner !== null) return `${nameOf(winner)} has won.`;
  if (turn !== null) return `Nobody has won yet, and it is ${nameOf(turn)}'s turn.`;
  return 'The game is a draw.';
}
