import { cellOf, type Cell } from '../board/cells.js';
import { fail } from '../errors.js';
import { compileRules } from '../game/compile.js';
import { checkGameOrMatch, type Game } from '../game/game.js';
import { isPlayable } from '../game/moves.js';
import { checkInteger, checkLimit } from '../internal/checks.js';
import type { Match } from '../match/match.js';
import type { VariantState } from '../match/state.js';
import { MAX_LISTED_MOVES } from './budget.js';
import { boardPosition } from './position.js';
import { completingCells } from './tactics.js';

/** An empty cell in which a player's mark would complete a pattern. */
export interface Threat {
  /** That cell. */
  readonly cell: Cell;
  /** It is `false` if, under gravity, a mark there would float. */
  readonly playable: boolean;
}

/**
 * The empty cells in which one more mark of `player` would complete the game's strategy, in reading
 * order. Under `exact`, a cell that would only make too long a line is not one. Under `misere`, they
 * are the cells that the player must avoid. It does not matter whose turn it is, or whether the game is
 * over. A match must be of plain rules.
 *
 * @example
 * threats(game, 2).filter(({ playable }) => playable); // the cells that player 1 must block
 * @throws `invalid-rules`, `too-large`
 */
export function threats<State extends VariantState, Move extends object>(
  game: Game | Match<State, Move>,
  player: number,
): Threat[] {
  const { board, plainRules, rules = plainRules } = checkGameOrMatch(game);
  if (!rules) fail('invalid-rules', 'threats needs plain rules, not a Match of a variant.');
  const position = boardPosition(compileRules(rules), board.marks);
  const { compiled, marks } = position;
  checkInteger(player, 'player', 1, compiled.rules.players);
  const cells = completingCells(position, player, MAX_LISTED_MOVES + 1);
  checkLimit(cells.length, MAX_LISTED_MOVES, 'threats');
  return cells.map((cell) => ({
    cell: cellOf(cell, compiled.rules.cols),
    playable: isPlayable(compiled, marks, cell),
  }));
}
