/**
 * Exact answers for two-player games, and an opponent for any game.
 *
 * @module gridrules/solver
 */

// `exact/` searches to the end of the game, and `heuristic/` looks a few moves ahead and estimates.
// `match/` adapts the searches to variants, which are known only by their legal moves and results.
// To see how a move is chosen, start with `levels.ts`, and then read `heuristic/alpha-beta.ts`.

// # An opponent, and hints
export { bestMove, type BestMoveOptions, hint, type Hint, type HintReason } from './best-move.js';
export { threats, type Threat } from './threats.js';

// # Exact answers
export { solve, type Solution, type MatchSolution, analyze, type MoveSolution } from './solve.js';
export type { SearchOptions } from './budget.js';
