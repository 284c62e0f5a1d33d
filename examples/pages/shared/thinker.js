// A worker that finds a move in a saved game or a saved match. Import maps do not reach workers.
import { loadGame } from '/gridrules/index.js';
import { loadMatch } from '/gridrules/match.js';
import { bestMove, hint } from '/gridrules/solver.js';

const TIME_LIMIT_MS = 700;

addEventListener('message', ({ data: { game, match, level } }) => {
  const options = { level, timeLimit: TIME_LIMIT_MS };
  if (match) {
    postMessage({ move: bestMove(loadMatch(match), options) });
  } else {
    postMessage(hint(loadGame(game), options));
  }
});
