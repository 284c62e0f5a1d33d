import { cellOf, type Cell } from '../board/cells.js';
import type { Game } from '../game/game.js';
import { range } from '../internal/lists.js';
import { chooseMove, type BestMoveOptions } from './best-move.js';
import { positionAfter, type SearchPosition } from './position.js';
import { completesAt, winningCells } from './tactics.js';

/**
 * Why a move is good. A hint gives the first of these that applies.
 *
 * - `'win'`: it wins at once.
 * - `'block'`: it takes a cell in which another player would win.
 * - `'fork'`: it leaves two or more cells to win in, and the next player cannot win first.
 * - `'forced-win'`: the search proved that it wins against every defence.
 * - `'best'`: it is the best move that was found.
 */
export type HintReason = 'win' | 'block' | 'fork' | 'forced-win' | 'best';

/** A move to suggest, and why. */
export interface Hint {
  /** The move that `bestMove` chooses with the same options. */
  readonly move: Cell;
  /** Why it is good. */
  readonly reason: HintReason;
}

/** One block cannot stop this many threats. */
const THREATS_IN_FORK = 2;

/**
 * The move that `bestMove` chooses, with the reason for it. The game is not changed.
 *
 * @example
 * const { move, reason } = hint(game, { maxNodes: 30_000 });
 * @throws `game-over`, `invalid-rules`
 */
export function hint(game: Game, options: BestMoveOptions = {}): Hint {
  const { position, cell, isProvedWin } = chooseMove(game, options);
  const reason = tacticalReason(position, cell) ?? (isProvedWin ? 'forced-win' : 'best');
  return { move: cellOf(cell, game.rules.cols), reason };
}

/** The reasons that need no search. None applies under misère, where completing a pattern loses. */
function tacticalReason(position: SearchPosition, cell: number): HintReason | undefined {
  const { misere, players } = position.compiled.rules;
  if (misere) return undefined;
  if (completesAt(position, cell, position.turn)) return 'win';
  if (range(players, 1).some((player) => completesAt(position, cell, player))) return 'block';
  return isFork(position, cell) ? 'fork' : undefined;
}

function isFork(position: SearchPosition, cell: number): boolean {
  const { turn } = position;
  const after = positionAfter(position, cell);
  if (winningCells(after, turn).length < THREATS_IN_FORK) return false;
  return after.turn === turn || winningCells(after, after.turn).length === 0;
}
