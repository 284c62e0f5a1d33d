import fc from 'fast-check';
import { gameOf } from '../support/arbitraries.js';
import { referee } from '../support/oracle.js';

/** Plays on, without ending the game, until few enough cells are empty. */
export function advance(rules, picks, empties) {
  const game = gameOf(rules);
  const { start, after } = referee(rules);
  let state = start;
  for (let n = 0; state.grid.flat().filter((mark) => mark === 0).length > empties; n++) {
    const quiet = state.moves.filter((cell) => after(state, cell).status === 'playing');
    fc.pre(quiet.length > 0);
    const cell = quiet[(picks[n] ?? 7 * n) % quiet.length];
    game.play(...cell);
    state = after(state, cell);
  }
  return { game, state };
}
