import type { Cell } from '../board/cells.js';
import type { Game } from '../game/game.js';
import { checkInteger, checkKeys } from '../internal/checks.js';
import { createCasualRandom, type Seed } from '../internal/random.js';
import type { Match } from '../match/match.js';
import type { VariantState } from '../match/state.js';
import { Budget, type SearchOptions } from './budget.js';
import { chooseMove, RANDOM_LEVEL, SEARCHING_LEVEL, type Adviser, type Choice } from './levels.js';
import { isCell, startOf, type AnyGame } from './position.js';
import { VariantAdviser } from './match/variant-adviser.js';
import { PlainAdviser } from './plain-adviser.js';

/** The options of {@link bestMove} and {@link hint}. */
export interface BestMoveOptions extends SearchOptions {
  /**
   * 1 plays at random; 2 also takes a win and stops a loss; 3 also weighs the open patterns, and
   * sometimes slips; 4, the default, searches, and plays perfectly where it can solve.
   */
  readonly level?: 1 | 2 | 3 | 4 | undefined;
  /** Fixes its choices among equal moves. With `maxNodes` and no `timeLimit`, the move repeats exactly. */
  readonly seed?: Seed | undefined;
}

/**
 * Why a move is good. A hint gives the first of these that applies.
 *
 * - `'win'`: it wins at once.
 * - `'block'`: it takes a cell in which another player would win.
 * - `'fork'`: it leaves two or more playable cells to win in, and the next player cannot win first.
 * - `'forced-win'`: it is proved to win against every defence, though perhaps not by the quickest way.
 *   This needs level 4 and, under plain rules, two players.
 * - `'best'`: it is the best move that was found. It may win, draw or lose.
 *
 * Under `misere`, the reason is always one of the last two. In a variant, a `'block'` takes a cell in
 * which the next player would win after most other moves. There `'fork'` and `'forced-win'` are given
 * only after trying every reply, which takes about 400 nodes for each four on 15×15.
 */
export type HintReason = 'win' | 'block' | 'fork' | 'forced-win' | 'best';

/** A move to suggest, and why. */
export interface Hint<Move extends object = Cell> {
  /** The move that `bestMove` chooses with the same options. */
  readonly move: Move;
  /** Why it is good. */
  readonly reason: HintReason;
}

const DEFAULT_TIME_LIMIT_MS = 1_000;

/**
 * A move for the player whose turn it is, in a game or a match, on any board and for any number of
 * players. With no limit given, it thinks for a second at most. The game is not changed.
 *
 * @example
 * game.play(bestMove(game, { timeLimit: 100 }));
 * @throws `game-over`, `invalid-rules`
 */
export function bestMove<State extends VariantState, Move extends object = Cell>(
  game: Game | Match<State, Move>,
  options: BestMoveOptions = {},
): Move {
  return think(game, options).move as Move;
}

/**
 * The move that `bestMove` chooses, with the reason for it. The game is not changed.
 *
 * @example
 * const { move, reason } = hint(game, { maxNodes: 30_000 });
 * @throws `game-over`, `invalid-rules`
 */
export function hint<State extends VariantState, Move extends object = Cell>(
  game: Game | Match<State, Move>,
  options: BestMoveOptions = {},
): Hint<Move> {
  const { adviser, move, isProvedWin } = think(game, options);
  const reason = adviser.tacticOf(move) ?? (isProvedWin ? 'forced-win' : 'best');
  return { move: move as Move, reason };
}

function think(game: AnyGame, options: unknown): Choice<object> & { adviser: Adviser<object> } {
  const given = checkKeys(options, 'the options', ['level', 'maxNodes', 'timeLimit', 'seed']);
  const budget = Budget.from(given, DEFAULT_TIME_LIMIT_MS);
  const level = checkInteger(
    given.level ?? SEARCHING_LEVEL,
    'level',
    RANDOM_LEVEL,
    SEARCHING_LEVEL,
  );
  const start = startOf(game);
  const moves: readonly object[] = game.moves;
  const history = moves.filter(isCell);
  // Each move draws other numbers. A variant may return to an earlier board, so it counts the moves.
  const stage = 'variant' in start ? moves.length : start.empties;
  const opponent = { level, budget, random: createCasualRandom(given.seed, `move ${stage}`) };
  const adviser: Adviser<object> =
    'variant' in start
      ? new VariantAdviser(start, history, opponent)
      : new PlainAdviser(start, history, opponent);
  return { ...chooseMove(adviser, opponent), adviser };
}
