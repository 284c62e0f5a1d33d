// A worker that finds the computer's move, or a hint, in a saved match. Import maps do not reach workers.
import { loadMatch } from '/gridrules/match.js';
import { hint, solve } from '/gridrules/solver.js';

const MOVE_LIMIT_MS = 700;
const CHECK_LIMIT_MS = 300;
const WINNING_REASONS = ['win', 'fork', 'forced-win'];

/** `hint` never says that a game is lost, so this checks. It gives a reason to use instead, or null. */
function badNews(match, move) {
  if (match.variant.players !== 2) return null;
  const options = { timeLimit: CHECK_LIMIT_MS };
  const { outcome } = solve(match, options);
  if (outcome !== 'unknown') return outcome === 'loss' ? 'lost' : null;

  // There are too many moves to try them all, but the opponent may have a win after the best one.
  const mover = match.turn;
  match.play(move);
  if (match.status !== 'playing' || match.turn === mover) return null;
  return WINNING_REASONS.includes(hint(match, options).reason) ? 'no-defence' : null;
}

addEventListener('message', ({ data: { saved, level, isHint } }) => {
  const match = loadMatch(saved);
  const { move, reason } = hint(match, { level, timeLimit: MOVE_LIMIT_MS });
  const warning = isHint && !WINNING_REASONS.includes(reason) ? badNews(match, move) : null;
  postMessage({ move, reason: warning ?? reason });
});
