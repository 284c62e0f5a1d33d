// A worker that finds a move and the reason for it, so that the page stays responsive. Import maps
// do not reach workers.
import { loadGame } from '/gridrules/index.js';
import { hint } from '/gridrules/solver.js';

const TIME_LIMIT_MS = 700;

addEventListener('message', ({ data: { game, level } }) => {
  postMessage(hint(loadGame(game), { level, timeLimit: TIME_LIMIT_MS }));
});
