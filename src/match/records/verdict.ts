// The verdict on one game of a record file, as data and in words. The record is played through a
// variant's rules, as far as its moves are legal.
import { cellName, includesCell, isOnBoard, type Cell } from '../../board/cells.js';
import { EMPTY } from '../../board/marks.js';
import { fail, type ErrorCode } from '../../errors.js';
import type { Refusal } from '../../game/moves.js';
import type { Status } from '../../game/position.js';
import type { GameResult } from '../../game/types.js';
import { listOf } from '../../internal/lists.js';
import { Match, type AnyMatch } from '../match.js';
import type { MarkMove } from '../moves.js';
import type { AnyVariant, Conventions } from '../variant.js';
import { BLACK, WHITE } from '../variants/shared.js';
import { DRAW, type GameRecord } from './record.js';

/** One line of `--format json`. docs/match.md describes the keys. */
export interface RecordVerdict {
  readonly status: Status | 'illegal';
  readonly winner: number | null;
  readonly reason: string | null;
  readonly moves: number;
  readonly illegal: { move: number; point: string | null; code: ErrorCode } | null;
  readonly stated: number | null;
  readonly disagrees: boolean;
  readonly names: readonly string[];
  readonly message: string;
}

export interface Replay {
  /** The position after the last legal move. */
  readonly match: AnyMatch;
  /** The move after that, if there is one. */
  readonly illegal?: Refusal & { readonly stone: MarkMove };
  readonly conventions: Conventions;
}

type Illegal = NonNullable<Replay['illegal']>;

const FOUL = { winner: WHITE, reason: 'foul' };
const OTHER_WINS: Readonly<Partial<Record<string, string>>> = {
  captures: 'by captures',
  'full-board': 'as the board is full',
};

export function judgeRecord(record: GameRecord, variant: AnyVariant): RecordVerdict {
  const game = replay(record, variant);
  const { match, illegal } = game;
  const result = match.result();
  const outcome = result ?? (endsInFoul(game) ? FOUL : null);
  const moves = match.moves.length;
  const stated = record.winner;
  const disagrees = stated !== null && outcome !== null && stated !== (outcome.winner ?? DRAW);
  const sentences = [];
  if (result) sentences.push(describeResult(game, result));
  if (illegal) sentences.push(describeIllegal(game, illegal));
  if (!result && !illegal) sentences.push(describeUnfinished(match));
  if (stated !== null) sentences.push(describeStated(match, stated, outcome !== null, disagrees));
  return {
    status: illegal ? 'illegal' : match.status,
    winner: outcome?.winner ?? null,
    reason: outcome?.reason ?? null,
    moves,
    illegal: illegal
      ? { move: moves + 1, point: pointName(game, illegal.stone), code: illegal.code }
      : null,
    stated,
    disagrees,
    names: record.names,
    message: sentences.join(' '),
  };
}

function replay(record: GameRecord, variant: AnyVariant): Replay {
  const { conventions = {} } = variant;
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
function hasColours(variant: AnyVariant): boolean {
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

function endsInFoul({ illegal, conventions }: Replay): boolean {
  return conventions.foulsLose === true && illegal?.code === 'forbidden';
}

function colourName(mark: number): string {
  return mark === BLACK ? 'Black' : 'White';
}

function playerName({ variant }: AnyMatch, player: number): string {
  return hasColours(variant) ? colourName(player) : `Player ${player}`;
}

/** Such as `h8`, or in Pente `K10`. A point off the board has no name. */
function pointName({ match: { board }, conventions }: Replay, cell: Cell): string | null {
  if (!isOnBoard(board, cell.row, cell.col)) return null;
  const { columnLetters = '' } = conventions;
  if (board.cols > columnLetters.length) return cellName(cell, board.rows);
  return `${columnLetters[cell.col]}${board.rows - cell.row}`;
}

function describeResult(game: Replay, { winner, reason, wins }: GameResult<string>): string {
  const { match, conventions } = game;
  const last = match.lastMove as Cell | null;
  const when = last
    ? `at move ${match.moves.length}, ${pointName(game, last)}`
    : 'as it was set up';
  if (winner === null) return `The game is a draw ${when}.`;
  const won = `${playerName(match, winner)} has won ${when}`;
  if (reason !== 'pattern') return `${won}, ${OTHER_WINS[reason] ?? `by ${reason}`}.`;
  if (conventions.patternName) return `${won}, with ${conventions.patternName}.`;
  const win = wins.find(({ cells }) => last && includesCell(cells, last));
  if (!win) return `${won}, by a completed line.`;
  const how = (match.lastMove?.player ?? winner) === winner ? 'with' : 'as the opponent made';
  const points = win.cells.map((cell) => pointName(game, cell));
  return `${won}, ${how} ${win.name}: ${points.join(' ')}.`;
}

function describeUnfinished(match: AnyMatch): string {
  const count = match.moves.length;
  if (count === 0) return 'The game is unfinished: it has no moves.';
  const moves = count === 1 ? '1 move' : `${count} moves`;
  return `The game is unfinished after ${moves}, with ${playerName(match, match.state.turn)} to move.`;
}

function describeIllegal(game: Replay, illegal: Illegal): string {
  const { match } = game;
  const { stone } = illegal;
  const point = pointName(game, stone);
  const move = `Move ${match.moves.length + 1}, ${colourName(stone.mark)}'s ${point ?? 'stone'}`;
  return `${move}, is illegal. ${explainRefusal(game, illegal)}`;
}

/** A match's own messages count rows and columns from 0, and call the stones X and O. */
function explainRefusal(game: Replay, { code, message, stone }: Illegal): string {
  const { match } = game;
  const { board, variant, state } = match;
  switch (code) {
    case 'game-over':
      return 'It comes after the end of the game.';
    case 'out-of-bounds':
      return `Column ${stone.col + 1}, row ${stone.row + 1} from the top, is off the board.`;
    case 'occupied':
      return `That point already holds a ${colourName(board.get(stone.row, stone.col)).toLowerCase()} stone.`;
    case 'floating':
      return 'It is above an empty cell.';
    case 'wrong-turn':
      if (!hasColours(variant)) return 'Both players place black stones.';
      return `It is ${playerName(match, state.turn)}'s turn, and a player may not pass.`;
    default:
      return endsInFoul(game) ? `${message} White has won by that foul.` : message;
  }
}

function describeStated(
  match: AnyMatch,
  stated: number,
  isOver: boolean,
  disagrees: boolean,
): string {
  const claim = stated === DRAW ? 'it is a draw' : `${playerName(match, stated)} won`;
  if (disagrees) return `The file disagrees: it says that ${claim}.`;
  if (isOver) return 'The file agrees.';
  return `The file says that ${claim}, which may have been decided off the board.`;
}
