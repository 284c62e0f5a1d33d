import { referee } from '../support/oracle.js';

/** Plain minimax on the oracle. A value is 100 less the plies for a win, its negative for a loss, or 0. */
export function minimax(rules) {
  const { after } = referee(rules);
  const known = new Map();
  const ofMove = (state, cell) => {
    const next = after(state, cell);
    if (next.status !== 'playing')
      return next.winner === null ? 0 : next.winner === state.turn ? 99 : -99;
    const key = next.grid.join();
    if (!known.has(key)) known.set(key, Math.max(...next.moves.map((each) => ofMove(next, each))));
    return Math.sign(known.get(key)) - known.get(key);
  };
  return ofMove;
}
