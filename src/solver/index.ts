/**
 * Exact answers for two-player games, and an opponent for any game.
 *
 * @module gridrules/solver
 */
export { bestMove, type BestMoveOptions } from './best-move.js';
export type { SearchOptions } from './budget.js';
export { analyze, solve, type MoveSolution, type Solution } from './solve.js';
