// Plays a record through a variant's rules, as far as its moves are legal.
import { EMPTY, isOnBoard } from '../../board/cells.js';
import { fail } from '../../errors.js';
import { listOf } from '../../internal/lists.js';
import { Match, type AnyMatch } from '../../match/match.js';
import type { GameRecord } from '../../match/records/record.js';
import type { MarkMove, Refusal } from '../../match/types.js';
import type { AnyVariant } from '../../match/variant.js';

export interface Replay {
  /** The position after the last legal move. */
  readonly match: AnyMatch;
  /** The move after that, if there is one. */
  readonly illegal?: Refusal & { readonly stone: MarkMove };
}

export function replay(record: GameRecord, variant: AnyVariant): Replay {
  const match = startOf(record, variant);
  const played = record.moves.slice(record.setUp);
  for (const [i, stone] of played.entries()) {
    if (i === played.length - 1 && finishesWinningTurn(match, stone)) break;
    const refusal = match.whyNot(stone);
    if (refusal) return { match, illegal: { ...refusal, stone } };
    match.play(stone);
  }
  return { match };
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

/** Connect6 servers take a turn's two stones together, even when the first of them wins. */
function finishesWinningTurn(match: AnyMatch, { row, col, mark }: MarkMove): boolean {
  const { variant, winner, state, board } = match;
  const isSameTurn = variant.name === 'connect6' && winner === mark && state.turn === mark;
  return isSameTurn && isOnBoard(board, row, col) && board.get(row, col) === EMPTY;
}
