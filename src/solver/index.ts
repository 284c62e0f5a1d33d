/**
 * Exact answers for two-player games, and an opponent for any game.
 *
 * @module gridrules/solver
 */

// `exact/` searches to the end of the game, and `heuristic/` looks a few moves ahead and estimates.
// Start with `heuristic/alpha-beta.ts`, which is the plain form of the algorithm that both use.
// `match/` has the searches for variants, which know a game only by its legal moves and results.
export { bestMove, type BestMoveOptions } from './best-move.js';
export type { SearchOptions } from './budget.js';
export { hint, type Hint, type HintReason } from './hint.js';
export { analyze, solve, type MatchSolution, type MoveSolution, type Solution } from './solve.js';
export { threats, type Threat } from './threats.js';
