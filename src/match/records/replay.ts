// Plays a record through a variant's rules, as far as its moves are legal.
import { isOnBoard } from '../../board/cells.js';
import { EMPTY } from '../../board/marks.js';
import { fail } from '../../errors.js';
import { listOf } from '../../internal/lists.js';
import { Match, type AnyMatch } from '../match.js';
import type { MarkMove, Refusal } from '../types.js';
import type { AnyVariant } from '../variant.js';
import type { Conventions } from './conventions.js';
import type { GameRecord } from './record.js';

export interface Replay {
  /** The position after the last legal move. */
  readonly match: AnyMatch;
  /** The move after that, if there is one. */
  readonly illegal?: Refusal & { readonly stone: MarkMove };
  readonly conventions: Conventions;
}

export function replay(record: GameRecord, variant: AnyVariant, conventions: Conventions): Replay {
  const match = startOf(record, variant);
  const played = record.moves.slice(record.setUp);
  for (const [i, stone] of played.entries()) {
    const isLast = i === played.length - 1;
    if (isLast && conventions.finishesTurns && finishesWinningTurn(match, stone)) break;
    const refusal = match.whyNot(stone);
    if (refusal) return { match, illegal: { ...refusal, stone }, conventions };
    match.play(stone);
  }
  return { match, conventions };
}

/** In wild, notakto, and order and chaos, the colour of a stone does not show who placed it. */
export function hasColours(variant: AnyVariant): boolean {
  const start = variant.start();
  return variant.markOf(start, 1) !== variant.markOf(start, 2);
}

function startOf({ rows, cols, moves, setUp }: GameRecord, variant: AnyVariant): AnyMatch {
  const needed = variant.start().board;
  if (needed.rows !== rows || needed.cols !== cols) {
    const sizes = `${needed.rows}×${needed.cols}, and the record's is ${rows}×${cols}`;
    fail('invalid-rules', `The rules need a board of ${sizes}.`);
  }
  if (setUp === undefined) return new Match(variant);
  const board = listOf(rows, () => listOf(cols, () => EMPTY));
  for (const { row, col, mark } of moves.slice(0, setUp)) board[row][col] = mark;
  const turn = hasColours(variant) ? moves.at(setUp)?.mark : undefined;
  return new Match(variant, { board, turn });
}

/** Whether the stone is the rest of a turn that has won already. */
function finishesWinningTurn(match: AnyMatch, { row, col, mark }: MarkMove): boolean {
  const { winner, state, board } = match;
  const isSameTurn = winner === mark && state.turn === mark;
  return isSameTurn && isOnBoard(board, row, col) && board.get(row, col) === EMPTY;
}
