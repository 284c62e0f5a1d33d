import type { ReadonlyBoard } from '../board/board.js';
import { symbolOf } from '../board/cells.js';
import { checkFlag, checkKeys } from '../internal/checks.js';
import { listOf } from '../internal/lists.js';
import { checkGame } from './check-game.js';
import type { Game } from './game.js';
import { IDENTITY, imageOf, symmetriesOf, type Symmetry } from './symmetry.js';

/** The options of {@link positionKey}. */
export interface PositionKeyOptions {
  /** Gives one key to a position and to each turn or mirror of it that keeps the rules. */
  readonly symmetric?: boolean | undefined;
}

/**
 * Text that is equal for two games under the same rules exactly when their boards are, whatever
 * the order of their moves. Use it as the key of a `Map` of positions.
 *
 * @example
 * const keyAfter = (moves) => positionKey(parseMoves(moves, ticTacToe()), { symmetric: true });
 * keyAfter('a1') === keyAfter('c3'); // true: both are corners
 * @throws `invalid-rules`; `too-large` if `symmetric` has too many patterns to compare
 */
export function positionKey(game: Game, options: PositionKeyOptions = {}): string {
  const { board, compiled } = checkGame(game);
  const symmetric = checkFlag(
    checkKeys(options, 'the options', ['symmetric']).symmetric,
    'symmetric',
  );
  const symmetries = symmetric ? symmetriesOf(compiled) : [IDENTITY];
  // Equivalent boards have the same set of images, so the first in order stands for them all.
  return symmetries.map((symmetry) => imageAsText(board, symmetry)).sort()[0];
}

function imageAsText({ rows, cols, marks }: ReadonlyBoard, symmetry: Symmetry): string {
  const size = { rows, cols };
  return listOf(marks.length, (index) => symbolOf(marks[imageOf(index, symmetry, size)])).join('');
}
