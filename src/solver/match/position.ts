// The solver imports only types and one name from `match`, so that it brings no variant into a bundle.
import type { Cell } from '../../board/cells.js';
import { fail } from '../../errors.js';
import { compileRules } from '../../game/compile.js';
import type { Rules } from '../../game/rules.js';
import type { Match } from '../../match/match.js';
import type { VariantState } from '../../match/state.js';
import { PLAIN_RULES, type Variant } from '../../match/variant.js';
import { countEmpty, type SearchPosition } from '../position.js';

/** Where the search of a match starts. */
export interface MatchPosition<Move extends object> {
  readonly variant: Variant<VariantState, Move>;
  readonly state: VariantState;
  /** The legal moves. There is at least one. */
  readonly moves: readonly Move[];
}

export function matchPositionOf<Move extends object>(
  match: Match<VariantState, Move>,
): MatchPosition<Move> {
  const { variant, state } = match;
  if (state.result) fail('game-over', `The game is over (${match.status}).`);
  const moves = match.legalMoves();
  if (moves.length === 0) fail('game-over', `Player ${state.turn} has no legal move.`);
  return { variant, state, moves };
}

/** The position for the searches of a `Game`, if the match is one of plain rules. */
export function plainPositionOf(position: MatchPosition<object>): SearchPosition | undefined {
  const { variant, state } = position;
  if (variant.name !== PLAIN_RULES || !variant.resembles) return undefined;
  return positionUnder(variant.resembles, state, state.turn);
}

/** A state's board as a position of a plain game, in which the next mark is `turn`. */
export function positionUnder(rules: Rules, state: VariantState, turn: number): SearchPosition {
  const marks = state.board.marks.slice();
  return { compiled: compileRules(rules), marks, empties: countEmpty(marks), turn };
}

export function isCell<Move extends object>(move: Move): move is Move & Cell {
  return 'row' in move && 'col' in move;
}
