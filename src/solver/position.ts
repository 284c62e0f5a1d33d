// Where a search starts. The solver imports only types and one function from `match`, so that it brings
// no variant into a bundle.
import type { Cell, Size } from '../board/cells.js';
import { EMPTY, type Marks } from '../board/marks.js';
import { fail } from '../errors.js';
import { compileRules } from '../game/compile.js';
import { checkGameOrMatch, type Game } from '../game/game.js';
import { gameOver, refuse } from '../game/moves.js';
import { nextPlayer, type CompiledRules, type Rules } from '../game/rules.js';
import { isRecord } from '../internal/checks.js';
import type { Match } from '../match/match.js';
import type { VariantState } from '../match/state.js';
import { isVariant, type Variant } from '../match/variant.js';

export type AnyGame = Game | Match<VariantState, object>;

/** A game's rules and board. The marks are a copy, so trying a move cannot disturb the game. */
export interface BoardPosition {
  readonly compiled: CompiledRules;
  readonly marks: Marks;
  /** The number of empty cells. */
  readonly empties: number;
}

/** An unfinished position under plain rules. */
export interface SearchPosition extends BoardPosition {
  /** The player to move. */
  readonly turn: number;
}

/** An unfinished position of a variant. */
export interface MatchPosition<Move extends object> {
  readonly variant: Variant<VariantState, Move>;
  readonly state: VariantState;
  /** The legal moves. There is at least one. */
  readonly moves: readonly Move[];
}

export function isMatch(value: unknown): value is Match<VariantState, object> {
  return isRecord(value) && isVariant(value.variant);
}

/** A match of plain rules gets the position that a `Game` does, and so the same searches. */
export function startOf(game: AnyGame): SearchPosition | MatchPosition<object> {
  checkGameOrMatch(game);
  if (!isMatch(game)) return searchPositionOf(game);
  const position = matchPositionOf(game);
  const { plainRules, state } = game;
  return plainRules ? positionUnder(plainRules, state, state.turn) : position;
}

export function searchPositionOf(game: Game): SearchPosition {
  const { compiled, board, turn, winner } = game;
  if (turn === null) refuse(gameOver(winner));
  return { ...boardPosition(compiled, board.marks), turn };
}

export function matchPositionOf(match: Match<VariantState, object>): MatchPosition<object> {
  const { variant, state } = match;
  if (state.result) refuse(gameOver(state.result.winner));
  const moves = match.legalMoves();
  if (moves.length === 0) fail('game-over', `Player ${state.turn} has no legal move.`);
  return { variant, state, moves };
}

/** A state's board as a position of a plain game, in which the next mark is `turn`. */
export function positionUnder(rules: Rules, state: VariantState, turn: number): SearchPosition {
  return { ...boardPosition(compileRules(rules), state.board.marks), turn };
}

export function boardPosition(compiled: CompiledRules, marks: Marks): BoardPosition {
  return { compiled, marks: marks.slice(), empties: countEmpty(marks) };
}

/** A new position, in which the player to move has marked the cell. */
export function positionAfter(position: SearchPosition, cell: number): SearchPosition {
  const { compiled, turn, empties } = position;
  const marks = position.marks.slice();
  marks[cell] = turn;
  return { compiled, marks, turn: nextPlayer(compiled.rules, turn), empties: empties - 1 };
}

/** A copy for a search to play on. A search that runs out of budget does not undo its moves. */
export function copyPosition(position: SearchPosition): SearchPosition {
  return { ...position, marks: position.marks.slice() };
}

export function countEmpty(marks: Marks): number {
  let count = 0;
  for (let cell = 0; cell < marks.length; cell++) {
    if (marks[cell] === EMPTY) count++;
  }
  return count;
}

/** The index of a cell that is known to be on the board. */
export function indexIn({ cols }: Size, { row, col }: Cell): number {
  return row * cols + col;
}

/** Whether a move is a cell, and says nothing else, such as a mark. */
export function isOnlyCell(move: object): boolean {
  return isCell(move) && Object.keys(move).length === 2;
}

export function isCell<Move extends object>(move: Move): move is Move & Cell {
  return 'row' in move && 'col' in move;
}
