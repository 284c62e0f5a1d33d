// A worker that finds a move, so that the page stays responsive. Import maps do not reach workers.
import { loadGame } from '/gridrules/index.js';
import { bestMove } from '/gridrules/solver.js';

const TIME_LIMIT_MS = 700;

addEventListener('message', ({ data: { game, level } }) => {
  postMessage(bestMove(loadGame(game), { level, timeLimit: TIME_LIMIT_MS }));
});
