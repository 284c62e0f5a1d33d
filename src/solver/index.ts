/**
 * Exact answers for two-player games, and an opponent for any game.
 *
 * @module gridrules/solver
 */

// `exact/` searches to the end of the game, and `heuristic/` looks a few moves ahead and estimates.
// `match/` adapts the searches to variants, which are known only by their legal moves and results.
// To see how a move is chosen, start with `levels.ts`, and then read `heuristic/alpha-beta.ts`.
export { bestMove, hint, type BestMoveOptions, type Hint, type HintReason } from './best-move.js';
export type { SearchOptions } from './budget.js';
export { analyze, solve, type MatchSolution, type MoveSolution, type Solution } from './solve.js';
export { threats, type Threat } from './threats.js';
